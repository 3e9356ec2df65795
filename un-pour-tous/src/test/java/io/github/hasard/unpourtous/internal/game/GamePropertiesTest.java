package io.github.hasard.unpourtous.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.FieldLaws;
import io.github.hasard.unpourtous.Generators;
import io.github.hasard.unpourtous.Generators.Case;
import io.github.hasard.unpourtous.Sentences;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

/** Whole skirmishes and duels, between any warbands, on any table and under any rulings. */
@Tag("whole-games")
class GamePropertiesTest {
    @Provide
    Arbitrary<Case<Skirmish>> skirmishes() {
        return Generators.skirmishes();
    }

    @Provide
    Arbitrary<Case<Skirmish>> toFirstBlood() {
        return Generators.duels(Terms.FIRST_BLOOD);
    }

    @Provide
    Arbitrary<Case<Skirmish>> games() {
        return Arbitraries.oneOf(skirmishes(), skirmishes(), toFirstBlood(), Generators.duels(Terms.DEATH));
    }

    private static Match<SkirmishState, SkirmishView> played(Case<Skirmish> given) {
        return Match.start(given.game(), given.seed()).playOut(Setups.reckless());
    }

    private static <E> Seq<E> all(Seq<Event> events, Class<E> kind) {
        return events.filter(kind::isInstance).map(kind::cast);
    }

    @Property(seed = "1", tries = 6)
    void anyGameKeepsTheLawsAtEitherRevision(
            @ForAll("games") Case<Skirmish> given, @ForAll @IntRange(min = 1, max = 2) int revision) {
        Skirmish game = given.game().with(given.game().setup().withRevision(revision));
        FieldLaws.checkMoves(FieldLaws.of(game).every(11).check(given.seed(), Setups.reckless()));
    }

    @Property(seed = "2", tries = 15)
    void woundsPanacheFaithAndPluckAreConservedButForWhatIsTold(@ForAll("games") Case<Skirmish> given) {
        var match = played(given);
        Seq<Event> told = match.events();
        for (Fighter man : match.state().field().fighters()) {
            Who who = man.who();
            int panache = all(told, TurnEvent.SpentPanache.class)
                    .filter(spent -> spent.hero().equals(who))
                    .map(TurnEvent.SpentPanache::points)
                    .appendAll(all(told, TurnEvent.ActedHeroically.class)
                            .filter(act -> act.hero().equals(who))
                            .map(TurnEvent.ActedHeroically::panache))
                    .sum()
                    .intValue();
            Profile whole = man.profile()
                    .with(
                            Characteristic.WOUNDS,
                            man.wounds()
                                    + all(told, FieldEvent.Wounded.class)
                                            .count(wound -> wound.fighter().equals(who)))
                    .with(
                            Characteristic.FAITH,
                            man.faith()
                                    + all(told, TurnEvent.SpentFaith.class)
                                            .count(spent -> spent.hero().equals(who)))
                    .with(
                            Characteristic.PLUCK,
                            man.pluck() + told.count(new FieldEvent.Befell(who, FieldEvent.Fate.SHAKEN)::equals))
                    .with(Characteristic.PANACHE, man.panache() + panache);
            assertThat(whole).as("%s", man).isEqualTo(man.profile());
        }
    }

    @Property(seed = "3", tries = 15)
    void menAndWeaponsAreConserved(@ForAll("skirmishes") Case<Skirmish> given) {
        var match = played(given);
        Battlefield end = match.state().field();
        Seq<FieldEvent.Befell> fates = all(match.events(), FieldEvent.Befell.class);
        assertThat(end.fighters()).allMatch(man -> man.is(Status.OUT_OF_ACTION) == (man.wounds() == 0));
        for (Side side : Side.values()) {
            int gone = fates.count(fate -> fate.fighter().id().side() == side
                    && (fate.fate() == FieldEvent.Fate.OUT_OF_ACTION || fate.fate() == FieldEvent.Fate.DEPARTED));
            assertThat(end.inPlay(side).size() + gone)
                    .isEqualTo(given.game().start().field().inPlay(side).size());
            assertThat(match.result().scores().get(side.enemy().seat().side())).contains(gone);
        }
        Seq<String> usedUp = all(match.events(), FieldEvent.Shot.class)
                .map(shot -> shot.weapon().replace(' ', '-'))
                .filter(List.of("mug", "throwing-dagger")::contains);
        assertThat(weapons(end).appendAll(usedUp))
                .containsExactlyInAnyOrderElementsOf(
                        weapons(given.game().start().field()));
    }

    private static Seq<String> weapons(Battlefield field) {
        return field.fighters()
                .flatMap(Fighter::gear)
                .map(gear -> gear.weapon().key())
                .appendAll(field.litter().map(Litter::weapon));
    }

    @Property(seed = "4", tries = 15)
    void aDuelToFirstBloodTakesOneWoundFromAManAtMost(@ForAll("toFirstBlood") Case<Skirmish> given) {
        assertThat(played(given).state().field().fighters())
                .allMatch(man -> man.wounds() >= man.profile().wounds() - 1);
    }

    /** A misfire counts as a use. */
    @Property(seed = "5", tries = 15)
    void aPistolThatIsUsedIsNotReadyAgainThatTurn(@ForAll("skirmishes") Case<Skirmish> given) {
        var used = new ArrayList<Who>();
        for (Ply<SkirmishState> ply : played(given).history()) {
            for (Event event : ply.transition().events()) {
                if (event instanceof TurnEvent.TurnBegan) {
                    used.clear();
                } else if (event instanceof FieldEvent.Shot shot
                        && shot.weapon().equals("pistol")) {
                    used.add(shot.shooter());
                } else if (event instanceof FightEvent.Thrown thrown
                        && thrown.weapon().equals("pistol")) {
                    used.add(thrown.fighter());
                }
            }
            SkirmishState state = ply.transition().state();
            if (given.game().isSettled(state) && !(given.game().turn(state) instanceof Turn.Over)) {
                assertThat(state.field().fighters())
                        .allMatch(man -> man.gear().count(gear -> gear.weapon().is(Trait.PISTOL) && !gear.canShoot())
                                >= Array.ofAll(used).count(man.who()::equals));
            }
        }
    }

    @Property(seed = "6", tries = 15)
    void everyDieIsToldAndNoKeyShows(@ForAll("games") Case<Skirmish> given) {
        var match = played(given);
        Sentences.checkDice(match);
        Sentences.checkWords(match);
    }
}
