package io.github.hasard.joan.chronicle;

import io.github.hasard.data.Json;
import io.github.hasard.data.Prose;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.play.SeatView;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * What one seat knows of a campaign.
 *
 * @param chronicle without its battle, which holds secrets
 */
record SeatChronicle(Seat seat, Chronicle chronicle, Agenda<Chronicle> agenda, Option<SeatView> seen)
        implements CampaignView, Annals {

    static SeatChronicle of(Position<Chronicle> position, Seat seat) {
        Chronicle world = position.world();
        return new SeatChronicle(
                seat,
                world.with(Option.none()),
                position.agenda(),
                world.battle().map(battle -> SeatView.of(battle, seat)));
    }

    Position<Chronicle> imagine(RandomGenerator random) {
        return Position.of(chronicle.with(seen.map(view -> view.imagine(random))), agenda);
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
        return seen.map(view -> view.explain(move)).getOrElse("");
    }

    @Override
    public String board() {
        String where = chapter()
                .map(it -> "Scenario " + (chronicle.index() + 1) + " of "
                        + chapters().size())
                .getOrElse("The campaign is over");
        String points = ". Scheme Points: French " + schemePoints(Side.FRENCH) + ", English "
                + schemePoints(Side.ENGLISH) + ".\n";
        Seq<String> between = finished()
                .map(done -> titleOf(done.key()) + ". " + done.text())
                .appendAll(chapter().toList().flatMap(it -> it.briefing().prepend(it.title())));
        return where
                + points
                + seen.map(SeatView::board)
                        .getOrElse(() ->
                                between.flatMap(line -> Prose.wrapped(line, 4)).mkString("\n"));
    }

    private String titleOf(String key) {
        return chapters().find(it -> it.key().equals(key)).get().title();
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("seat", seat)
                .with("chapters", chapters().map(Chapter::key))
                .with("chapter", chapter())
                .with("finished", finished())
                .with(
                        "schemePoints",
                        Json.object()
                                .with("french", schemePoints(Side.FRENCH))
                                .with("english", schemePoints(Side.ENGLISH)))
                .with("battle", seen);
    }

    @Override
    public String toString() {
        return chronicle + ", as " + seat + " sees it";
    }
}
