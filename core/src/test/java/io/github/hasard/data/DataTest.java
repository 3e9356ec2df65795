package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class DataTest {
    private final Data data = new Data(json("""
            {'units': {
              'pike': {'source': 'printed', 'attack': 1, 'tags': ['a', 'b'], 'cost': {'source': 'house', 'ecus': 5}},
              'bow': {'source': 'ruling', 'note': 'Hard to read.', 'attack': 2}}}
            """));

    @Test
    void eachEntryReportsItsSource() {
        assertThat(data.entries())
                .containsExactly(
                        new Data.Entry("units.pike", Source.PRINTED, Option.none()),
                        new Data.Entry("units.pike.cost", Source.HOUSE, Option.none()),
                        new Data.Entry("units.bow", Source.RULING, Option.some("Hard to read.")));
        assertThat(data.sourceOf("units", "pike", "attack")).containsExactly(Source.PRINTED);
        assertThat(data.sourceOf("units", "pike", "speed")).isEmpty();
    }

    @Test
    void anOverrideChangesOnlyWhatItNames() {
        Data changed = data.overriddenBy(json("{'Units': {'PIKE': {'tags': ['c']}, 'bow': null}}"));
        assertThat(changed.json())
                .isEqualTo(
                        json(
                                "{'units': {'pike': {'source': 'user', 'attack': 1, 'tags': ['c'], 'cost': {'source': 'house', 'ecus': 5}}}}"));
    }

    @Test
    void aChangedFigureIsNeverPassedOffAsTheAuthors() {
        Data edited = data.overriddenBy(
                json("{'units': {'pike': {'source': 'printed', 'attack': 9}, 'gun': {'attack': 3}}}"));
        assertThat(edited.sourceOf("units", "pike")).containsExactly(Source.USER);
        assertThat(edited.sourceOf("units", "gun")).containsExactly(Source.USER);
    }

    @Test
    void changingAnInnerEntryLeavesTheOuterOnesSource() {
        Data changed = data.overriddenBy(json("{'units': {'pike': {'cost': {'ecus': 6, 'source': 'base'}}}}"));
        assertThat(changed.sourceOf("units", "pike")).containsExactly(Source.PRINTED);
        assertThat(changed.sourceOf("units", "pike", "cost")).containsExactly(Source.BASE);
    }

    @Test
    void dataOverriddenByItselfIsUnchanged() {
        assertThat(data.overriddenBy(Json.parse(data.json().pretty(), "copy"))).isEqualTo(data);
    }

    @Test
    void anEntryChangedInsideAListIsTheUsersAndOneOnlyMovedIsNot() {
        var rows = new Data(json("{'rows': [{'source': 'printed', 'cost': 1}, {'source': 'printed', 'cost': 2}]}"));
        Data changed = rows.overriddenBy(
                json("{'rows': [{'source': 'printed', 'cost': 2}, {'source': 'printed', 'cost': 9}]}"));
        assertThat(changed.entries().map(Data.Entry::source)).containsExactly(Source.PRINTED, Source.USER);
    }

    private static Json json(String text) {
        return Json.parse(text.replace('\'', '"'), "test");
    }
}
