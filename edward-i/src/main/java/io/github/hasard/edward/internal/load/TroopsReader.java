package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Protection;
import io.github.hasard.edward.army.Training;
import io.github.hasard.edward.army.Troops;
import io.vavr.collection.List;
import io.vavr.collection.Map;

/** Reads troop types: by name, as a full profile, or as a known type with some things changed. */
record TroopsReader(Map<String, Troops> known) {

    private static final Troops UNKNOWN = Troops.builder()
            .name("?")
            .kind(Kind.FOOT)
            .figures(1)
            .protection(Protection.UI)
            .morale(Morale.WARRIOR)
            .training(Training.IRREGULAR)
            .weapons("?")
            .nationality(Nationality.OTHER)
            .points(1)
            .build();

    /** The data's own table of types, each with a cost. */
    static TroopsReader table(Node types, Node costs) {
        // Each name is looked up among all the others, so too long a table is not read at all.
        return new TroopsReader(Limits.TROOP_TYPES
                .on(types)
                .map((name, node) ->
                        profile(node, name).withPoints(costs.get(name).whole(1, 1000))));
    }

    Troops read(Node node) {
        if (!node.json().isObject()) {
            return named(node);
        }
        Troops troops = node.find("like")
                .map(this::named)
                .map(like -> changed(node, like).withName(node.or("name", like.name(), Node::line)))
                .getOrElse(() -> profile(node, node.get("name").line()));
        return troops.withPoints(node.or("points", troops.points(), points -> points.whole(0, 1000)));
    }

    /** The type that an army list's key names. */
    Troops listed(String name, Node line) {
        return Names.find(name, known.values(), Troops::name)
                .onEmpty(() -> line.problem(Names.unknown("troop type", name, known.keySet())))
                .getOrElse(UNKNOWN);
    }

    private Troops named(Node node) {
        return node.oneOf("troop type", known.values(), Troops::name).getOrElse(UNKNOWN);
    }

    private static Troops profile(Node node, String name) {
        List.of("kind", "figures", "protection", "morale", "training", "weapons", "nationality")
                .forEach(key -> {
                    var unused = node.get(key);
                });
        return changed(node, UNKNOWN.withPoints(0)).withName(name);
    }

    private static Troops changed(Node node, Troops base) {
        return base.withKind(node.or("kind", base.kind(), kind -> kind.constant(Kind.class)))
                .withFigures(node.or("figures", base.figures(), figures -> figures.whole(1, 12)))
                .withProtection(node.or("protection", base.protection(), code -> code.constant(Protection.class)))
                .withMorale(node.or("morale", base.morale(), morale -> morale.constant(Morale.class)))
                .withTraining(node.or("training", base.training(), training -> training.constant(Training.class)))
                .withWeapons(node.or("weapons", base.weapons(), Node::line))
                .withNationality(
                        node.or("nationality", base.nationality(), nation -> nation.constant(Nationality.class)));
    }
}
