package io.github.hasard.joan;

import io.github.hasard.game.Game;
import io.github.hasard.game.View;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignState;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.internal.load.Ford;
import io.vavr.Lazy;

/** The printed scenarios by name, each read when it is first asked for. */
public final class Games {

    private static final java.util.Map<String, Game<BattleState, BattleView>> READ =
            new java.util.concurrent.ConcurrentHashMap<>();

    private static final Lazy<Game<CampaignState, CampaignView>> CAMPAIGN = Lazy.of(JoanOfArc::campaign);

    private Games() {}

    public static Game<CampaignState, CampaignView> campaign() {
        return CAMPAIGN.get();
    }

    /** A game begun from a position, in JSON with single quotes. */
    public static <S, V extends View> Game<S, V> from(Game<S, V> game, String position) {
        return game.withOption("position", Ford.json(position));
    }

    public static Game<BattleState, BattleView> of(String name, int players) {
        return READ.computeIfAbsent(name + players, key -> {
            Game<BattleState, BattleView> game = switch (name) {
                case "chinon" -> JoanOfArc.chinon();
                case "meung" -> JoanOfArc.meung();
                case "compiegne" -> JoanOfArc.compiegne();
                case "liberation" -> JoanOfArc.liberation();
                default -> throw new IllegalArgumentException(name);
            };
            return players == 2 ? game : game.withOption("players", players);
        });
    }
}
