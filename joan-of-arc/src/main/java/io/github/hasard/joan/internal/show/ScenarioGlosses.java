package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.game.ByClass;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.Barges;
import io.github.hasard.joan.battle.ScenarioMove.Bribe;
import io.github.hasard.joan.battle.ScenarioMove.Conceal;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.battle.ScenarioMove.Distract;
import io.github.hasard.joan.battle.ScenarioMove.Emerge;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.battle.ScenarioMove.Hep;
import io.github.hasard.joan.battle.ScenarioMove.Interrogate;
import io.github.hasard.joan.battle.ScenarioMove.Intuit;
import io.github.hasard.joan.battle.ScenarioMove.Look;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.battle.ScenarioMove.Substitute;
import io.github.hasard.joan.battle.ScenarioMove.Subterfuge;
import io.github.hasard.joan.battle.ScenarioMove.TakeHint;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.battle.ScenarioMove.Track;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.internal.rules.chinon.Confusion;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.chinon.Interrogation;
import io.github.hasard.joan.internal.rules.chinon.SecretPassages;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.liberation.Concealment;
import io.github.hasard.joan.internal.rules.liberation.Hideouts;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.liberation.Recruiting;
import io.github.hasard.joan.internal.rules.liberation.Relief;
import io.github.hasard.joan.internal.rules.liberation.Tracking;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A few words on each move that a special rule adds, with its price. */
final class ScenarioGlosses {

    private static final ByClass<World, String> TABLE = ByClass.<World, String>none()
            .on(
                    Barges.class,
                    (world, it) -> "once a battle: shoot at "
                            + Words.list(rule(world, BargeVolley.class).targets(world)))
            .on(Reinforce.class, ScenarioGlosses::reinforcements)
            .on(
                    Unmask.class,
                    (world, it) -> "your "
                            + Words.title(world.note(CourtTokens.class)
                                    .of(world, it.protagonist())
                                    .face()) + " is turned face up, and can fight")
            .on(Interrogate.class, (world, it) -> "the Doom die may turn up its token")
            .on(Substitute.class, (world, it) -> "its token is swapped with the one in question")
            .on(
                    Intuit.class,
                    (world, it) -> priced(rule(world, Interrogation.class).intuition(), "turn up its token"))
            .on(
                    Confuse.class,
                    (world, it) -> priced(rule(world, Confusion.class).cost(), "swap their tokens"))
            .on(
                    TakeHint.class,
                    (world, it) ->
                            "look at " + Prose.count(rule(world, Hints.class).looks(), "token") + " in secret")
            .on(Look.class, (world, it) -> "see its token, which is turned up if it is the King's")
            .on(
                    TakePassage.class,
                    (world, it) -> it.paying()
                            .map(kind -> "for "
                                    + kind.text(
                                            rule(world, SecretPassages.class).cost()))
                            .getOrElse("for nothing"))
            .on(FollowMe.class, (world, it) -> "the King comes to its area")
            .on(Abduct.class, (world, it) -> "the English win")
            .on(TakeInitiative.class, (world, it) -> "discard this order, and play first in the next round")
            .on(Subterfuge.class, (world, it) -> priced(Prison.of(world).subterfuge(), "swap their tokens"))
            .on(
                    Conceal.class,
                    (world, it) -> "hide for up to "
                            + Prose.count(rule(world, Concealment.class).rounds(), "round"))
            .on(
                    Emerge.class,
                    (world, it) -> "come out within "
                            + Prose.count(Hideouts.bandOf(world, it.unit()).reach(), "area") + " of "
                            + Hideouts.bandOf(world, it.unit()).origin())
            .on(
                    Distract.class,
                    (world, it) -> priced(rule(world, Concealment.class).distraction(), "move it one area"))
            .on(
                    Track.class,
                    (world, it) ->
                            priced(rule(world, Tracking.class).cost(), "the Doom die may find those who hid there"))
            .on(Bribe.class, (world, it) -> "both sides bid Scheme Points for the troop")
            .on(Hep.class, (world, it) -> priced(rule(world, Recruiting.class).cost(), "they join your army"));

    private ScenarioGlosses() {}

    static Option<String> of(World world, ScenarioMove move) {
        return TABLE.apply(world, move);
    }

    private static String reinforcements(World world, Reinforce call) {
        List<UnitId> units = world.pieces(piece -> piece.isIn(call.group()) && piece.status() == Status.RESERVE)
                .map(Piece::id);
        return priced(
                Relief.of(world, call.group()).map(Relief::cost).getOrElse(Purse.empty()),
                "deploy " + Words.list(units.map(UnitId::name)));
    }

    private static String priced(Purse price, String deed) {
        return price.isEmpty() ? deed : "for " + Words.amount(price) + ": " + deed;
    }

    private static <R extends SpecialRule> R rule(World world, Class<R> type) {
        return world.rulebook().rule(type);
    }
}
