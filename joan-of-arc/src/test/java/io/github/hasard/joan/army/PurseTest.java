package io.github.hasard.joan.army;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PurseTest {

    private static final Purse FULL = Purse.of(1, Resource.ACTIVATION)
            .with(2, Resource.CHARGE)
            .with(4, Resource.INTERRUPTION)
            .with(8, Resource.REACTIVATION)
            .with(16, Resource.XP);

    @Test
    void ordersOfEveryColourAreCountedAndTokensAreNot() {
        assertThat(FULL.orders()).isEqualTo(1 + 2 + 4 + 8);
    }

    @Test
    void pursesAddUpByKindAndAreReadOutInWords() {
        assertThat(Purse.of(1, Resource.LEGEND)
                        .plus(Purse.of(1, Resource.LEGEND).with(1, Resource.CHARGE)))
                .hasToString("1 Charge order, 2 Legend tokens");
        assertThat(Purse.empty()).hasToString("nothing");
    }
}
