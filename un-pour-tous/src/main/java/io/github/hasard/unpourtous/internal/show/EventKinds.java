package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.FIGURE;
import static io.github.hasard.unpourtous.internal.world.Forms.HAND;
import static io.github.hasard.unpourtous.internal.world.Forms.PANACHE;
import static io.github.hasard.unpourtous.internal.world.Forms.PHASE;
import static io.github.hasard.unpourtous.internal.world.Forms.PIPS;
import static io.github.hasard.unpourtous.internal.world.Forms.POINT;
import static io.github.hasard.unpourtous.internal.world.Forms.SPLIT;
import static io.github.hasard.unpourtous.internal.world.Forms.STROKE;
import static io.github.hasard.unpourtous.internal.world.Forms.TERMS;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;
import static io.github.hasard.unpourtous.internal.world.Forms.TRIAL;
import static io.github.hasard.unpourtous.internal.world.Forms.WHO;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.vavr.control.Option;

/** The kind and fields of every event of a skirmish or a duel. */
public final class EventKinds {
    static final Form<Result> RESULT = Form.object("Result", Result.class)
            .field("ending", Result::ending, TEXT)
            .field("winners", Result::winners, TEXT.list())
            .field(
                    "scores",
                    Result::scores,
                    Form.whole("enemies lost in a skirmish, games won in a campaign")
                            .table())
            .field("summary", Result::summary, TEXT);

    private static final Form<Number> HITS = Form.whole("hits");
    private static final Form<Object> WARBAND = TEXT.help("A warband's name.");

    private EventKinds() {}

    public static Kinds of(Keys keys) {
        return ofTheTurn(keys).plus(ofTheField(keys)).plus(ofFights(keys));
    }

    private static Kinds ofTheTurn(Keys keys) {
        return Kinds.none()
                .withEvents(
                        Declaration.of("began", TurnEvent.Began.class)
                                .field("first", TurnEvent.Began::first, WARBAND)
                                .field("second", TurnEvent.Began::second, WARBAND)
                                .field("table", TurnEvent.Began::table, TEXT),
                        Declaration.of("turn-began", TurnEvent.TurnBegan.class)
                                .field("turn", TurnEvent.TurnBegan::turn, Form.whole("turns")),
                        Declaration.of("rolled-off", TurnEvent.RolledOff.class)
                                .field(
                                        "prize",
                                        TurnEvent.RolledOff::prize,
                                        Form.oneOf("the Drop", "the first heroic action"))
                                .field("first", TurnEvent.RolledOff::first, PIPS)
                                .field("second", TurnEvent.RolledOff::second, PIPS)
                                .field("winner", TurnEvent.RolledOff::winner, WARBAND.orNull())
                                .field("side", TurnEvent.RolledOff::winner, keys.side()),
                        Declaration.of("acted-heroically", TurnEvent.ActedHeroically.class)
                                .field("hero", TurnEvent.ActedHeroically::hero, WHO)
                                .field("phase", TurnEvent.ActedHeroically::phase, PHASE)
                                .field("panache", TurnEvent.ActedHeroically::panache, PANACHE),
                        Declaration.of("tested", TurnEvent.Tested.class)
                                .field("fighter", TurnEvent.Tested::fighter, WHO)
                                .field("trial", TurnEvent.Tested::trial, TRIAL)
                                .field("about", TurnEvent.Tested::about, TEXT)
                                .field("dice", TurnEvent.Tested::dice, PIPS.list())
                                .field("needed", TurnEvent.Tested::needed, PIPS)
                                .field("other", TurnEvent.Tested::other, WHO.orNull())
                                .field(
                                        "obstruction",
                                        EventKinds::obstruction,
                                        Form.oneOf("terrain", "fighter", "fight", "lying-target")
                                                .orNull()
                                                .help("For terrain, about is its name."))
                                .field("passed", TurnEvent.Tested::passed, Form.flag()),
                        Declaration.of("rerolled", TurnEvent.Rerolled.class)
                                .field("fighter", TurnEvent.Rerolled::fighter, WHO)
                                .field("skill", TurnEvent.Rerolled::skill, TEXT)
                                .field("reasonKeys", TurnEvent.Rerolled::skill, keys.reasons()),
                        Declaration.of("unshaken", TurnEvent.Unshaken.class)
                                .field("fighter", TurnEvent.Unshaken::fighter, WHO)
                                .field("trial", TurnEvent.Unshaken::trial, TRIAL)
                                .field("about", TurnEvent.Unshaken::about, TEXT)
                                .field("rule", TurnEvent.Unshaken::rule, TEXT)
                                .field("reasonKeys", TurnEvent.Unshaken::rule, keys.reasons())
                                .field("other", TurnEvent.Unshaken::other, WHO.orNull()),
                        Declaration.of("spent-panache", TurnEvent.SpentPanache.class)
                                .field("hero", TurnEvent.SpentPanache::hero, WHO)
                                .field("points", TurnEvent.SpentPanache::points, PANACHE)
                                .field("raisedTo", TurnEvent.SpentPanache::raisedTo, PIPS),
                        Declaration.of("ended", TurnEvent.Ended.class).field("result", TurnEvent.Ended::result, RESULT),
                        Declaration.of("modified", TurnEvent.Modified.class)
                                .field("fighter", TurnEvent.Modified::fighter, WHO)
                                .field("amount", TurnEvent.Modified::amount, Form.whole("pips, or points of Grit"))
                                .field(
                                        "what",
                                        TurnEvent.Modified::what,
                                        Form.oneOf(
                                                "to hit", "to wound", "to pass over", "to climb", "to spring", "Grit"))
                                .field("reason", TurnEvent.Modified::reason, TEXT)
                                .field("reasonKeys", TurnEvent.Modified::reason, keys.reasons()),
                        Declaration.of("led", TurnEvent.Led.class)
                                .field("fighter", TurnEvent.Led::fighter, WHO)
                                .field("leader", TurnEvent.Led::leader, WHO)
                                .field("pluck", TurnEvent.Led::pluck, Form.whole("points of Pluck")),
                        Declaration.of("spent-faith", TurnEvent.SpentFaith.class)
                                .field("hero", TurnEvent.SpentFaith::hero, WHO)
                                .field("left", TurnEvent.SpentFaith::left, Form.whole("points of Faith")),
                        Declaration.of("forestalled", TurnEvent.Forestalled.class)
                                .field("hero", TurnEvent.Forestalled::hero, WHO));
    }

