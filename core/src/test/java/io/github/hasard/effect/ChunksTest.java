package io.github.hasard.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunksTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 15, 16, 17, 32, 50})
    void aChangeIsThatOfAnArrayAndLeavesTheOriginalAlone(int size) {
        Array<Integer> items = Array.range(0, size);
        Chunks<Integer> chunks = Chunks.of(items);
        for (int index = 0; index <= size; index++) {
            Array<Integer> expected = index == size ? items.append(-1) : items.update(index, -1);
            Chunks<Integer> changed = chunks.with(index, -1);
            assertThat(changed).containsExactlyElementsOf(expected);
            assertThat(changed.copyInto(new Integer[changed.size()])).containsExactlyElementsOf(expected);
            assertThat((Object) changed)
                    .isEqualTo(Chunks.of(expected))
                    .hasSameHashCodeAs(Chunks.of(expected))
                    .isNotEqualTo(chunks);
        }
        assertThat(chunks).containsExactlyElementsOf(items);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 16, 17})
    void anIndexOutsideIsRefused(int size) {
        Chunks<Integer> chunks = Chunks.of(Array.range(0, size));
        assertThatThrownBy(() -> chunks.get(size)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> chunks.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> chunks.with(size + 1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
