package io.github.hasard.joan.internal.show;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.DICE;
import static io.github.hasard.joan.internal.world.words.Forms.DOOM_ROLL;
import static io.github.hasard.joan.internal.world.words.Forms.FACE;
import static io.github.hasard.joan.internal.world.words.Forms.HEALTH;
import static io.github.hasard.joan.internal.world.words.Forms.HITS;
import static io.github.hasard.joan.internal.world.words.Forms.LEGEND_CARD;
import static io.github.hasard.joan.internal.world.words.Forms.MOTION;
import static io.github.hasard.joan.internal.world.words.Forms.ORDER;
import static io.github.hasard.joan.internal.world.words.Forms.PIP;
import static io.github.hasard.joan.internal.world.words.Forms.POINTS;
import static io.github.hasard.joan.internal.world.words.Forms.PURSE;
import static io.github.hasard.joan.internal.world.words.Forms.ROUND;
import static io.github.hasard.joan.internal.world.words.Forms.SEAT;
import static io.github.hasard.joan.internal.world.words.Forms.SIDE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.CombatEvent.Attacked;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.CombatEvent.Compared;
import io.github.hasard.joan.battle.CombatEvent.Cornered;
import io.github.hasard.joan.battle.CombatEvent.Counted;
import io.github.hasard.joan.battle.CombatEvent.DiceAdded;
import io.github.hasard.joan.battle.CombatEvent.DiceLost;
import io.github.hasard.joan.battle.CombatEvent.Doubled;
import io.github.hasard.joan.battle.CombatEvent.Rerolled;
import io.github.hasard.joan.battle.CombatEvent.Retaliated;
import io.github.hasard.joan.battle.CombatEvent.RockUsed;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.CombatEvent.ShieldLost;
import io.github.hasard.joan.battle.CombatEvent.Wasted;
import io.github.hasard.joan.battle.RoundEvent.CampBegan;
import io.github.hasard.joan.battle.RoundEvent.CouncilDealt;
import io.github.hasard.joan.battle.RoundEvent.CouncilTaken;
import io.github.hasard.joan.battle.RoundEvent.DiscardsShuffled;
import io.github.hasard.joan.battle.RoundEvent.DoomRolled;
import io.github.hasard.joan.battle.RoundEvent.Forfeited;
import io.github.hasard.joan.battle.RoundEvent.Gained;
import io.github.hasard.joan.battle.RoundEvent.LegendDrawn;
import io.github.hasard.joan.battle.RoundEvent.LegendPlayed;
import io.github.hasard.joan.battle.RoundEvent.LegendRead;
import io.github.hasard.joan.battle.RoundEvent.LegendRecovered;
import io.github.hasard.joan.battle.RoundEvent.MarkerPlaced;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.RoundEvent.OrderGiven;
import io.github.hasard.joan.battle.RoundEvent.RoundBegan;
import io.github.hasard.joan.battle.RoundEvent.Scored;
import io.github.hasard.joan.battle.RoundEvent.Spent;
import io.github.hasard.joan.battle.RoundEvent.TurnBegan;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.battle.UnitEvent.Boosted;
import io.github.hasard.joan.battle.UnitEvent.CardTurned;
import io.github.hasard.joan.battle.UnitEvent.Commanded;
import io.github.hasard.joan.battle.UnitEvent.Enlisted;
import io.github.hasard.joan.battle.UnitEvent.Healed;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.battle.UnitEvent.Levelled;
import io.github.hasard.joan.battle.UnitEvent.Moved;
import io.github.hasard.joan.battle.UnitEvent.Restored;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.battle.UnitEvent.Stranded;
import io.github.hasard.joan.battle.UnitEvent.Wounded;
import io.github.hasard.joan.internal.rules.combat.DiceCount;
import io.github.hasard.joan.internal.world.words.Forms;
import io.github.hasard.joan.internal.world.words.Words;
import java.util.function.Predicate;

/** The kind and fields of the events of any battle. Each keeps the {@code type} and the keys that it was released with. */
public final class EventKinds {
    private static final Form<Scored.Goal> GOAL = Form.object("Goal", Scored.Goal.class)
            .field(
                    "rule",
                    Scored.Goal::rule,
                    Form.oneOf("survives", "majority", "occupies", "casualties", "flat", "discovery", "custody"))
            .field("unit", Scored.Goal::unit, UNIT.orNull())
            .field("kind", Scored.Goal::kind, Form.constant(Kind.class).orNull())
            .field("areas", Scored.Goal::areas, AREA.list());