    private static Kinds ofTheField(Keys keys) {
        return Kinds.none()
                .withEvents(
                        Declaration.of("moved", FieldEvent.Moved.class)
                                .field("fighter", FieldEvent.Moved::fighter, WHO)
                                .field("gait", FieldEvent.Moved::gait, Form.constant(FieldEvent.Gait.class))
                                .field("from", FieldEvent.Moved::from, POINT)
                                .field("path", FieldEvent.Moved::path, POINT.list()),
                        Declaration.of("charged", FieldEvent.Charged.class)
                                .field("charger", FieldEvent.Charged::charger, WHO)
                                .field("target", FieldEvent.Charged::target, WHO)
                                .field("free", FieldEvent.Charged::free, Form.flag()),
                        Declaration.of("relieved", FieldEvent.Relieved.class)
                                .field("hero", FieldEvent.Relieved::hero, WHO)
                                .field("friend", FieldEvent.Relieved::friend, WHO),
                        Declaration.of("dashed", FieldEvent.Dashed.class)
                                .field("fighter", FieldEvent.Dashed::fighter, WHO)
                                .field("dice", FieldEvent.Dashed::dice, PIPS.list()),
                        Declaration.of("shot", FieldEvent.Shot.class)
                                .field("shooter", FieldEvent.Shot::shooter, WHO)
                                .field("target", FieldEvent.Shot::target, WHO)
                                .field("weapon", FieldEvent.Shot::weapon, TEXT)
                                .field("weaponKey", FieldEvent.Shot::weapon, keys.item())
                                .field("range", FieldEvent.Shot::range, Form.whole("hundredths of an inch")),
                        Declaration.of("wounded", FieldEvent.Wounded.class)
                                .field("fighter", FieldEvent.Wounded::fighter, WHO)
                                .field("left", FieldEvent.Wounded::left, Form.whole("wounds")),
                        Declaration.of("befell", FieldEvent.Befell.class)
                                .field("fighter", FieldEvent.Befell::fighter, WHO)
                                .field("fate", FieldEvent.Befell::fate, Form.constant(FieldEvent.Fate.class)),
                        Declaration.of("handled", FieldEvent.Handled.class)
                                .field("fighter", FieldEvent.Handled::fighter, WHO)
                                .field("weapon", FieldEvent.Handled::weapon, TEXT)
                                .field("weaponKey", FieldEvent.Handled::weapon, keys.item())
                                .field(
                                        "handling",
                                        FieldEvent.Handled::handling,
                                        Form.constant(FieldEvent.Handling.class)),
                        Declaration.of("hung-fire", FieldEvent.HungFire.class)
                                .field("fighter", FieldEvent.HungFire::fighter, WHO)
                                .field("weapon", FieldEvent.HungFire::weapon, TEXT)
                                .field("weaponKey", FieldEvent.HungFire::weapon, keys.item()),
                        Declaration.of("fell-at", FieldEvent.FellAt.class)
                                .field("weapon", FieldEvent.FellAt::weapon, TEXT)
                                .field("weaponKey", FieldEvent.FellAt::weapon, keys.item())
                                .field("at", FieldEvent.FellAt::at, POINT),
                        Declaration.of("regained", FieldEvent.Regained.class)
                                .field("fighter", FieldEvent.Regained::fighter, WHO)
                                .field("figure", FieldEvent.Regained::figure, FIGURE)
                                .field("points", FieldEvent.Regained::points, Form.whole("points of that figure"))
                                .field("now", FieldEvent.Regained::now, Form.whole("points of that figure")));
    }

