package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Game;
import io.github.hasard.game.View;
import io.github.hasard.joan.internal.load.Ford;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** States and views that play differently are never equal, though their tables look alike so far. */
class EqualityTest {

    private static <S, V extends View> void differ(Game<S, V> one, Game<S, V> other) {
        assertThat(one.start()).isNotEqualTo(other.start());
        assertThat(one.view(one.start(), one.seats().head()))
                .isNotEqualTo(other.view(other.start(), other.seats().head()));
    }

    private static <S, V extends View> void agree(Game<S, V> one, Game<S, V> other) {
        assertThat(one.start()).isEqualTo(other.start()).hasSameHashCodeAs(other.start());
        assertThat(one.view(one.start(), one.seats().head()))
                .isEqualTo(other.view(other.start(), other.seats().head()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'scenario': {'rounds': {'count': 6}}}",
                "{'scenario': {'rewards': {'troop': 1}}}",
                "{'scenario': {'allies': {'shareLegend': true}}}",
                "{'scenario': {'rules': {'shared-rooms': {}}}}",
                "{'scenario': {'scoring': {'ford': {'points': 2}}}}",
                "{'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'terrain': 'forest'}}}}}}}",
                "{'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'capacity': 2}}}}}}}",
                "{'scenario': {'map': {'hexes': {'west': {'areas': {'bank': {'capacity': 8, 'scenery': ['rock']}}}}}}}",
                "{'scenario': {'map': {'hexes': {'west': {'at': [0, 1]}}}}}",
                "{'dice': {'red': {'kill': 3}}}",
                "{'dice': {'doom': {'death': 1}}}",
                "{'basics': {'warCouncilRow': 2}}",
                "{'roundCards': {'dawn': {'orders': {'charge': 1}}}}",
                "{'warCouncilCards': {'drill': {'copies': 2}}}",
                "{'warCouncilCards': {'drill': {'effect': {'xp': 3}}}}",
                "{'legendCards': {'miracle': {'cost': 1}}}",
                "{'cards': {'ribauds': {'health': 2}}}",
                "{'cards': {'pikemen': {'traits': {'pikes': {'dice': 'R'}}}}}",
                "{'cards': {'bowmen': {'powers': {'stakes': {'limit': 'round'}}}}}"
            })
    void anyFigureTellsTwoBattlesApart(String change) {
        differ(Ford.with("{}"), Ford.with(change));
    }

    @Test
    void soDoAFigureOfASpecialRuleAndTheRevision() {
        var game = Games.of("liberation", 2);
        differ(game, game.withData(Ford.json("{'scenario': {'rules': {'concealment': {'rounds': 2}}}}")));
        differ(game, game.with(game.setup().withRevision(1)));
    }

    @Test
    void aUnitWithOtherFiguresIsAnotherUnit() {
        assertThat(Ford.with("{}").start().unit("guard"))
                .isNotEqualTo(Ford.with("{'cards': {'pikemen': {'health': 2}}}")
                        .start()
                        .unit("guard"));
    }

    @Test
    void campaignsDifferByWhatIsStillToCome() {
        var game = Games.campaign();
        differ(game, game.withOption("tourelles", false));
        differ(game, game.withData(Ford.json("{'chapters': {'patay': {'schemePoints': {'points': 5}}}}")));
        differ(game, game.withData(Ford.json("{'scenarios': {'meung': {'rounds': {'count': 2}}}}")));
    }

    @Test
    void theSameGameMadeTwiceHasEqualStatesHoweverItIsSpelt() {
        agree(Ford.with("{}"), Ford.with("{'scenario': {'Rounds': {'count': '2', 'note': 'As before.'}}}"));
        agree(Games.campaign(), Games.campaign().withOption("players", 2));
    }
}
