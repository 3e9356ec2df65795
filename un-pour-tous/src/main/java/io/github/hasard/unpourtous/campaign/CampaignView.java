package io.github.hasard.unpourtous.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one seat knows of a campaign: both rosters, the score, and its view of whatever is being played. */
public final class CampaignView implements View {
    final Standing standing;
    private final Seat seat;
    private final Rulebook rules;
    private final int games;
    private final Option<SkirmishView> skirmish;
    private final Option<AftermathView> aftermath;

    CampaignView(
            Seat seat,
            Rulebook rules,
            int games,
            Standing standing,
            Option<SkirmishView> skirmish,
            Option<AftermathView> aftermath) {
        this.seat = seat;
        this.rules = rules;
        this.games = games;
        this.standing = standing;
        this.skirmish = skirmish;
        this.aftermath = aftermath;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    /** The rules in force. */
    public Rulebook rules() {
        return rules;
    }

    /** The game being played or just finished, from 1. */
    public int game() {
        return standing.game();
    }

    /** How many games the campaign has. */
    public int games() {
        return games;
    }

    /** A side's roster as it now stands; during a skirmish, as it stood at its start. */
    public Roster roster(Side side) {
        return standing.rosters().get(side.ordinal());
    }

    /** How many games a side has won. */
    public int victories(Side side) {
        return standing.victories().get(side.ordinal());
    }

    /** The seat's view of the skirmish, while one is being played. */
    public Option<SkirmishView> skirmish() {
        return skirmish;
    }

    /** The seat's view of either warband's steps after a game, while they are being taken. */
    public Option<AftermathView> aftermath() {
        return aftermath;
    }

    private Option<View> part() {
        return Option.<View>narrow(skirmish).orElse(aftermath);
    }

    @Override
    public String board() {
        String score = "Game " + game() + " of " + games + ". Victories " + victories(Side.FIRST) + " to "
                + victories(Side.SECOND) + ", renown " + rules.renown(roster(Side.FIRST)) + " to "
                + rules.renown(roster(Side.SECOND)) + ".\n";
        return score
                + part().map(View::board)
                        .getOrElse(() -> standing.rosters().map(rules::sheet).mkString("\n"));
    }

    @Override
    public String explain(Move move) {
        return part().map(view -> view.explain(move)).getOrElse("");
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("seat", seat)
                .with("game", game())
                .with("games", games)
                .with("victories", standing.victories())
                .with("renown", standing.rosters().map(rules::renown))
                .with("rosters", standing.rosters().map(rules::write))
                .with("skirmish", skirmish)
                .with("aftermath", aftermath);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CampaignView that
                && seat.equals(that.seat)
                && games == that.games
                && skirmish.equals(that.skirmish)
                && aftermath.equals(that.aftermath)
                && standing.equals(that.standing);
    }

    @Override
    public int hashCode() {
        return Objects.hash(seat, standing.game(), skirmish, aftermath);
    }

    @Override
    public String toString() {
        return board();
    }
}
