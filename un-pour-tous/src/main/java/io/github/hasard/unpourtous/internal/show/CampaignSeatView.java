package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.internal.world.Sighting;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What one seat knows of a campaign.
 *
 * @param known the world without its skirmish, of which the seat has only a {@code sighting}
 */
public record CampaignSeatView(Seat seat, CampaignWorld known, Agenda<CampaignWorld> agenda, Option<Sighting> sighting)
        implements CampaignView {
    public static CampaignSeatView of(Position<CampaignWorld> position, Seat seat) {
        CampaignWorld world = position.world();
        return new CampaignSeatView(
                seat,
                world.withSkirmish(Option.none()),
                position.agenda(),
                world.skirmish().map(skirmish -> Sighting.of(skirmish, seat)));
    }

    @Override
    public Option<SkirmishView> skirmish() {
        return sighting.map(SeatView::new);
    }

    @Override
    public Option<AftermathView> aftermath() {
        return known.aftermath().map(steps -> new AftermathSeatView(steps, seat));
    }

    @Override
    public Rulebook rules() {
        return known.rules();
    }

    @Override
    public int games() {
        return known.schedule().games();
    }

    @Override
    public int game() {
        return known.game();
    }

    @Override
    public Roster roster(Side side) {
        return known.roster(side);
    }

    @Override
    public int victories(Side side) {
        return known.victories(side);
    }

    private Option<View> part() {
        return Option.<View>narrow(skirmish()).orElse(aftermath());
    }

    @Override
    public Seq<Member> departed(Side side) {
        return known.departed(side);
    }

    @Override
    public String board() {
        String score = "Game " + game() + " of " + games() + ". Victories " + victories(Side.FIRST) + " to "
                + victories(Side.SECOND) + ", renown " + rules().renown(roster(Side.FIRST)) + " to "
                + rules().renown(roster(Side.SECOND)) + ".\n";
        return score
                + part().map(View::board)
                        .getOrElse(() ->
                                ViewForms.rosters(this).map(rules()::sheet).mkString("\n"));
    }

    @Override
    public String explain(Move move) {
        return part().map(view -> view.explain(move)).getOrElse("");
    }

    @Override
    public Json toJson() {
        return ViewForms.CAMPAIGN.write(this);
    }

    @Override
    public String toString() {
        return board();
    }
}
