package io.github.hasard.unpourtous.series;

import io.github.hasard.data.Json;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one seat knows of a campaign. */
record SeatCampaign(
        Seat seat, Series series, Standing standing, Option<SkirmishView> skirmish, Option<AftermathView> aftermath)
        implements CampaignView {
    @Override
    public Rulebook rules() {
        return series.rules();
    }

    @Override
    public int games() {
        return series.games();
    }

    @Override
    public int game() {
        return standing.game();
    }

    @Override
    public Roster roster(Side side) {
        return standing.rosters().get(side.ordinal());
    }

    @Override
    public int victories(Side side) {
        return standing.victories().get(side.ordinal());
    }

    private Option<View> part() {
        return Option.<View>narrow(skirmish).orElse(aftermath);
    }

    @Override
    public String board() {
        String score = "Game " + game() + " of " + games() + ". Victories " + victories(Side.FIRST) + " to "
                + victories(Side.SECOND) + ", renown " + rules().renown(roster(Side.FIRST)) + " to "
                + rules().renown(roster(Side.SECOND)) + ".\n";
        return score
                + part().map(View::board)
                        .getOrElse(() -> standing.rosters().map(rules()::sheet).mkString("\n"));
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
                .with("games", games())
                .with("victories", standing.victories())
                .with("renown", standing.rosters().map(rules()::renown))
                .with("rosters", standing.rosters().map(rules()::write))
                .with("skirmish", skirmish)
                .with("aftermath", aftermath);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatCampaign that
                && seat.equals(that.seat)
                && skirmish.equals(that.skirmish)
                && aftermath.equals(that.aftermath)
                && standing.equals(that.standing)
                && series.equals(that.series);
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
