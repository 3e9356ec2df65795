package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Rank;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.world.Rulings;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.vavr.control.Option;

/** What cards do to the campaign. */
public final class Politics {
    private Politics() {}

    /** Edward loses points from the treasury or, in the two-player campaign, from the base. */
    public record ReduceTreasury() implements WithAmount {
        @Override
        public String question() {
            return "Points lost from the treasury";
        }

        @Override
        public World apply(World world, int points, Flow<World> flow) {
            Realm realm = world.realm();
            if (world.figures().isContest()) {
                World poorer = world.with(realm.withBase(Math.max(0, realm.base() - points)));
                return Notes.consequence(poorer, new ContestEvent.BaseReduced(points), flow);
            }
            int shortfall = Math.max(0, points - realm.treasury());
            Realm paid = realm.withTreasury(realm.treasury() - points + shortfall);
            Realm settled = switch (world.figures().rulings().shortfall()) {
                case NEXT_SEASON -> paid.withDebt(paid.debt() + shortfall);
                case BASE -> paid.withBase(Math.max(0, paid.base() - shortfall));
                case FORGIVEN -> paid;
            };
            World noted =
                    Notes.consequence(world.with(settled), new CampaignEvent.TreasuryReduced(points, shortfall), flow);
            if (shortfall > 0) {
                flow.emit(new CampaignEvent.ShortfallSettled(
                        settled.debt() - realm.debt(), realm.base() - settled.base()));
            }
            return noted;
        }

        @Override
        public String describe(String amount) {
            return "Edward's treasury loses " + amount;
        }
    }

    /** Edward's treasury gains points. No printed card is so kind. */
    public record RaiseTreasury() implements WithAmount {
        @Override
        public String question() {
            return "Points gained by the treasury";
        }

        @Override
        public World apply(World world, int points, Flow<World> flow) {
            World richer = world.with(world.realm().withTreasury(world.realm().treasury() + points));
            return Notes.consequence(richer, new CampaignEvent.TreasuryRaised(points), flow);
        }

        @Override
        public String describe(String amount) {
            return "Edward's treasury gains " + amount;
        }
    }

    /** A region's next Hostility roll changes. With no region named, the rulings say which one applies. */
    public record ModifyHostility(Option<Region> named, int by) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Province province = world.realm().province(named.getOrElse(() -> applicable(world)));
            World changed = world.with(province.withHostilityModifier(province.hostilityModifier() + by));
            return Notes.consequence(changed, new CampaignEvent.HostilityModified(province.region(), by), flow);
        }

        @Override
        public String describe() {
            return Prose.signed(by) + " to the next Hostility roll of "
                    + named.map(Region::toString).getOrElse("the applicable region");
        }

        private static Region applicable(World world) {
            Card card = world.inHand().card().get();
            Rulings rulings = world.figures().rulings();
            Rulings.Applicable which = card.rank() == Rank.ACE ? rulings.aceRegion() : rulings.queenRegion();
            return which == Rulings.Applicable.SUIT
                    ? card.suit()
                    : world.inHand().region();
        }
    }

    /** The garrison of the battle's region spends its points on troops for Edward's army. */
    public record GarrisonJoins() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Province province = world.province();
            if (province.garrison() == 0) {
                return Notes.noEffect(world, Lacks.garrison(province.region()), flow);
            }
            flow.then(new Recruit(Side.EDWARD, province.garrison(), true));
            var joined = new CampaignEvent.GarrisonJoined(province.region(), province.garrison());
            return Notes.consequence(world.with(province.withGarrison(0)), joined, flow);
        }

        @Override
        public String describe() {
            return "the local garrison joins Edward";
        }
    }

    /** Edward marries into the region of the card's suit. It counts towards victory, but not as a battle won. */
    public record Marry() implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Region bride = world.inHand().card().get().suit();
            Realm realm = world.realm();
            if (!world.figures().rulings().everyMarriageCounts()) {
                realm = realm.withProvinces(realm.provinces().map(province -> province.withMarriages(0)));
            }
            Province province = realm.province(bride);
            Realm married = realm.withProvince(province.withMarriages(province.marriages() + 1))
                    .withWife(Option.some(bride));
            World noted = Notes.consequence(
                    world.with(married),
                    new CampaignEvent.Married(bride, realm.wife().isDefined()),
                    flow);
            if (realm.season() > 0) {
                flow.emit(world.figures().victory().counted(married, bride));
            }
            return noted;
        }

        @Override
        public String describe() {
            return "Edward marries into the region of the card's suit, which counts as a victory there";
        }
    }
}
