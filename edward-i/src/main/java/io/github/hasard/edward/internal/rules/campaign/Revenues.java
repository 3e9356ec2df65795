package io.github.hasard.edward.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.world.DiceRoll;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Taxes and garrisons, which are fixed before the regions roll for hostility. */
public final class Revenues {
    private Revenues() {}

    /** Each thing that is added to a region's Hostility roll as things stand. */
    private static CampaignEvent.HostilityWeighed modifiers(Figures figures, Province province) {
        Figures.Hostility hostility = figures.hostility();
        int garrison = province.garrison() >= figures.money().largeGarrison()
                ? hostility.largeGarrison()
                : province.garrison() > 0 ? hostility.smallGarrison() : 0;
        return new CampaignEvent.HostilityWeighed(
                province.region(),
                province.tax() == Tax.FULL ? hostility.fullTax() : 0,
                garrison,
                province.isSubdued() ? hostility.subdued() : 0,
                province.isSubdued() ? 0 : province.hostilityModifier());
    }

    private static int sum(CampaignEvent.HostilityWeighed modifiers) {
        return modifiers.tax() + modifiers.garrison() + modifiers.subdued() + modifiers.cards();
    }

    /** The chance that a region rises, as things stand. */
    public static Fraction chanceOfRising(Figures figures, Province province) {
        int needed = figures.hostility().hostileOn().get(province.region()).get() - sum(modifiers(figures, province));
        return figures.hostility().dice().distribution().atLeast(needed, total -> total);
    }

    record SetTax(Region region) implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Set the tax in " + region;
        }

        @Override
        public Seq<CampaignMove.SetTax> moves(World world) {
            return Array.of(new CampaignMove.SetTax(region, Tax.FULL), new CampaignMove.SetTax(region, Tax.HALF));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return world.with(world.realm().province(region).withTax(((CampaignMove.SetTax) move).tax()));
        }
    }

    record BuyGarrison(Region region) implements EdwardChooses {
        @Override
        public String prompt(World world) {
            return "Buy a garrison for " + region;
        }

        @Override
        public Seq<CampaignMove.Garrison> moves(World world) {
            Figures.Money money = world.figures().money();
            return Array.of(0, money.smallGarrison(), money.largeGarrison())
                    .filter(points -> points <= world.realm().treasury())
                    .map(points -> new CampaignMove.Garrison(region, points));
        }

        @Override
        public Option<Move> read(World world, String text) {
            return Points.after("garrison " + Names.of(region), text)
                    .map(points -> new CampaignMove.Garrison(region, points));
        }

        @Override
        public Option<Refusal> refusal(World world, Move move) {
            if (!(move instanceof CampaignMove.Garrison garrison) || garrison.region() != region) {
                return Option.none();
            }
            Figures.Money money = world.figures().money();
            return Points.tooDear(world, garrison.points())
                    .orElse(Option.some(new Refusal(
                            "garrison-size",
                            "A garrison is of 0, " + money.smallGarrison() + " or " + money.largeGarrison()
                                    + " points.")));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            int points = ((CampaignMove.Garrison) move).points();
            Province province = world.realm().province(region).withGarrison(points);
            flow.emit(new CampaignEvent.PolicySet(region, province.tax(), points));
            return Points.spend(world.with(province), points);
        }
    }

    /** A region rises or pays its tax, and the cards' modifiers are spent either way. */
    record RollHostility(Region region) implements DiceRoll {
        @Override
        public String what(World world) {
            return "Hostility of " + region;
        }

        @Override
        public Dice roll(World world) {
            return world.figures().hostility().dice();
        }

        @Override
        public World after(World world, Rolled rolled, Flow<World> flow) {
            Figures figures = world.figures();
            Province province = world.realm().province(region);
            if (province.isSubdued() && province.hostilityModifier() != 0) {
                flow.emit(new CampaignEvent.ModifierIgnored(region, province.hostilityModifier()));
            }
            var modifiers = modifiers(figures, province);
            if (modifiers.garrison() != 0 || modifiers.subdued() != 0 || modifiers.cards() != 0) {
                flow.emit(modifiers);
            }
            var roll = new CampaignEvent.HostilityRolled(
                    region,
                    rolled,
                    sum(modifiers),
                    figures.hostility().hostileOn().get(region).get(),
                    figures.money().tax(province));
            flow.emit(roll);
            return world.with(world.realm()
                    .withProvince(province.withHostile(roll.hostile()).withHostilityModifier(0))
                    .withTreasury(world.realm().treasury() + (roll.hostile() ? 0 : roll.tax())));
        }
    }
}