    private static final Kinds OF_ROUNDS = Kinds.none()
            .withEvents(
                    Declaration.of("round-began", RoundBegan.class)
                            .field("round", RoundBegan::round, ROUND)
                            .field("card", RoundBegan::card, TEXT)
                            .field("orders", RoundBegan::orders, PURSE),
                    Declaration.of("council-dealt", CouncilDealt.class)
                            .field("cards", CouncilDealt::cards, TEXT.list()),
                    Declaration.of("council-taken", CouncilTaken.class)
                            .field("seat", CouncilTaken::seat, SEAT)
                            .field("card", CouncilTaken::card, TEXT),
                    Declaration.of("turn-began", TurnBegan.class).field("seat", TurnBegan::seat, SEAT),
                    Declaration.of("order-given", OrderGiven.class)
                            .field("seat", OrderGiven::seat, SEAT)
                            .field("order", OrderGiven::order, ORDER)
                            .field("area", OrderGiven::area, AREA),
                    Declaration.of("gained", Gained.class)
                            .field("seat", Gained::seat, SEAT)
                            .field("amount", Gained::amount, PURSE),
                    Declaration.of("spent", Spent.class)
                            .field("seat", Spent::seat, SEAT)
                            .field("amount", Spent::amount, PURSE)
                            .field("on", Spent::on, TEXT),
                    Declaration.of("legend-drawn", LegendDrawn.class).field("seat", LegendDrawn::seat, SEAT),
                    Declaration.of("legend-read", LegendRead.class)
                            .field("seat", LegendRead::seat, SEAT)
                            .field("card", LegendRead::card, LEGEND_CARD),
                    Declaration.of("legend-played", LegendPlayed.class)
                            .field("seat", LegendPlayed::seat, SEAT)
                            .field("card", LegendPlayed::card, LEGEND_CARD),
                    doomRoll("doom-rolled", it -> it.unit().isEmpty()),
                    doomRoll("recovery-rolled", it -> Forms.purpose(it).equals("recovery")),
                    doomRoll("motivation-rolled", it -> it.unit().isDefined()),
                    Declaration.of("marker-placed", MarkerPlaced.class)
                            .field("side", MarkerPlaced::side, SIDE)
                            .field("marker", MarkerPlaced::marker, Form.oneOf("rally point", "stakes"))
                            .field("area", MarkerPlaced::area, AREA),
                    Declaration.of("camp-began", CampBegan.class).field("round", CampBegan::round, ROUND),
                    Declaration.of("scored", Scored.class)
                            .field("side", Scored::side, SIDE)
                            .field("objective", Scored::objective, TEXT)
                            .field("points", Scored::points, POINTS)
                            .field("goal", Scored::goal, GOAL.orNull()),
                    Declaration.of("legend-recovered", LegendRecovered.class)
                            .field("seat", LegendRecovered::seat, SEAT)
                            .field("card", LegendRecovered::card, LEGEND_CARD),
                    Declaration.of("forfeited", Forfeited.class)
                            .field("seat", Forfeited::seat, SEAT)
                            .field("amount", Forfeited::amount, PURSE)
                            .field("why", Forfeited::why, Form.oneOf("unused", "held", "exhausted")),
                    Declaration.of("discards-shuffled", DiscardsShuffled.class),
                    Declaration.of("nothing-followed", NothingFollowed.class));

    private static final Kinds OF_UNITS = Kinds.none()
            .withEvents(
                    Declaration.of("moved", Moved.class)
                            .field("unit", Moved::unit, UNIT)
                            .field("motion", Moved::motion, MOTION)
                            .field("to", Moved::to, AREA),
                    Declaration.of("commanded", Commanded.class)
                            .field("unit", Commanded::unit, UNIT)
                            .field("commander", Commanded::commander, UNIT),
                    Declaration.of("wounded", Wounded.class)
                            .field("unit", Wounded::unit, UNIT)
                            .field("hit", Wounded::hit, FACE)
                            .field("health", Wounded::health, HEALTH),
                    Declaration.of("status-changed", StatusChanged.class)
                            .field("unit", StatusChanged::unit, UNIT)
                            .field("status", StatusChanged::status, Form.constant(Status.class)),
                    Declaration.of("levelled", Levelled.class)
                            .field("unit", Levelled::unit, UNIT)
                            .field("card", Levelled::card, TEXT),
                    Declaration.of("ability-used", AbilityUsed.class)
                            .field("unit", AbilityUsed::unit, UNIT)
                            .field("ability", AbilityUsed::ability, TEXT)
                            .field("effect", AbilityUsed::effect, TEXT)
                            .field("ward", AbilityUsed::ward, UNIT.orNull().help("The unit that a Bodyguard shields."))
                            .field("was", AbilityUsed::was, FACE.orNull().help("The face of a die that is turned."))
                            .field("now", AbilityUsed::now, FACE.orNull()),
                    Declaration.of("healed", Healed.class).field("unit", Healed::unit, UNIT),
                    Declaration.of("enlisted", Enlisted.class)
                            .field("unit", Enlisted::unit, UNIT)
                            .field("seat", Enlisted::seat, SEAT),
                    Declaration.of("boosted", Boosted.class)
                            .field("unit", Boosted::unit, UNIT)
                            .field("attack", Boosted::attack, DICE)
                            .field("defence", Boosted::defence, DICE),
                    Declaration.of("card-turned", CardTurned.class)
                            .field("unit", CardTurned::unit, UNIT)
                            .field("attack", CardTurned::attack, DICE)
                            .field("defence", CardTurned::defence, DICE)
                            .field("health", CardTurned::health, HEALTH),
                    Declaration.of("restored", Restored.class)
                            .field("unit", Restored::unit, UNIT)
                            .field("health", Restored::health, HEALTH),
                    Declaration.of("held-back", HeldBack.class)
                            .field("unit", HeldBack::unit, UNIT)
                            .field("action", HeldBack::action, Form.oneOf("attack", "move")),
                    Declaration.of("stranded", Stranded.class).field("unit", Stranded::unit, UNIT));

