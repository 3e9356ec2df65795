package io.github.hasard.joan.internal.world.words;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.Array;
import io.vavr.control.Option;

/** The JSON of the values that decisions, moves and events share. */
public final class Forms {

    /** A unit by its name in moves. An attacker that is not on the board, such as the Bear, is no piece. */
    public static final Form<UnitId> UNIT = Form.text().<UnitId>of(UnitId::name).mentioning((unit, out) -> {
        if (unit.index() >= 0) {
            out.piece(unit.name());
        }
    });

    public static final Form<Area> AREA = Form.text().<Area>of(Area::name).place(Area::name);
    public static final Form<Object> TEXT = Form.text();
    public static final Form<Seat> SEAT = Form.text().of(Seat::name);
    public static final Form<Side> SIDE = Form.constant(Side.class);
    public static final Form<Order> ORDER = Form.constant(Order.class);
    public static final Form<Face> FACE = Form.constant(Face.class);
    public static final Form<Doom> DOOM = Form.constant(Doom.class);
    public static final Form<Motion> MOTION = Form.constant(Motion.class);
    public static final Form<Object> DICE = Form.text().help("The initials of the dice, such as RRW, or - for none.");
    public static final Form<Number> POINTS = Form.whole("Scheme Points");
    public static final Form<Number> HEALTH = Form.whole("wounds that it can still take");
    public static final Form<Number> AREAS = Form.whole("areas");
    public static final Form<Number> ROUND = Form.whole("round, from 1");

    public static final Form<Pip> PIP = Form.object("Pip", Pip.class)
            .field("die", Pip::die, Form.constant(CombatDie.class))
            .field("face", Pip::face, FACE);

    public static final Form<Hits> HITS = Form.object("Hits", Hits.class)
            .field("kills", Hits::kills, Form.whole("hits"))
            .field("disrupts", Hits::disrupts, Form.whole("hits"))
            .field("pushes", Hits::pushes, Form.whole("hits"));

    public static final Form<Purse> PURSE = Array.of(Resource.values())
            .foldLeft(
                    Form.object("Purse", Purse.class),
                    (form, kind) -> form.fieldIfAny(
                            Names.of(kind),
                            purse -> Option.when(purse.get(kind) != 0, purse.get(kind)),
                            Form.whole(kind.text(2).substring("2 ".length()))));

    public static final Form<LegendCard> LEGEND_CARD = Form.object("LegendCard", LegendCard.class)
            .field("name", LegendCard::name, TEXT)
            .field("cost", LegendCard::cost, Form.whole("Legend tokens"))
            .field("text", LegendCard::text, TEXT);

    public static final Form<RoundEvent.DoomRolled> DOOM_PURPOSE = Form.text()
            .<RoundEvent.DoomRolled>of(Forms::purpose)
            .help(
                    "recovery, motivation, interrogation, command, bear, concealment, tracking, bribe, power, or a house rule's own.");

    public static final Form<RoundEvent.DoomRolled> DOOM_ROLL = Form.object("", RoundEvent.DoomRolled.class)
            .field("seat", RoundEvent.DoomRolled::seat, SEAT)
            .field("reason", RoundEvent.DoomRolled::reason, TEXT)
            .field("face", RoundEvent.DoomRolled::face, DOOM)
            .field("unit", RoundEvent.DoomRolled::unit, UNIT.orNull())
            .field("purpose", roll -> roll, DOOM_PURPOSE);

    private Forms() {}

    /** What a Doom roll is for, as a key. A roll in Camp gives the fallen unit's title as its reason. */
    public static String purpose(RoundEvent.DoomRolled roll) {
        return roll.unit()
                .map(unit -> roll.reason().equals(unit.title()) ? "recovery" : "motivation")
                .getOrElse(() -> Words.key(roll.reason()));
    }

    /** A decision whose one fact is the unit that it is about. */
    public static Declaration<UnitId> aboutUnit(String kind) {
        return Declaration.of(kind, UnitId.class).field("unit", unit -> unit, UNIT);
    }
}
