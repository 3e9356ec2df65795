package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.ContestFigures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.vavr.control.Option;

/**
 * What a battle's verdict does to the realm, however the battle was settled.
 *
 * @param counted the casualties, if it was fought out
 */
public record BattleResult(Verdict verdict, Option<Casualties> counted) implements Effect<World> {
    public BattleResult(Verdict verdict) {
        this(verdict, Option.none());
    }

    @Override
    public World run(World world, Flow<World> flow) {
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
        World peace = Treasury.cutBase(world.with(realm).withoutBattle(), cost);
        for (ContestFigures contest : world.figures().contest()) {
            peace = counted.getOrElse(() -> Casualties.usual(
                            contest,
                            verdict,
                            world.army(Side.EDWARD).points(),
                            world.army(Side.OPPONENT).points()))
                    .charge(peace, province.region(), verdict, flow);
        }
        world.houseRules().raise(new Moments.BattleEnds(province.region(), verdict), flow);
        Reckoning.checkTriumph(peace, flow);
        return peace;
    }

    @Override
    public String describe() {
        return switch (verdict) {
            case VICTORY -> "the victory counts for Edward in the region";
            case DRAW -> "Edward's run of wins in the region ends";
            case DEFEAT -> "Edward's run of wins in the region ends, and his base falls";
        };
    }
}
