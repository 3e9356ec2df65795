package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Encounter;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.regex.Pattern;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** No key of the data, name from the code or card's short code shows in anything that a player reads. */
class NarrationTest extends Generators {
    /** Camel case, a constant, a hyphenated key, a collection or record as Java prints it, a blank to fill, or 5H. */
    private static final Pattern KEY = Pattern.compile(
            "[a-z][A-Z]|_|\\b[A-Z]{4,}|[a-z]-[a-z]|[a-z][(\\[]|[{}=%]\\w|\\b(null|None|edward)\\b|\\b(\\d+[CHS]|[JQKA][CDHS])\\b");

    /** English that looks like a key, and the briefing's heading, which gives the card as it is typed. */
    private static final Pattern ENGLISH = Pattern.compile("commander-in-chief|stand-in|mid-table|HOSTILE|Event \\w+");

    @Example
    void noKeyShowsInAnyOfTheFortyEvents() {
        for (Card card : Card.PACK.distinctBy(Card::event)) {
            assertPlain(Field.usual()
                    .draw(card.toString())
                    .match()
                    .withSeededDice(Seed.of(1))
                    .playOut(Bots.random()));
        }
    }

    @Property(seed = "1", tries = 4)
    void noKeyShowsInAnEventForAnyArmies(@ForAll("encounters") Encounter encounter) {
        encounter.everyEvent().forEach(NarrationTest::assertPlain);
    }

    @Property(seed = "2", tries = 4)
    void noKeyShowsInAnyCampaign(@ForAll("campaigns") Campaign campaign) {
        var game = campaign.game();
        assertPlain(Match.start(game, Seed.of(campaign.seed())).playOut(Bots.random()));
    }

    private static void assertPlain(Match<EdwardState, EdwardView> match) {
        var game = match.game();
        Seq<String> told = game.seats()
                .flatMap(match::eventsSeenBy)
                .appendAll(match.events())
                .distinct()
                .map(Event::text);
        Seq<String> asked = match.history()
                .map(ply -> ply.transition().state())
                .prepend(game.start())
                .flatMap(state -> asked(game, state));
        Seq<String> boards = game.seats().map(seat -> match.view(seat).board());

        assertThat(told).allMatch(sentence -> sentence.matches("[A-Z0-9].*\\."), "is a sentence");
        assertThat(told.appendAll(asked)
                        .appendAll(boards)
                        .append(match.result().summary())
                        .distinct()
                        .filter(text -> KEY.matcher(ENGLISH.matcher(text).replaceAll(""))
                                .find()))
                .isEmpty();
    }

    private static Seq<String> asked(Game<EdwardState, EdwardView> game, EdwardState state) {
        if (game.turn(state) instanceof Turn.Decision decision) {
            return decision.moves()
                    .map(game.view(state, decision.seat())::explain)
                    .append(decision.prompt());
        }
        return game.turn(state) instanceof Turn.Chance chance ? List.of(chance.what()) : List.empty();
    }
}
