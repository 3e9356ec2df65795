package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.data.Prose;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * What one seat knows of a campaign.
 *
 * @param campaign without its battle, which holds secrets
 */
public record CampaignSeatView(Seat seat, CampaignWorld campaign, Agenda<CampaignWorld> agenda, Option<SeatView> seen)
        implements CampaignView, CampaignFacts {

    public static CampaignSeatView of(Position<CampaignWorld> position, Seat seat) {
        CampaignWorld world = position.world();
        return new CampaignSeatView(
                seat,
                world.with(Option.none()),
                position.agenda(),
                world.battle().map(battle -> SeatView.of(battle, seat)));
    }

    public Position<CampaignWorld> imagine(RandomGenerator random) {
        return Position.of(campaign.with(seen.map(view -> view.imagine(random))), agenda);
    }

    @Override
    public Option<World> table() {
        return seen.map(SeatView::world);
    }

    @Override
    public Option<BattleView> battle() {
        return Option.narrow(seen);
    }

    @Override
    public String explain(Move move) {
        return seen.map(view -> view.explain(move)).getOrElse(() -> Glosses.betweenBattles(move));
    }

    @Override
    public String board() {
        String where = chapter()
                .map(it -> "Scenario " + (campaign.index() + 1) + " of "
                        + chapters().size())
                .getOrElse("The campaign is over");
        String points = ". Scheme Points: French " + schemePoints(Side.FRENCH) + ", English "
                + schemePoints(Side.ENGLISH) + ".\n";
        Seq<String> between = finished()
                .map(done -> titleOf(done.key()) + ". " + done.text())
                .appendAll(chapter()
                        .toList()
                        .flatMap(it ->
                                it.briefing().prepend(it.title()).prepend("").append(prices())));
        return where
                + points
                + seen.map(SeatView::board)
                        .getOrElse(() ->
                                between.flatMap(line -> Prose.wrapped(line, 4)).mkString("\n"));
    }

    private String prices() {
        Scenario.Schemes prices = campaign.leg().scenario().schemes().get();
        Function<Purse, Integer> points = price -> price.get(Resource.SCHEME);
        return "Scheme Points buy Motivation (" + points.apply(prices.motivateTroop()) + " for a troop, "
                + points.apply(prices.motivateCharacter()) + " for a character), Destiny ("
                + points.apply(prices.destiny()) + ") and Tactical Advantage ("
                + points.apply(prices.tacticalAdvantage()) + ").";
    }

    private String titleOf(String key) {
        return chapters().find(it -> it.key().equals(key)).get().title();
    }

    @Override
    public Json toJson() {
        return ViewForms.CAMPAIGN.write(this);
    }

    @Override
    public String toString() {
        return campaign + ", as " + seat + " sees it";
    }
}
