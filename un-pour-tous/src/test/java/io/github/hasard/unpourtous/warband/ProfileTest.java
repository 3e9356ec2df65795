package io.github.hasard.unpourtous.warband;

import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProfileTest {
    private static final Profile MAN = new Profile(6, 5, 4, 3, 2, 1, 7, 8, 0, 9);

    @Test
    void eachFigureIsReadInTheOrderOfAStatLine() {
        assertThat(Array.of(Characteristic.values()).map(MAN::get)).containsExactly(6, 5, 4, 3, 2, 1, 7, 8, 0, 9);
    }

    @ParameterizedTest
    @CsvSource({"MOVE,24,1", "SHOOTING,2,7", "FIGHTING,2,7", "GRIT,10,1", "PANACHE,10,0", "FAITH,10,0"})
    void aFigureStopsAtTheEndsOfItsScale(Characteristic figure, int best, int worst) {
        assertThat(MAN.improved(figure, 99).get(figure)).isEqualTo(best);
        assertThat(MAN.improved(figure, -99).get(figure)).isEqualTo(worst);
    }

    @ParameterizedTest
    @EnumSource(Characteristic.class)
    void aFigureIsWorseOnlyThanABetterOne(Characteristic figure) {
        assertThat(MAN.isWorse(figure, MAN.improved(figure, 1))).isTrue();
        assertThat(MAN.isWorse(figure, MAN)).isFalse();
        assertThat(MAN.improved(figure, 1).isWorse(figure, MAN)).isFalse();
    }

    @Test
    void skillsAndArmourAddUpAtAMomentAndAreNamedForIt() {
        Member member = man("acrobat", "dodge", "helmet", "breastplate");
        assertThat(member.at(Moment.SPRINGING)).isZero();
        assertThat(member.reasonAt(Moment.SPRINGING)).isEqualTo("Acrobat and breastplate");
        assertThat(member.knowing(RULES.skill("dodge"))).isEqualTo(member);
    }

    @Test
    void kitAndListsPrintAsTheirNames() {
        Band guards = RULES.band("guards");
        assertThat(Array.of(guards, RULES.weapon("hand-axe"), RULES.armour("helmet"), RULES.skill("true-grit"))
                        .mkString(", "))
                .isEqualTo("Cardinal's Guards, hand axe, helmet, True Grit");
        assertThat(guards.type("guard").map(FighterType::cost)).contains(10);
        assertThat(guards.type("spy")).isEmpty();
    }
}