    private static Kinds ofFights(Keys keys) {
        return Kinds.none()
                .withEvents(
                        Declaration.of("joined", FightEvent.Joined.class)
                                .field("first", FightEvent.Joined::first, WHO.list())
                                .field("second", FightEvent.Joined::second, WHO.list()),
                        Declaration.of("readied", FightEvent.Readied.class)
                                .field("fighter", FightEvent.Readied::fighter, WHO)
                                .field("weapons", FightEvent.Readied::weapons, TEXT)
                                .field("hand", FightEvent.Readied::hand, HAND)
                                .field("held", FightEvent.Readied::held, TEXT.list())
                                .field(
                                        "heldKeys",
                                        FightEvent.Readied::held,
                                        keys.item().list())
                                .field(
                                        "sourceKeys",
                                        it -> it.hand().sources().map(Hand.Part::reason),
                                        keys.reasons().list().help("For each of the hand's sources.")),
                        Declaration.of("revealed", FightEvent.Revealed.class)
                                .field("fighter", FightEvent.Revealed::fighter, WHO)
                                .field("split", FightEvent.Revealed::split, SPLIT),
                        Declaration.of("thrown", FightEvent.Thrown.class)
                                .field("fighter", FightEvent.Thrown::fighter, WHO)
                                .field("stroke", FightEvent.Thrown::stroke, STROKE)
                                .field("foe", FightEvent.Thrown::foe, WHO)
                                .field("weapon", FightEvent.Thrown::weapon, TEXT)
                                .field("weaponKey", FightEvent.Thrown::weapon, keys.item())
                                .field("dice", FightEvent.Thrown::dice, PIPS.list())
                                .field("needed", FightEvent.Thrown::needed, PIPS),
                        Declaration.of("landed", FightEvent.Landed.class)
                                .field("fighter", FightEvent.Landed::fighter, WHO)
                                .field("foe", FightEvent.Landed::foe, WHO)
                                .field("hits", FightEvent.Landed::hits, HITS),
                        Declaration.of("decided", FightEvent.Decided.class)
                                .field("firstHits", FightEvent.Decided::firstHits, HITS)
                                .field("secondHits", FightEvent.Decided::secondHits, HITS)
                                .field("winner", FightEvent.Decided::winner, WARBAND.orNull())
                                .field("side", FightEvent.Decided::winner, keys.side()),
                        Declaration.of("called-out", FightEvent.CalledOut.class)
                                .field("duellist", FightEvent.CalledOut::duellist, WHO)
                                .field("target", FightEvent.CalledOut::target, WHO)
                                .field("terms", FightEvent.CalledOut::terms, TERMS),
                        Declaration.of("duel-agreed", FightEvent.DuelAgreed.class)
                                .field("one", FightEvent.DuelAgreed::one, WHO)
                                .field("other", FightEvent.DuelAgreed::other, WHO)
                                .field("terms", FightEvent.DuelAgreed::terms, TERMS),
                        Declaration.of("saluted", FightEvent.Saluted.class)
                                .field("one", FightEvent.Saluted::one, WHO)
                                .field("other", FightEvent.Saluted::other, WHO),
                        Declaration.of("duel-won", FightEvent.DuelWon.class)
                                .field("winner", FightEvent.DuelWon::winner, WHO)
                                .field("loser", FightEvent.DuelWon::loser, WHO)
                                .field(
                                        "experience",
                                        FightEvent.DuelWon::experience,
                                        Form.whole("points of experience")),
                        Declaration.of("duel-drawn", FightEvent.DuelDrawn.class)
                                .field("one", FightEvent.DuelDrawn::one, WHO)
                                .field("other", FightEvent.DuelDrawn::other, WHO)
                                .field("fought", FightEvent.DuelDrawn::fought, Form.flag()),
                        Declaration.of("picked-die", FightEvent.PickedDie.class)
                                .field("hero", FightEvent.PickedDie::hero, WHO)
                                .field("stroke", FightEvent.PickedDie::stroke, STROKE)
                                .field("foe", FightEvent.PickedDie::foe, WHO)
                                .field("face", FightEvent.PickedDie::face, PIPS),
                        Declaration.of("disarmed", FightEvent.Disarmed.class)
                                .field("fighter", FightEvent.Disarmed::fighter, WHO)
                                .field("foe", FightEvent.Disarmed::foe, WHO)
                                .field("skill", FightEvent.Disarmed::skill, TEXT)
                                .field("reasonKeys", FightEvent.Disarmed::skill, keys.reasons()),
                        Declaration.of("drew-first-blood", FightEvent.DrewFirstBlood.class)
                                .field("duellist", FightEvent.DrewFirstBlood::duellist, WHO)
                                .field("opponent", FightEvent.DrewFirstBlood::opponent, WHO),
                        Declaration.of("withdrew", FightEvent.Withdrew.class)
                                .field("loser", FightEvent.Withdrew::loser, WHO));
    }

    /** What a shot had to get past, if that is what the roll was for. */
    private static Option<String> obstruction(TurnEvent.Tested roll) {
        return Option.when(
                roll.trial() == Trial.IN_THE_WAY,
                () -> roll.other()
                        .map(body -> roll.about().equals(body.toString()) ? "fighter" : "fight")
                        .getOrElse(() -> roll.about().equals(Labels.LYING_TARGET) ? "lying-target" : "terrain"));
    }
}
