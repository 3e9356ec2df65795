package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** What a unit can attack. */
public final class Targets {

    private Targets() {}

    public static boolean holdsPrey(World world, Side side, Area area) {
        return world.holdsPreyOf(side, area);
    }

    /** Adds a melee on the unit's own area and, unless enemies share areas, on each adjacent one, where there is prey. */
    public static void offerMelees(World world, Piece piece, Menu<? super Attack> menu) {
        if (piece.card().attack().isEmpty()) {
            return;
        }
        if (holdsPrey(world, piece.side(), piece.at())) {
            menu.add(new Attack(piece.id(), piece.at()));
        }
        if (!world.rulebook().sharesAreas()) {
            for (Area area : world.neighbours(piece.at())) {
                if (holdsPrey(world, piece.side(), area)) {
                    menu.add(new Attack(piece.id(), area));
                }
            }
        }
    }
}
