package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Nested;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Result;
import io.github.hasard.game.Transition;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.internal.rules.sequence.Referee;
import io.github.hasard.unpourtous.internal.world.CampaignWorld;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.Opening;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The order of a campaign: a skirmish, each side's steps after it, and so on until the last. */
public enum CampaignSequence implements Step<CampaignWorld> {
    NEXT_GAME;

    /** The next game, from a position that is already set. */
    public record Resume(Opening opening) implements Step<CampaignWorld> {
        @Override
        public CampaignWorld run(CampaignWorld world, Flow<CampaignWorld> flow) {
            flow.emit(new CampaignEvent.GameBegan(
                    world.game() + 1, world.schedule().games()));
            return play(world.nextGame(), opening, flow);
        }
    }

    @Override
    public CampaignWorld run(CampaignWorld world, Flow<CampaignWorld> flow) {
        CampaignWorld.Schedule schedule = world.schedule();
        Seq<Roster> rosters = world.rosters();
        if (world.game() == schedule.games()
                || rosters.exists(roster -> roster.leader().isEmpty())) {
            Result result = CampaignResult.of(world);
            flow.emit(new CampaignEvent.Ended(result));
            flow.end(result);
            return world;
        }
        CampaignWorld next = world.nextGame();
        flow.emit(new CampaignEvent.GameBegan(next.game(), schedule.games()));
        if (rosters.exists(CampaignSequence::isUnfit)) {
            rosters.filter(CampaignSequence::isUnfit)
                    .forEach(roster -> flow.emit(new CampaignEvent.Forfeited(roster.name())));
            return afterGame(next, rosters.map(roster -> isUnfit(roster) ? Report.defeat() : Report.victory()), flow);
        }
        Table ground = schedule.ground(next.game());
        return play(next, Opening.of(Battlefield.of(world.rules(), ground, rosters.head(), rosters.last())), flow);
    }

    private static CampaignWorld play(CampaignWorld world, Opening opening, Flow<CampaignWorld> flow) {
        Transition<Position<World>> begun = Referee.start(opening, position -> position);
        begun.events().forEach(flow::emit);
        flow.then(OnTheTable.PLAYED);
        return world.withSkirmish(Option.some(begun.state()));
    }

    private static boolean isUnfit(Roster roster) {
        return roster.members().forAll(member -> member.absence() > 0);
    }

    /** Scores a game, and reports it to each side before either's renown has changed. */
    private static CampaignWorld afterGame(CampaignWorld world, Seq<Report> reports, Flow<CampaignWorld> flow) {
        for (Side side : Side.values()) {
            int enemyRenown = world.rules().renown(world.roster(side.enemy()));
            flow.then(new Regroup(side, reports.get(side.ordinal()).against(enemyRenown)));
        }
        flow.then(NEXT_GAME);
        return world.withVictories(world.victories().zipWith(reports, (won, report) -> won + (report.won() ? 1 : 0)));
    }

    private enum OnTheTable implements Nested<CampaignWorld, World> {
        PLAYED;

        @Override
        public Position<World> inner(CampaignWorld world) {
            return world.skirmish().get();
        }

        @Override
        public CampaignWorld withInner(CampaignWorld world, Position<World> inner) {
            return world.withSkirmish(Option.some(inner));
        }

        @Override
        public CampaignWorld finish(CampaignWorld world, Result result, Flow<CampaignWorld> flow) {
            Battlefield field = inner(world).world().field();
            Seq<Report> reports = World.SEATS.map(seat -> Report.of(field, Side.of(seat), result.isWonBy(seat)));
            return afterGame(world.withSkirmish(Option.none()), reports, flow);
        }
    }

    /** Opens a side's books. */
    private record Regroup(Side side, Report report) implements Step<CampaignWorld> {
        @Override
        public CampaignWorld run(CampaignWorld world, Flow<CampaignWorld> flow) {
            Transition<Position<Ledger>> begun = Position.start(
                    Ledger.of(world.rules(), world.schedule().tables(), side.seat(), world.roster(side), report),
                    AfterTheGame.STEPS);
            begun.events().forEach(flow::emit);
            flow.then(new Regrouping(side));
            return world.withAftermath(Option.some(begun.state()));
        }
    }

    private record Regrouping(Side side) implements Nested<CampaignWorld, Ledger> {
        @Override
        public Position<Ledger> inner(CampaignWorld world) {
            return world.aftermath().get();
        }

        @Override
        public CampaignWorld withInner(CampaignWorld world, Position<Ledger> inner) {
            return world.withAftermath(Option.some(inner));
        }

        @Override
        public CampaignWorld finish(CampaignWorld world, Result result, Flow<CampaignWorld> flow) {
            return world.regrouped(side);
        }
    }
}
