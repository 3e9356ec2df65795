package io.github.hasard.unpourtous.internal.load;

import static io.github.hasard.unpourtous.Scene.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.Generators;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FilePropertiesTest {
    @Provide
    Arbitrary<Roster> rosters() {
        return Generators.rosters();
    }

    @Provide
    Arbitrary<Table> tables() {
        return Generators.tables();
    }

    private static Json saved(Json json) {
        return Json.parse(json.toString(), "saved.json");
    }

    @Property(seed = "1", tries = 100)
    void aLegalRosterThatIsWrittenReadsBack(@ForAll("rosters") Roster roster) {
        assertThat(RULES.readRoster(saved(RULES.write(roster))))
                .as(RULES.sheet(roster))
                .isEqualTo(roster);
    }

    @Property(seed = "2", tries = 100)
    void aTableThatIsWrittenReadsBack(@ForAll("tables") Table table) {
        assertThat(RULES.readTable(saved(RULES.write(table))))
                .as("%s", table.features())
                .isEqualTo(table);
    }

    @Property(seed = "3", tries = 50)
    void noRosterStaysLegalWithAFifthWeaponOrWithoutItsLeader(@ForAll("rosters") Roster roster) {
        Member leader = roster.leader().get();
        Member laden = leader.withWeapons(leader.weapons().padTo(5, RULES.weapon("dagger")));
        assertThat(RULES.check(roster.updated(laden)))
                .anyMatch(problem -> problem.cause().contains("has 5 weapons"));
        Roster leaderless = roster.without(leader.name())
                .plus(Member.recruit("Nobody", roster.band().types().last()));
        assertThat(RULES.check(leaderless)).anyMatch(problem -> problem.cause().contains("needs a leader"));
    }
}
