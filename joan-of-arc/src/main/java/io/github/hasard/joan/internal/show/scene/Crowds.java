package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Packing;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives units and tokens their drawings, and their room in the areas that they share. */
final class Crowds {
    private final BattleView view;
    private final Plan plan;
    private final Array<Unit> units;
    private final BitSet toAct;
    private final Array<Marker> tokens;

    Crowds(BattleView view, Plan plan, BitSet toAct, Array<Marker> tokens) {
        this.view = view;
        this.plan = plan;
        this.units = view.units();
        this.toAct = toAct;
        this.tokens = tokens;
    }

    /** The bare pieces begin with the units, and end with the tokens. */
    Seq<Piece> dress(Seq<Piece> bare) {
        Piece[] pieces = bare.toJavaArray(Piece[]::new);
        int firstToken = pieces.length - tokens.size();
        var crowds = new LinkedHashMap<Area, List<Integer>>();
        tokens.forEachWithIndex((token, i) -> {
            pieces[firstToken + i] = pieces[firstToken + i].withListed(false).withText(Tokens.text(token));
            if (bearer(token).isEmpty()) {
                token.area().forEach(area -> join(crowds, area, firstToken + i));
            }
        });
        // Characters come last in an area, which is at its front.
        for (Unit unit : units.sortBy(unit -> unit.card().kind() == Kind.CHARACTER)) {
            int index = unit.id().index();
            pieces[index] = listed(pieces[index], unit);
            unit.area().forEach(area -> join(crowds, area, index));
        }
        crowds.forEach((area, crowd) -> {
            Packing packing = plan.pack(area, crowd.size());
            packing.spots().forEachWithIndex((spot, i) -> {
                int index = crowd.get(i);
                Drawing drawing = index < firstToken
                        ? Counters.unit(units.get(index), toAct.get(index))
                        : Tokens.token(tokens.get(index - firstToken));
                pieces[index] = placed(pieces[index], drawing, spot, packing.radius());
            });
        });
        var borne = new int[units.size()];
        tokens.forEachWithIndex((token, i) -> bearer(token).forEach(unit -> {
            int twin = tokens.take(i).indexWhere(earlier -> Tokens.areOne(earlier, token));
            Piece on = pieces[twin < 0 ? unit.id().index() : firstToken + twin];
            double rise = twin < 0 ? (24 + 13 * borne[unit.id().index()]++) * on.size() / Counters.RADIUS : 0;
            pieces[firstToken + i] = placed(
                    pieces[firstToken + i],
                    Tokens.tag(token),
                    on.position().get().plus(0, -rise),
                    on.size());
        }));
        return Array.of(pieces);
    }

    /** The unit on the board that bears a token which is on the board. */
    private Option<Unit> bearer(Marker token) {
        return token.unit()
                .map(id -> units.get(id.index()))
                .filter(unit -> unit.area().isDefined() && token.area().isDefined());
    }

    /** Neutrals are listed only while they cannot be seen on the board. */
    private Piece listed(Piece piece, Unit unit) {
        Card card = unit.card();
        return piece.withText(Units.text(unit, view.abilities(unit.id())))
                .withListed(unit.side() != Side.NEUTRAL || unit.area().isEmpty())
                .withGroup(card.name()
                        + card.level()
                                .filter(level -> level > 1)
                                .map(level -> ", level " + level)
                                .getOrElse(""))
                .withIcon(Counters.badge(card, unit.side()));
    }

    private static void join(Map<Area, List<Integer>> crowds, Area area, int piece) {
        crowds.computeIfAbsent(area, empty -> new ArrayList<>()).add(piece);
    }

    private static Piece placed(Piece piece, Drawing drawing, Spot at, double radius) {
        return piece.withPosition(Option.some(new Spot(Math.rint(at.x()), Math.rint(at.y()))))
                .withSize(radius)
                .withDrawing(
                        new Ink().inset(drawing, 0, 0, radius / Counters.RADIUS).drawing());
    }
}
