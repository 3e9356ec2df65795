package io.github.hasard.joan.fight;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.world.Menu;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.World;
import io.vavr.control.Option;

/** What a unit can attack. */
public final class Targets {

    private Targets() {}

    public static boolean holdsPrey(World world, Side side, Area area) {
        for (Piece piece : world.at(area)) {
            if (piece.isPreyOf(side)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a melee on the unit's own area and, unless enemies share areas, on each adjacent one, where there is prey. */
    public static void offerMelees(World world, Piece piece, Menu menu) {
        if (piece.card().attack().isEmpty()) {
            return;
        }
        if (holdsPrey(world, piece.side(), piece.at())) {
            menu.add(new Attack(piece.id(), piece.at()));
        }
        if (!world.scenario().ground().sharesAreas()) {
            for (Area area : world.neighbours(piece.at())) {
                if (holdsPrey(world, piece.side(), area)) {
                    menu.add(new Attack(piece.id(), area));
                }
            }
        }
    }

    public static void offerShots(World world, Piece piece, Menu menu) {
        if (piece.card().shot().isDefined()) {
            for (Area area : world.scenario().ground().areas()) {
                if (holdsPrey(world, piece.side(), area) && canShoot(world, piece, area)) {
                    menu.add(new Shoot(piece.id(), area));
                }
            }
        }
    }

    public static boolean canShoot(World world, Piece piece, Area area) {
        return isInRange(world, piece, area)
                && (piece.card().shot().get().arcing() || isInSight(world, piece.at(), area));
    }

    public static boolean isInRange(World world, Piece piece, Area area) {
        Option<Card.Shot> shot = piece.card().shot();
        return shot.isDefined()
                && !area.isIndoors()
                && world.scenario().board().range(piece.at(), area)
                        <= shot.get().range();
    }

    /** Whether no forest, building or unit lies between two areas. */
    private static boolean isInSight(World world, Area from, Area to) {
        return !world.scenario()
                .ground()
                .between(from, to)
                .exists(area -> world.at(area).length > 0 || area.blocksSight());
    }
}