    private static final Kinds OF_COMBAT = Kinds.none()
            .withEvents(
                    Declaration.of("attacked", Attacked.class)
                            .field("attackers", Attacked::attackers, UNIT.list())
                            .field("target", Attacked::target, AREA)
                            .field("shot", Attacked::shot, Form.flag()),
                    Declaration.of("combat-rolled", Rolled.class)
                            .field("unit", Rolled::unit, UNIT)
                            .field("purpose", Rolled::purpose, TEXT)
                            .field("pips", Rolled::pips, PIP.list())
                            .field(
                                    "test",
                                    it -> Words.key(it.purpose()),
                                    TEXT.help(
                                            "The purpose as a key: attack, defence, terror, tough, mercenary, fireplace, power, or a house rule's own."))
                            .withType("Rolled"),
                    Declaration.of("compared", Compared.class)
                            .field("hits", Compared::hits, HITS)
                            .field("shields", Compared::shields, Form.whole("Shields"))
                            .field("landed", Compared::landed, HITS),
                    Declaration.of("retaliated", Retaliated.class).field("hits", Retaliated::hits, HITS),
                    Declaration.of("rerolled", Rerolled.class)
                            .field("unit", Rerolled::unit, UNIT)
                            .field("means", Rerolled::means, TEXT)
                            .field("was", Rerolled::was, PIP)
                            .field("now", Rerolled::now, PIP)
                            .field(
                                    "pooled",
                                    it -> it.unit().title().startsWith(DiceCount.ONE_OF),
                                    Form.flag().help("Whether any unit with its card may have thrown it.")),
                    Declaration.of("cancelled", Cancelled.class)
                            .field("unit", Cancelled::unit, UNIT)
                            .field("hit", Cancelled::hit, FACE)
                            .field("by", Cancelled::by, UNIT),
                    Declaration.of("cornered", Cornered.class).field("unit", Cornered::unit, UNIT),
                    Declaration.of("dice-added", DiceAdded.class)
                            .field("unit", DiceAdded::unit, UNIT)
                            .field("cause", DiceAdded::cause, TEXT)
                            .field("dice", DiceAdded::dice, DICE),
                    Declaration.of("dice-lost", DiceLost.class)
                            .field("unit", DiceLost::unit, UNIT)
                            .field("cause", DiceLost::cause, TEXT)
                            .field("dice", DiceLost::dice, DICE),
                    Declaration.of("counted", Counted.class)
                            .field("unit", Counted::unit, UNIT)
                            .field("trait", Counted::trait, TEXT)
                            .field("pip", Counted::pip, PIP)
                            .field("as", Counted::as, FACE),
                    Declaration.of("shield-lost", ShieldLost.class).field("area", ShieldLost::area, AREA),
                    Declaration.of("rock-used", RockUsed.class)
                            .field("area", RockUsed::area, AREA)
                            .field("hit", RockUsed::hit, FACE),
                    Declaration.of("doubled", Doubled.class).field("unit", Doubled::unit, UNIT),
                    Declaration.of("wasted", Wasted.class).field("hits", Wasted::hits, HITS));

    public static final Kinds ALL = OF_ROUNDS.plus(OF_UNITS).plus(OF_COMBAT);

    private EventKinds() {}

    /** The first of these that fits a roll describes it. */
    private static Declaration<DoomRolled> doomRoll(String kind, Predicate<DoomRolled> test) {
        return Declaration.of(kind, DoomRolled.class)
                .withType("DoomRolled")
                .when(test)
                .with(form -> form.fieldsOf(roll -> roll, DOOM_ROLL));
    }
}
