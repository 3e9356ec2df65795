package io.github.hasard.joan.internal.show;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.AREAS;
import static io.github.hasard.joan.internal.world.words.Forms.POINTS;
import static io.github.hasard.joan.internal.world.words.Forms.SEAT;
import static io.github.hasard.joan.internal.world.words.Forms.SIDE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Result;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.Abducted;
import io.github.hasard.joan.battle.ScenarioEvent.BargesCalled;
import io.github.hasard.joan.battle.ScenarioEvent.BidsRevealed;
import io.github.hasard.joan.battle.ScenarioEvent.BribeOffered;
import io.github.hasard.joan.battle.ScenarioEvent.BribeSettled;
import io.github.hasard.joan.battle.ScenarioEvent.CommandLost;
import io.github.hasard.joan.battle.ScenarioEvent.ConcealmentEnded;
import io.github.hasard.joan.battle.ScenarioEvent.Escaped;
import io.github.hasard.joan.battle.ScenarioEvent.Freed;
import io.github.hasard.joan.battle.ScenarioEvent.GuardsWoke;
import io.github.hasard.joan.battle.ScenarioEvent.HintTaken;
import io.github.hasard.joan.battle.ScenarioEvent.InitiativeTaken;
import io.github.hasard.joan.battle.ScenarioEvent.Interrogated;
import io.github.hasard.joan.battle.ScenarioEvent.KingHidden;
import io.github.hasard.joan.battle.ScenarioEvent.Looked;
import io.github.hasard.joan.battle.ScenarioEvent.ReachChanged;
import io.github.hasard.joan.battle.ScenarioEvent.ReinforcementsForgone;
import io.github.hasard.joan.battle.ScenarioEvent.Subverted;
import io.github.hasard.joan.battle.ScenarioEvent.TokenLaid;
import io.github.hasard.joan.battle.ScenarioEvent.TokenRevealed;
import io.github.hasard.joan.battle.ScenarioEvent.TokenSeen;
import io.github.hasard.joan.battle.ScenarioEvent.TokensSwapped;
import io.github.hasard.joan.battle.ScenarioEvent.Tracked;
import io.github.hasard.joan.campaign.CampaignEvent.Banked;
import io.github.hasard.joan.campaign.CampaignEvent.BattleEnded;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterBegan;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterSkipped;
import io.github.hasard.joan.campaign.CampaignEvent.Converted;
import io.github.hasard.joan.campaign.CampaignEvent.Reported;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.world.Itinerary;
import io.github.hasard.joan.internal.world.Scenario;
import io.vavr.collection.Seq;

/** The kind and fields of the events of special rules, and of the campaign. */
public final class ScenarioEventKinds {
    private static final Form<Number> REPORTED = Form.whole("points or characters, as the figure says");

    private static final Form<Result> RESULT = Form.object("BattleResult", Result.class)
            .field("ending", Result::ending, TEXT)
            .field("winners", Result::winners, TEXT.list())
            .field("scores", Result::scores, POINTS.table());

    static final Declaration<ChapterEnded> CHAPTER_ENDED = Declaration.of("chapter-ended", ChapterEnded.class)
            .field("key", ChapterEnded::key, TEXT)
            .field("french", ChapterEnded::french, POINTS)
            .field("english", ChapterEnded::english, POINTS);

    private static final Kinds OF_CAMPAIGN = Kinds.none()
            .withEvents(
                    CHAPTER_ENDED,
                    Declaration.of("battle-ended", BattleEnded.class)
                            .field("summary", BattleEnded::summary, TEXT)
                            .field("result", BattleEnded::result, RESULT.orNull()),
                    Declaration.of("reported", Reported.class)
                            .field("side", Reported::side, SIDE)
                            .field("figure", Reported::figure, Form.oneOf("loot", "points", "characters", "spent"))
                            .field("number", Reported::number, REPORTED),
                    Declaration.of("converted", Converted.class)
                            .field("side", Converted::side, SIDE)
                            .field("points", Converted::points, POINTS)
                            .field("reason", Converted::reason, TEXT)
                            .field(
                                    "basis",
                                    Converted::basis,
                                    Form.oneOf("loot", "victory", "characters").orNull())
                            .field("outOf", Converted::outOf, POINTS.orNull()),
                    Declaration.of("banked", Banked.class)
                            .field("french", Banked::french, POINTS)
                            .field("english", Banked::english, POINTS));

