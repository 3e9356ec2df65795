package io.github.hasard.joan.internal.rules.shooting;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** What a unit can shoot at. The volley itself is a {@link Fight}. */
public final class Shots {
    private Shots() {}

    public static void offer(World world, Piece piece, Menu<? super Shoot> menu) {
        if (piece.card().shot().isDefined()) {
            for (Area area : world.areasWithPreyOf(piece.side())) {
                if (canShoot(world, piece, area)) {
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
        for (Area area : world.scenario().ground().between(from, to)) {
            if (world.at(area).length > 0 || area.blocksSight()) {
                return false;
            }
        }
        return true;
    }
}
