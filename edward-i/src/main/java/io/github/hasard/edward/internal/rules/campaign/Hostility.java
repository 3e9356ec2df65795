package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Fraction;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Front;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.HouseRules;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.effect.Rolling;
import io.vavr.control.Option;

/** A region rises or pays its tax, and the cards' modifiers are spent either way. */
public record Hostility(Region region) implements Effect<World>, Rolling<World, Integer> {

    /** The chance that a region rises, as things stand. */
    public static Fraction chanceOfRising(World world, Region region) {
        return world.figures().hostility().dice().distribution().atLeast(needed(world, region), total -> total);
    }

    /** The least on the dice at which a region rises, as things stand. */
    public static int needed(World world, Region region) {
        return world.figures().hostility().hostileOn().get(region).get()
                - sum(modifiers(world, region))
                - world.opposition().front(region).intrigue()
                - world.added(new Moments.HostilityRoll(region));
    }

    /** What a hostile region puts in the field before attrition: its own points, and the tax that it kept. In the two-player campaign a garrison denies it the tax, and the war chest and its last casualties count. */
    public static int enemyPoints(World world, Region region) {
        int own = world.figures().armies().enemyPoints().get(region).get();
        if (!world.figures().isContest()) {
            return own + Taxes.due(world, region);
        }
        if (world.battle().exists(battle -> battle.region() == region)) {
            // A garrison that has joined the battle has left its post, which changes nothing now.
            return world.army(Side.OPPONENT).points();
        }
        Front front = world.opposition().front(region);
        int tax = world.realm().province(region).garrison() > 0 ? 0 : Taxes.due(world, region);
        return Math.max(1, own + tax + front.hired() - front.losses());
    }

    @Override
    public World run(World world, Flow<World> flow) {
        if (!world.realm().province(region).hostile()) {
            return Rolling.super.run(world, flow);
        }
        flow.emit(new ContestEvent.RisingWentOn(region, Taxes.due(world, region)));
        return world;
    }

    @Override
    public String what(World world) {
        return "Hostility of " + region;
    }

    @Override
    public Dice roll(World world) {
        return world.figures().hostility().dice();
    }

    @Override
    public World settle(World world, Throw<Integer> thrown, Flow<World> flow) {
        Province province = world.realm().province(region);
        if (province.isSubdued() && province.hostilityModifier() != 0) {
            flow.emit(new CampaignEvent.ModifierIgnored(region, province.hostilityModifier()));
        }
        var modifiers = modifiers(world, region);
        if (modifiers.garrison() != 0 || modifiers.subdued() != 0 || modifiers.cards() != 0) {
            flow.emit(modifiers);
        }
        int added = world.added(new Moments.HostilityRoll(region));
        HouseRules.report(Adjusted.Figure.HOSTILITY, region, Option.none(), added, flow);
        HouseRules.report(Adjusted.Figure.TAX, region, Option.none(), world.added(new Moments.TaxDue(region)), flow);
        Front front = world.opposition().front(region);
        var roll = new CampaignEvent.HostilityRolled(
                region,
                Rolled.of(what(world), roll(world), thrown),
                sum(modifiers) + front.intrigue() + added,
                world.figures().hostility().hostileOn().get(region).get(),
                Taxes.due(world, region));
        flow.emit(roll);
        if (roll.hostile()) {
            world.houseRules().raise(new Moments.Risen(region), flow);
        }
        World rolled = front.intrigue() == 0 ? world : world.with(front.withIntrigue(0));
        return rolled.with(world.realm()
                .withProvince(province.withHostile(roll.hostile()).withHostilityModifier(0))
                .withTreasury(world.realm().treasury() + (roll.hostile() ? 0 : roll.tax())));
    }

    @Override
    public String describe() {
        return region + " rolls for hostility, and pays its tax or rises and keeps it";
    }

    /** Each thing that is added to a region's Hostility roll as things stand. */
    private static CampaignEvent.HostilityWeighed modifiers(World world, Region region) {
        Figures.Hostility hostility = world.figures().hostility();
        Province province = world.realm().province(region);
        int garrison = province.garrison() >= world.figures().money().largeGarrison()
                ? hostility.largeGarrison()
                : province.garrison() > 0 ? hostility.smallGarrison() : 0;
        return new CampaignEvent.HostilityWeighed(
                region,
                province.tax() == Tax.FULL ? hostility.fullTax() : 0,
                garrison,
                province.isSubdued() ? hostility.subdued() : 0,
                province.isSubdued() ? 0 : province.hostilityModifier());
    }

    private static int sum(CampaignEvent.HostilityWeighed modifiers) {
        return modifiers.tax() + modifiers.garrison() + modifiers.subdued() + modifiers.cards();
    }
}
