package io.github.hasard.unpourtous.campaign;

import io.github.hasard.game.View;
import io.github.hasard.scene.Scene;
import io.github.hasard.unpourtous.internal.show.scene.CampaignScene;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What one seat knows of a campaign: both rosters, the score, and its view of whatever is being played. Only the
 * library implements it.
 */
public interface CampaignView extends View {
    /**
     * The side that this seat plays for.
     *
     * @throws IllegalArgumentException for the spectator, who has none
     */
    default Side side() {
        return Side.of(seat());
    }

    /** The rules in force. */
    Rulebook rules();

    /** The game being played or just finished, from 1. */
    int game();

    /** How many games the campaign has. */
    int games();

    /** A side's roster as it now stands; during a skirmish, as it stood at its start. */
    Roster roster(Side side);

    /** Those who have left a side's warband since play began, as they were then. */
    default Seq<Member> departed(Side side) {
        return Array.empty();
    }

    /** How many games a side has won. */
    int victories(Side side);

    /** The seat's view of the skirmish, while one is being played. */
    Option<SkirmishView> skirmish();

    /** The seat's view of either warband's steps after a game, while they are being taken. */
    Option<AftermathView> aftermath();

    @Override
    default Scene scene() {
        return CampaignScene.full(this);
    }

    @Override
    default Scene bareScene() {
        return CampaignScene.bare(this);
    }
}
