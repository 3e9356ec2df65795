package io.github.hasard.edward.internal.rules.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Encounter;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.Ledger;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Rank;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Match;
import io.github.hasard.game.Turn;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What the book implies of any card, on any legal armies. */
class CardPropertiesTest extends Generators {
    @Property(seed = "1", tries = 60)
    void everyCardLeavesLegalArmies(@ForAll("encounters") Encounter encounter) {
        assertThat(encounter.everyEvent().map(CardPropertiesTest::after))
                .allMatch(battle -> EdwardLaws.isLegal(battle.edward()) && EdwardLaws.isLegal(battle.opponent()));
    }

    @Property(seed = "2", tries = 60)
    void theEventsAccountForEveryStandFollowerAndPoint(@ForAll("encounters") Encounter encounter) {
        encounter.everyEvent().forEach(Ledger::audit);
    }

    @Property(seed = "3", tries = 16)
    void theArmiesAndRealmThatACardLeavesReadBackFromABattleFile(@ForAll("encounters") Encounter encounter) {
        for (var match : encounter.everyEvent()) {
            Battle written = after(match);
            EdwardState read = encounter
                    .with(written.edward(), written.opponent(), match.state().realm())
                    .game()
                    .start();

            assertThat(read.battle())
                    .containsExactly(Battle.of(written.region(), written.edward(), written.opponent()));
            assertThat(read.realm()).isEqualTo(match.state().realm());
        }
    }

    @Property(seed = "4", tries = 60)
    void standsThatChangeSidesOrLoseMoraleAreAllStillOnTheTable(@ForAll("encounters") Encounter any) {
        Encounter encounter = any.plain();
        for (String card : List.of("2S", "5H", "2C")) {
            Battle after = after(encounter.finish(encounter.draw(card)));

            assertThat(standsByName(after.edward(), after.opponent()))
                    .as(card)
                    .isEqualTo(standsByName(encounter.edward(), encounter.opponent()));
        }
    }

    @Property(seed = "5", tries = 120)
    void asManyDesertAsTheRollAllowsWithoutLeavingATypeOneStand(
            @ForAll("encounters") Encounter any, @ForAll @IntRange(min = 1, max = 6) int face) {
        Encounter encounter = any.plain();
        Seq<Unit> welsh = nationals(encounter.edward(), Nationality.WELSH)
                .orElse(nationals(encounter.edward(), Nationality.IRISH));
        Seq<Integer> possible = welsh.groupBy(Unit::troops).foldLeft(List.of(0), (sums, type) -> {
            int held = type._2.map(Unit::stands).sum().intValue();
            return List.rangeClosed(0, held)
                    .filter(lost -> held - lost != 1 || type._1.kind() == Kind.ENGINES)
                    .flatMap(lost -> sums.map(sum -> sum + lost));
        });

        Battle after = after(encounter.finish(encounter.draw("2H").then(String.valueOf(face))));

        assertThat(encounter.edward().stands() - after.edward().stands())
                .isEqualTo(possible.filter(lost -> lost <= face).max().get());
    }

    @Property(seed = "6", tries = 60)
    void aGarrisonBuysNoMoreThanTheEnglishListAllows(
            @ForAll("encounters") Encounter any, @ForAll @IntRange(max = 20) int hundreds) {
        Realm garrisoned = Realm.of(500).withProvince(Province.of(Region.FRANCE).withGarrison(100 * hundreds));
        Encounter encounter = any.with(any.edward(), any.plain().opponent(), garrisoned);
        Map<String, Integer> before = standsByName(encounter.edward());

        standsByName(after(encounter.finish(encounter.draw("4C"))).edward()).forEach((name, stands) -> {
            int most = FIGURES.english()
                    .lines()
                    .find(line -> line.troops().name().equals(name))
                    .map(line -> line.stands().max())
                    .getOrElse(0);
            assertThat(stands).as(name).isBetween(before.getOrElse(name, 0), Math.max(most, before.getOrElse(name, 0)));
        });
    }

    @Property(seed = "7", tries = 50)
    void aCapOnSupplyIsMetInFullAndRaisesNoWagon(
            @ForAll("encounters") Encounter any, @ForAll @IntRange(min = 1, max = 6) int face) {
        Encounter encounter = any.plain();
        Seq<Integer> before = encounter.edward().wagons().map(Wagon::capacity);
        int half = (face + 1) / 2;

        Army each = after(encounter.finish(encounter.draw("8D").then(String.valueOf(face))))
                .edward();
        Army inAll = after(encounter.finish(encounter.draw("3C").then(String.valueOf(face))))
                .edward();

        assertThat(each.wagons().map(Wagon::capacity)).isEqualTo(before.map(capacity -> Math.min(capacity, half)));
        assertThat(inAll.supply()).isEqualTo(Math.min(encounter.edward().supply(), half + 2));
        assertThat(inAll.wagons().corresponds(before, (wagon, was) -> wagon.capacity() <= was))
                .isTrue();
    }

    @Property(seed = "8", tries = 60)
    void onlyASmallerArmyMayCancelAndACancelledConditionChangesNothing(
            @ForAll("encounters") Encounter any, @ForAll("cardsOfOneCondition") String card) {
        Encounter encounter = any.with(any.edward(), any.opponent(), Realm.of(500));
        var cancelled = encounter.draw(card).match().play(new BattleMove.Cancel(1));

        assertThat(cancelled.isRight())
                .isEqualTo(any.edward().points() < any.opponent().points());
        cancelled
                .map(CardPropertiesTest::after)
                .forEach(battle -> assertThat(battle)
                        .returns(any.edward(), Battle::edward)
                        .returns(any.opponent(), Battle::opponent)
                        .returns(true, Battle::ready));
    }

    @Property(seed = "9", tries = 30)
    void eachCourtCardAndEachOfTheRegionsSuitThatIsLeftIsAsLikelyAsAnother(@ForAll("encounters") Encounter encounter) {
        var game = encounter.game();
        Seq<Card> left = Card.PACK
                .filter(card -> card.suit() == encounter.region() || card.rank().compareTo(Rank.TEN) > 0)
                .removeAll(encounter.realm().removedCards())
                .removeAll(encounter.realm().discards());

        Distribution<Object> drawn = ((Turn.Chance) game.turn(game.start()))
                .odds()
                .map(outcome -> outcome.thrown().result());

        assertThat(left.map(drawn::probability)).containsOnly(Fraction.of(1, left.size()));
    }

    @Provide
    Arbitrary<String> cardsOfOneCondition() {
        return Arbitraries.of("2D", "3H", "5D", "5H", "8C", "9D", "10D");
    }

    private static Battle after(Match<EdwardState, EdwardView> match) {
        return match.state().battle().get();
    }

    private static Seq<Unit> nationals(Army army, Nationality nationality) {
        return army.units().filter(unit -> unit.troops().nationality() == nationality);
    }

    private static Map<String, Integer> standsByName(Army... armies) {
        return List.of(armies)
                .flatMap(Army::units)
                .foldLeft(
                        TreeMap.<String, Integer>empty(),
                        (sums, unit) -> sums.put(unit.troops().name(), unit.stands(), Integer::sum));
    }
}
