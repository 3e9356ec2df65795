package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.unpourtous.internal.rules.campaign.MemberEffects;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;

/** The words in which data gives effects and conditions. */
final class EffectWords {
    private static final int MOST = 20;

    private EffectWords() {}

    /** An effect, unless it is too large. */
    static <W> Effect<W> read(Node node, Vocabulary<W> words) {
        return Limits.EFFECT.allows(node, values(node.json())) ? words.read(node) : Effect.nothing();
    }

    private static long values(Json json) {
        return 1
                + json.items()
                        .appendAll(json.entries().map(Tuple2::_2))
                        .foldLeft(0L, (sum, part) -> sum + values(part));
    }

    /** The words of the injury tables, which are about the member at hand. */
    static Vocabulary<Ledger> ofInjuries(Seq<Skill> skills, Seq<String> injuries) {
        return Vocabulary.<Ledger>basic()
                .effect("remove", node -> MemberEffects.Loss.OF_THE_MAN)
                .effect("lose-kit", node -> MemberEffects.Loss.OF_HIS_KIT)
                .effect(
                        "worsen",
                        node -> new MemberEffects.Change(node.get("figure").constant(Characteristic.class), -1))
                .effect(
                        "gain",
                        node -> node.get("skill")
                                .oneOf("skill", skills, Skill::key)
                                .<Effect<Ledger>>map(MemberEffects.Gain::new)
                                .getOrElse(Effect.nothing()))
                .effect(
                        "experience",
                        node -> new MemberEffects.Experience(node.get("points").whole(0, MOST)))
                .effect(
                        "miss",
                        node -> Effect.roll(
                                "Games to miss", node.get("games").dice(0, MOST), MemberEffects.Counted.MISS))
                .condition(
                        "suffered-twice",
                        node -> new MemberEffects.SufferedTwice(node.get("injury")
                                .oneOf("injury", injuries, name -> name)
                                .getOrElse("?")))
                .chooser("owner", MemberEffects.Owner.OF_THE_WARBAND);
    }

    static Vocabulary<Ledger> withFurtherInjuries(Vocabulary<Ledger> words) {
        return words.effect(
                "injure-again",
                node -> Effect.roll("Further injuries", node.get("times").dice(0, MOST), MemberEffects.Counted.INJURE));
    }

    /** For a row that may itself come up as a further injury, and so could lead back to itself without end. */
    static Vocabulary<Ledger> withoutFurtherInjuries(Vocabulary<Ledger> words) {
        return words.effect("injure-again", node -> {
            node.problem("Only a row that is \"first-roll-only\" may injure again, or the injuries might never end.");
            node.abandon();
            return Effect.nothing();
        });
    }
}
