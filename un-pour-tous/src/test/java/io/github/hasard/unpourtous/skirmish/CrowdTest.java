package io.github.hasard.unpourtous.skirmish;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final Table TABLE = Table.open("A square", 3000, 6000);

    @ParameterizedTest
    @ValueSource(ints = {3, 70})
    void afterAnyChangesAFieldFindsThoseWhomASearchOfEveryoneFinds(int strength) {
        RandomGenerator random = Seed.of(strength).generator();
        Roster roster = Roster.of(
                "Men",
                new Band("none", "None", Array.empty(), Array.empty(), Array.empty()),
                Array.fill(strength, Scene.man()).toJavaArray(Member[]::new));
        Battlefield field = Battlefield.of(Scene.RULES, TABLE, roster, roster);
        int engaged = 0;
        for (int step = 0; step < 400; step++) {
            field = changed(field, random);
            Battlefield now = field;
            Array<Fighter> all = now.fighters();
            Fighter one = anyone(now, random);
            int distance = random.nextInt(1500);
            assertThat(ids(Array.ofAll(now.near(one.at(), distance))))
                    .isEqualTo(ids(
                            all.filter(other -> other.isInPlay() && other.at().isWithin(distance, one.at()))));
            assertThat(ids(Array.ofAll(now.enemiesWithin(distance, one))))
                    .isEqualTo(ids(now.inPlay(one.side().enemy()).filter(other -> now.isWithin(distance, one, other))));
            Seq<Fighter> fighting = all.filter(man -> all.exists(other -> now.areEngaged(man, other)));
            assertThat(ids(all.filter(now::isEngaged))).isEqualTo(ids(fighting));
            engaged += fighting.size();
        }
        assertThat(engaged).isGreaterThan(100);
        assertThat(field.withFighters(field.fighters())).isEqualTo(field).hasSameHashCodeAs(field);
    }

    private static Battlefield changed(Battlefield field, RandomGenerator random) {
        Fighter man = anyone(field, random);
        Point beside = anyone(field, random).at();
        return switch (random.nextInt(10)) {
            case 0 -> field.with(man.plus(Status.OUT_OF_ACTION));
            case 1 -> field.with(man.minus(Status.OUT_OF_ACTION));
            case 2 -> field.withTable(TABLE.withScale(new Scale(80 + random.nextInt(60), 100, 50, 200)));
            case 3 ->
                field.withEach(
                        each -> each.side() == Side.FIRST ? each.minus(Status.OUT_OF_ACTION) : each.withMoved(1));
            case 4, 5 -> field.placing(man, new Point(random.nextInt(-200, 3200), random.nextInt(-200, 6200)));
            default ->
                field.placing(
                        man, new Point(beside.x() + random.nextInt(-110, 110), beside.y() + random.nextInt(-110, 110)));
        };
    }

    private static Fighter anyone(Battlefield field, RandomGenerator random) {
        return field.fighters().get(random.nextInt(field.fighters().size()));
    }

    private static Object ids(Seq<Fighter> fighters) {
        return fighters.map(Fighter::id).toJavaList();
    }
}
