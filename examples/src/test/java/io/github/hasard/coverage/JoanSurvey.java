package io.github.hasard.coverage;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.UnitEvent;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.HashSet;
import java.util.Set;

final class JoanSurvey extends Survey {
    /** Denies a skill to those who never had it. It takes a trait's place, as dice are grouped by who has any trait. */
    private static final Json INERT =
            Json.object().with("rule", "deny").with("skill", Skill.SUNDER).with("only", "peasants");

    private final Json data = JoanOfArc.scenario().data().json();
    private final Seq<Ability> abilities;

    JoanSurvey() {
        super(JoanOfArc.class);
        Seq<Json> cards = table(data, "cards").map(Tuple2::_2);
        Seq<String> skills = List.of(Skill.values()).map(Names::of);
        Seq<String> traits = cards.flatMap(card -> keys(card, "traits")).distinct();
        census.exist("skill", skills);
        census.exist("trait", traits);
        census.exist("power", cards.flatMap(card -> keys(card, "powers")));
        census.exist("unit card", keys(data, "cards"));
        census.exist("round card", keys(data, "roundCards"));
        census.exist("council card", keys(data, "warCouncilCards"));
        census.exist("legend card", keys(data, "legendCards"));
        abilities = skills.map(skill -> new Ability("skill", skill, json -> withoutSkill(json, skill)))
                .appendAll(traits.map(trait -> new Ability("trait", trait, json -> withoutTrait(json, trait))));
    }

    @Override
    void count(Match<?, ?> match) {
        match.events().forEach(this::count);
        if (!(match.state() instanceof BattleState)) {
            return;
        }
        Set<String> fielded = new HashSet<>();
        match.history()
                .forEach(ply -> ((BattleState) ply.transition().state()).units().forEach(unit -> {
                    if (unit.status() == Status.STANDING) {
                        fielded.add(unit.card().key());
                    }
                }));
        fielded.forEach(card -> census.saw("unit card", card));
        String inPlay = table(data, "cards")
                .filter(card -> fielded.contains(card._1))
                .map(Tuple2::_2)
                .appendAll(match.game().data().json().get("scenario"))
                .mkString();
        abilities
                .filter(ability -> inPlay.contains('"' + ability.key() + '"'))
                .forEach(ability -> ability.weigh(match, census));
    }

    /** A card and all that is on it, as the census names them. */
    Seq<String> on(String key) {
        Json card = data.get("cards").get().get(key).get();
        return card.get("skills")
                .toList()
                .flatMap(Json::items)
                .flatMap(Json::text)
                .map(skill -> "skill " + skill)
                .appendAll(keys(card, "traits").map(trait -> "trait " + trait))
                .appendAll(keys(card, "powers").map(power -> "power " + power))
                .append("unit card " + key);
    }

    private void count(Event event) {
        if (event instanceof RoundEvent.RoundBegan began) {
            census.saw("round card", began.card());
        } else if (event instanceof RoundEvent.CouncilTaken taken) {
            census.saw("council card", taken.card());
        } else if (event instanceof RoundEvent.LegendPlayed played) {
            census.saw("legend card", played.card().name());
        } else if (event instanceof UnitEvent.AbilityUsed used) {
            census.saw("power", used.ability());
        }
    }

    private static Json withoutSkill(Json json, String skill) {
        if (json.isArray()) {
            return Json.of(json.items().remove(Json.of(skill)).map(item -> withoutSkill(item, skill)));
        } else if (json.get("skill").contains(Json.of(skill))) {
            return INERT;
        }
        return json.isObject()
                ? Json.of(LinkedHashMap.ofEntries(json.entries()).mapValues(value -> withoutSkill(value, skill)))
                : json;
    }

    private static Json withoutTrait(Json data, String trait) {
        return data.with(
                "cards",
                LinkedHashMap.ofEntries(table(data, "cards"))
                        .mapValues(card -> keys(card, "traits").contains(trait)
                                ? card.with("traits", card.get("traits").get().with(trait, INERT))
                                : card));
    }
}
