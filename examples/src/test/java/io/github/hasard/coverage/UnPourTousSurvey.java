package io.github.hasard.coverage;

import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.CampaignState;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

final class UnPourTousSurvey extends Survey {
    private static final Rulebook RULES = UnPourTous.rules();
    private static final String LEADER = "leader";

    private final Seq<Ability> abilities;

    UnPourTousSurvey() {
        super(UnPourTous.class);
        Seq<String> skills = RULES.skills().map(Skill::key);
        census.exist("skill", skills);
        abilities = skills.map(skill -> new Ability("skill", skill, json -> without(json, skill)));
    }

    /** A ready-made warband as a long campaign might leave it, with skills, kit and a hired sword picked at random. */
    Roster veterans(RandomGenerator random) {
        Roster roster = any(RULES.rosters().values(), random);
        Seq<Skill> skills = RULES.skills().reject(skill -> skill.key().equals(LEADER));
        Seq<Skill> wanted = skills.reject(skill -> census.hasSeen("skill", skill.key()));
        return roster.withGames(3)
                .withMembers(roster.members().map(member -> {
                    Member armed = member.carrying(any(RULES.weapons(), random), RULES.weapon("pistol"))
                            .wearing(any(RULES.armours(), random));
                    return List.fill(3, () -> any(wanted.isEmpty() || random.nextBoolean() ? skills : wanted, random))
                            .foldLeft(RULES.mayCarry(roster.band(), armed) ? armed : member, Member::knowing);
                }))
                .plus(Member.recruit("Hireling", any(RULES.hiredSwords(), random)));
    }

    @Override
    void count(Match<?, ?> match) {
        Seq<Member> members = match.state() instanceof SkirmishState skirmish
                ? skirmish.field().fighters().map(Fighter::member)
                : match.state() instanceof CampaignState campaign
                        ? List.of(Side.values())
                                .flatMap(side -> campaign.roster(side).members())
                        : List.empty();
        Seq<String> known = members.flatMap(Member::skills).map(Skill::key);
        abilities.filter(ability -> known.contains(ability.key())).forEach(ability -> ability.weigh(match, census));
    }

    /** A warband must have a leader, so he keeps the title and loses his reach. */
    private static Json without(Json data, String skill) {
        Json skills = data.get("skills").get();
        Json moments = skill.equals(LEADER) ? Json.object().with("leading", 1) : Json.object();
        return data.with("skills", skills.with(skill, skills.get(skill).get().with("at", moments)));
    }
}
