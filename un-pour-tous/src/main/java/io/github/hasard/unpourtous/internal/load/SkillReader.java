package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.internal.rules.cards.Occasion;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Reads the effects that skills have {@code on} the moments of the rules. */
final class SkillReader {
    private SkillReader() {}

    static Seq<Hook<World>> hooks(Node all, Seq<Skill> skills) {
        return skills.flatMap(skill -> all.get(skill.key()).find("on").toArray().flatMap(on -> hooks(skill, on)));
    }

    private static Seq<Hook<World>> hooks(Skill skill, Node on) {
        return Array.of(Occasion.values())
                .flatMap(occasion -> on.find(Names.of(occasion))
                        .map(effect -> occasion.hook(skill, EffectWords.read(effect, EffectWords.ofSkills()))));
    }
}
