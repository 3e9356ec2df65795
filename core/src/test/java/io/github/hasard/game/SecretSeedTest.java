package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.toy.Errand;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** What a bot, or a player who watches the dice, can learn of a match's seed. */
class SecretSeedTest {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final String KEY = "0123456789abcdef".repeat(4);

    @Test
    void undoingTheMixingOfABotsDrawDoesNotGiveTheSeed() {
        long seed = 0x1234_5678_9ABC_DEF0L;
        long mixed = Seed.of(seed).branch(1).branch(0).generator().nextLong();
        assertThat(parent(parent(unmix(mixed) - GAMMA, 0), 1))
                .as("the attack works on plain branches")
                .isEqualTo(seed);

        long own = parent(unmix(firstDraw(Seed.of(seed), 0)) - GAMMA, 0);

        assertThat(own).isEqualTo(ByteBuffer.wrap(sha256("bot " + seed + " 0")).getLong());
        assertThat(List.range(-2, 5).map(branch -> parent(own, branch)).append(own))
                .doesNotContain(seed);
    }

    @Test
    void eachSeatsBotHasItsOwnStream() {
        assertThat(List.range(0, 4).map(seat -> firstDraw(Seed.of(1), seat))).doesNotHaveDuplicates();
    }

    @Test
    void anUnguessableStreamIsSha256InCounterMode() {
        RandomGenerator stream = Seed.parse(KEY).generator();
        for (int block = 0; block < 3; block++) {
            ByteBuffer expected = ByteBuffer.wrap(sha256("stream " + KEY + " " + block));
            while (expected.hasRemaining()) {
                assertThat(stream.nextLong()).isEqualTo(expected.getLong());
            }
        }
        assertThat(Seed.parse(KEY).branch(7).text())
                .isEqualTo(HexFormat.of().formatHex(sha256("branch " + KEY + " 7")));
    }

    @Test
    void aKeyShowsOnlyInTheSeedsText() {
        Seed seed = Seed.unguessable();
        assertThat(seed).isNotEqualTo(Seed.unguessable()).isEqualTo(Seed.parse(seed.text()));
        assertThat(seed + " " + Json.of(seed)).doesNotContain(seed.text());
        assertThat(Seed.parse("-7")).isEqualTo(Seed.of(-7));
        assertThatThrownBy(() -> Seed.parse("z".repeat(64))).hasMessageContaining("64 hexadecimal digits");
    }

    private static long firstDraw(Seed seed, int seat) {
        long[] drawn = new long[1];
        var unused = Match.start(Errand.of("", new Errand.Write(seat)), seed).ask((view, moves, random) -> {
            drawn[0] = random.nextLong();
            return moves.head();
        });
        return drawn[0];
    }

    private static long parent(long branch, long number) {
        return unmix(unmix(branch) - number * GAMMA) - GAMMA;
    }

    private static long unmix(long bits) {
        long z = (bits ^ (bits >>> 31) ^ (bits >>> 62)) * 0x319642B2D24D8EC3L;
        z = (z ^ (z >>> 27) ^ (z >>> 54)) * 0x96DE1B173F119089L;
        return z ^ (z >>> 30) ^ (z >>> 60);
    }

    private static byte[] sha256(String text) {
        return Try.of(() -> MessageDigest.getInstance("SHA-256")).get().digest(text.getBytes(StandardCharsets.UTF_8));
    }
}
