package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Prose;
import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.world.DiceRoll;
import io.github.hasard.edward.internal.world.QuickBattle;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Settling a battle: by a report from the table, or by the quick resolver. */
final class Resolution {
    private Resolution() {}

    record Report() implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Fight the battle in " + world.battle().region() + ", and report how it went for Edward";
        }

        @Override
        public Seq<CampaignMove> moves(World world) {
            return Array.of(Verdict.values())
                    .<CampaignMove>map(CampaignMove.Report::new)
                    .append(new CampaignMove.QuickBattle());
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            if (move instanceof CampaignMove.Report report) {
                return conclude(reveal(world, flow), report.verdict(), flow);
            }
            flow.then(new Weigh());
            return world;
        }
    }

    record Weigh() implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            QuickBattle quick = world.figures().quickBattle();
            int edward = quick.strength(world.battle(), Side.EDWARD, Option.none());
            int opponent = quick.strength(
                    world.battle(), Side.OPPONENT, world.secrets().entry());
            World revealed = reveal(world, flow);
            int edge = quick.edge(edward, opponent);
            flow.emit(new CampaignEvent.StrengthsWeighed(edward, opponent, edge));
            flow.then(new Clash(Side.EDWARD, edge));
            return revealed;
        }
    }

    /** One side's roll; {@code lead} is Edward's so far. */
    record Clash(Side side, int lead) implements DiceRoll {
        @Override
        public String what(World world) {
            return Prose.capital(side) + "'s battle roll";
        }

        @Override
        public Dice roll(World world) {
            return world.figures().quickBattle().dice();
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            flow.emit(rolled);
            if (side == Side.EDWARD) {
                flow.then(new Clash(Side.OPPONENT, lead + rolled.total()));
                return world;
            }
            flow.emit(new CampaignEvent.TotalsCompared(lead, rolled.total()));
            return conclude(world, world.figures().quickBattle().verdict(lead - rolled.total()), flow);
        }
    }

    private static World reveal(World world, Flow<World> flow) {
        world.secrets().entry().map(BattleEvent.EntryRevealed::new).forEach(flow::emit);
        return world.with(Secrets.NONE);
    }

    private static World conclude(World world, Verdict verdict, Flow<World> flow) {
        Province province = world.province();
        Province after = verdict == Verdict.VICTORY
                ? province.withWins(province.wins() + 1).withWinsInARow(province.winsInARow() + 1)
                : province.withWinsInARow(0);
        int cost = verdict == Verdict.DEFEAT ? world.figures().money().defeatCost() : 0;
        flow.emit(new CampaignEvent.BattleEnded(province.region(), verdict, cost));
        Realm realm =
                world.realm().withProvince(after).withBattles(world.realm().battles() + 1);
        if (verdict == Verdict.VICTORY) {
            flow.emit(world.figures().victory().counted(realm, province.region()));
        }
        World peace = Points.cutBase(World.of(world.figures(), realm, Option.none()), cost);
        Reckoning.checkTriumph(peace, flow);
        return peace;
    }
}
