package io.github.hasard.coverage;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.game.Match;

final class EdwardSurvey extends Survey {
    EdwardSurvey() {
        super(EdwardI.class);
        census.exist("card", keys(EdwardI.campaign().data().json(), "cards"));
    }

    @Override
    void count(Match<?, ?> match) {
        match.events().forEach(event -> {
            if (event instanceof BattleEvent.CardDrawn drawn) {
                census.saw("card", drawn.card().event());
            }
        });
    }
}
