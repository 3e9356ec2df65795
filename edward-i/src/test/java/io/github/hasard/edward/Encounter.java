package io.github.hasard.edward;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.Function1;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** A generated battle, with the rulings and the seed under which its event is played. */
public record Encounter(Region region, Army edward, Army opponent, Realm realm, Json overrides, long seed) {
    private static final Function<Json, Game<EdwardState, EdwardView>> RULED =
            Function1.<Json, Game<EdwardState, EdwardView>>of(EdwardI.event()::withData)
                    .memoized();

    public Encounter in(Region other) {
        return new Encounter(other, edward, opponent, realm, overrides, seed);
    }

    public Encounter with(Army edwards, Army opponents, Realm other) {
        return new Encounter(region, edwards, opponents, other, overrides, seed);
    }

    /** The same armies with a full deck and no garrison, and of one size, so that Edward cancels nothing. */
    public Encounter plain() {
        return with(edward, opponent.withPoints(edward.points()), Realm.of(500));
    }

    /** The game, by way of the text of a battle file. */
    public Game<EdwardState, EdwardView> game() {
        Json file = Json.object()
                .with("region", region)
                .with("edward", edward)
                .with("opponent", opponent)
                .with("realm", realm);
        var ruled = RULED.apply(overrides);
        return ruled.with(ruled.setup().withOptions(Json.parse(file.toString(), "battle")));
    }

    /** Draws a card in its own suit's region. */
    public Script draw(String card) {
        return Script.of(in(Card.parse(card).suit()).game()).then(card);
    }

    public Match<EdwardState, EdwardView> finish(Script script) {
        return script.match().withSeededDice(Seed.of(seed)).playOut(Bots.random());
    }

    /** Each event of the region's own suit that is still in the deck, played at random to its end. */
    public Seq<Match<EdwardState, EdwardView>> everyEvent() {
        Script start = Script.of(game());
        return Card.PACK
                .filter(card -> card.suit() == region)
                .removeAll(realm.removedCards().appendAll(realm.discards()))
                .map(card -> finish(start.then(card.toString())));
    }

    @Override
    public String toString() {
        return region + ", seed " + seed + ", " + overrides + "\n" + edward.toJson() + "\n" + opponent.toJson() + "\n"
                + realm.toJson();
    }
}
