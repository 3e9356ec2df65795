package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.unpourtous.internal.rules.campaign.MemberEffects;
import io.github.hasard.unpourtous.internal.rules.cards.Circumstances;
import io.github.hasard.unpourtous.internal.rules.cards.Count;
import io.github.hasard.unpourtous.internal.rules.cards.Counter;
import io.github.hasard.unpourtous.internal.rules.cards.FighterEffects;
import io.github.hasard.unpourtous.internal.rules.cards.Player;
import io.github.hasard.unpourtous.internal.rules.cards.Whom;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The words in which data gives effects and conditions. */
final class EffectWords {
    private static final int MOST = 20;
    private static final int MOST_COUNTED = 1000;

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

    /** The words of skills. Each is about the skill's holder, unless its {@code who} is {@code other}. */
    static Vocabulary<World> ofSkills() {
        return Array.of(FighterEffects.Harm.values())
                .foldLeft(
                        Vocabulary.<World>basic(),
                        (words, harm) ->
                                words.effect(Names.of(harm), node -> new FighterEffects.Suffer(whom(node), harm)))
                .effect(
                        "hit",
                        node -> new FighterEffects.Strike(
                                Whom.Role.HOLDER,
                                whom(node),
                                node.get("strength").whole(1, FighterEffects.MOST)))
                .effect(
                        "pluck-test",
                        node -> new FighterEffects.TestPluck(whom(node), outcome(node, "pass"), outcome(node, "fail")))
                .effect(
                        "regain",
                        node -> new FighterEffects.Regain(
                                whom(node),
                                node.get("figure")
                                        .oneOf("figure", FighterEffects.Regain.FIGURES, Characteristic::key)
                                        .getOrElse(Characteristic.WOUNDS),
                                node.or("points", 1, points -> points.whole(1, FighterEffects.MOST))))
                .effect("count", node -> new Count(counter(node), node.get("by").whole(-MOST_COUNTED, MOST_COUNTED)))
                .condition("terrain", node -> new Circumstances.In<>(whom(node), pieces(node)))
                .condition("near", node -> new Circumstances.Near<>(whom(node), pieces(node), distance(node)))
                .condition(
                        "within", node -> new Circumstances.Within<>(Whom.Role.HOLDER, Whom.Role.OTHER, distance(node)))
                .condition(
                        "status",
                        node -> new Circumstances.HasStatus<>(
                                whom(node), node.get("status").constant(Status.class)))
                .condition("engaged", node -> new Circumstances.IsEngaged<>(whom(node)))
                .condition(
                        "counter",
                        node -> new Circumstances.CounterReaches<>(
                                counter(node), node.get("at-least").whole(-MOST_COUNTED, MOST_COUNTED)))
                .chooser("owner", Player.OWNER)
                .chooser("enemy", Player.ENEMY);
    }

    private static Whom whom(Node node) {
        return node.or("who", Whom.Role.HOLDER, who -> who.constant(Whom.Role.class));
    }

    private static Effect<World> outcome(Node test, String key) {
        return test.or(key, Effect.nothing(), node -> ofSkills().read(node));
    }

    private static Counter counter(Node node) {
        return new Counter(Labels.name(node.get("key")), Option.some(whom(node)));
    }

    private static Circumstances.Pieces pieces(Node node) {
        Option<Node> name = node.find("name");
        node.require(name.isEmpty() || node.find("terrain").isEmpty(), "Give a kind of terrain or a name, not both.");
        return name.isDefined()
                ? new Circumstances.Called(Labels.name(name.get()))
                : new Circumstances.OfKind(node.get("terrain").constant(Terrain.class));
    }

    private static int distance(Node node) {
        return node.get("inches").scaled(2, 0, Inches.LONGEST);
    }
}