    private static final Kinds OF_RULES = Kinds.none()
            .withEvents(
                    Declaration.of("command-lost", CommandLost.class)
                            .field("commander", CommandLost::commander, UNIT)
                            .field("unit", CommandLost::unit, UNIT)
                            .field("toEnemy", CommandLost::toEnemy, Form.flag()),
                    Declaration.of("subverted", Subverted.class).field("unit", Subverted::unit, UNIT),
                    Declaration.of("token-laid", TokenLaid.class).field("seat", TokenLaid::seat, SEAT),
                    Declaration.of("interrogated", Interrogated.class)
                            .field("unit", Interrogated::unit, UNIT)
                            .field("protagonist", Interrogated::protagonist, UNIT),
                    Declaration.of("hint-taken", HintTaken.class)
                            .field("unit", HintTaken::unit, UNIT)
                            .field("area", HintTaken::area, AREA),
                    Declaration.of("looked", Looked.class)
                            .field("seat", Looked::seat, SEAT)
                            .field("protagonist", Looked::protagonist, UNIT),
                    Declaration.of("guards-woke", GuardsWoke.class),
                    Declaration.of("abducted", Abducted.class).field("unit", Abducted::unit, UNIT),
                    Declaration.of("initiative-taken", InitiativeTaken.class)
                            .field("seat", InitiativeTaken::seat, SEAT),
                    Declaration.of("reach-changed", ReachChanged.class)
                            .field("origin", ReachChanged::origin, AREA)
                            .field("reach", ReachChanged::reach, AREAS),
                    Declaration.of("tracked", Tracked.class)
                            .field("unit", Tracked::unit, UNIT)
                            .field("area", Tracked::area, AREA),
                    Declaration.of("bribe-offered", BribeOffered.class)
                            .field("unit", BribeOffered::unit, UNIT)
                            .field("troop", BribeOffered::troop, UNIT),
                    Declaration.of("bids-revealed", BidsRevealed.class)
                            .field("french", BidsRevealed::french, POINTS)
                            .field("english", BidsRevealed::english, POINTS),
                    Declaration.of("bribe-settled", BribeSettled.class)
                            .field("troop", BribeSettled::troop, UNIT)
                            .field("french", BribeSettled::french, POINTS)
                            .field("english", BribeSettled::english, POINTS),
                    Declaration.of("freed", Freed.class)
                            .field("unit", Freed::unit, UNIT)
                            .field("site", Freed::site, AREA),
                    Declaration.of("king-hidden", KingHidden.class),
                    Declaration.of("barges-called", BargesCalled.class).field("unit", BargesCalled::unit, UNIT),
                    Declaration.of("reinforcements-forgone", ReinforcementsForgone.class)
                            .field("seat", ReinforcementsForgone::seat, SEAT),
                    Declaration.of("concealment-ended", ConcealmentEnded.class)
                            .field("unit", ConcealmentEnded::unit, UNIT),
                    Declaration.of("escaped", Escaped.class)
                            .field("unit", Escaped::unit, UNIT)
                            .field("hill", Escaped::hill, AREA));

    private ScenarioEventKinds() {}

    /** An event names a chapter by its own title or its battle's, so it takes the itinerary to give its key. */
    public static Kinds ofCampaign(Itinerary itinerary) {
        Form<String> key = TEXT.orNull()
                .of(title -> itinerary
                        .legs()
                        .find(leg -> leg.chapter().title().equals(title)
                                || leg.scenario().title().equals(title))
                        .map(leg -> leg.chapter().key()));
        return OF_CAMPAIGN.withEvents(
                Declaration.of("chapter-began", ChapterBegan.class)
                        .field("title", ChapterBegan::title, TEXT)
                        .field("atTheTable", ChapterBegan::atTheTable, Form.flag())
                        .field("key", ChapterBegan::title, key),
                Declaration.of("chapter-skipped", ChapterSkipped.class)
                        .field("title", ChapterSkipped::title, TEXT)
                        .field("key", ChapterSkipped::title, key));
    }

    /** A token goes by its Protagonist's title or its site's name, so it takes the scenarios to say which piece or place. */
    public static Kinds of(Seq<Scenario> scenarios) {
        Seq<UnitId> protagonists = scenarios
                .flatMap(scenario -> scenario.rulebook().rules(Court.class))
                .flatMap(Court::protagonists);
        Form<String> token = TEXT.<String>of(name -> name)
                .mentioning((name, out) -> protagonists
                        .find(unit -> unit.title().equals(name))
                        .onEmpty(() -> out.place(name))
                        .forEach(unit -> out.piece(unit.name())));
        return OF_RULES.withEvents(
                Declaration.of("token-revealed", TokenRevealed.class)
                        .field("place", TokenRevealed::place, token)
                        .field("face", TokenRevealed::face, TEXT),
                Declaration.of("tokens-swapped", TokensSwapped.class)
                        .field("one", TokensSwapped::one, token)
                        .field("other", TokensSwapped::other, token),
                Declaration.of("token-seen", TokenSeen.class)
                        .field("seats", TokenSeen::seats, SEAT.list())
                        .field("place", TokenSeen::place, token)
                        .field("face", TokenSeen::face, TEXT));
    }
}
