package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Regions;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The paths of his own that a moving fighter may be given. The straight walk comes first. */
record PathTemplates(PathJudge mover) {
    Seq<Template> walks() {
        Template.Blank to = within("to", mover.allowance);
        return Array.of(of("move", "move {to}", to), of("move", "move {via} {to}", within("via", mover.allowance), to));
    }

    /** The walks, lying down after one, charges, and each feat that has terrain for it near enough. */
    Seq<Template> all() {
        int half = mover.allowance - mover.fighter.pace() / 2;
        Seq<Fighter> targets = Loops.those(
                mover.field.enemiesWithin(mover.allowance + Battlefield.TOUCH, mover.fighter),
                enemy -> mover.mayCharge(enemy) == null);
        return walks().appendAll(Option.when(half > 0, () -> of("go-to-ground", "lie-down {to}", within("to", half))))
                .appendAll(targets.map(this::charge))
                .appendAll(Array.of(Feat.values()).filter(this::isAtHand).map(this::feat));
    }

    private Template charge(Fighter target) {
        return new Template(
                "charge",
                "charge " + target.id() + " {via} {to}",
                Array.of(mover.fighter.id().text(), target.id().text()),
                Array.of(
                        within("via", mover.allowance),
                        Regions.ring("to", target.at(), mover.base, mover.base + Battlefield.TOUCH)));
    }

    private Template feat(Feat feat) {
        return of(feat.key(), feat.key() + " {from} {to}", within("from", mover.allowance), within("to", reach(feat)));
    }

    /** A climb costs its height, and not the step across that it ends with. */
    private int reach(Feat feat) {
        return mover.allowance + (feat == Feat.CLIMB ? mover.base + Inches.ONE : 0);
    }

    private boolean isAtHand(Feat feat) {
        Point here = mover.fighter.at();
        int near = reach(feat) + mover.base;
        Seq<Feature> features =
                mover.table.features().filter(feature -> feature.shape().overlaps(here, near));
        return switch (feat) {
            case PASS_OVER ->
                features.exists(feature -> feature.terrain() != Terrain.WALL && feature.terrain() != Terrain.DIFFICULT);
            case CLIMB -> features.exists(Feature::climbable);
            case SPRING ->
                mover.table
                        .springs()
                        .exists(spring -> here.isWithin(near, spring.from()) && here.isWithin(near, spring.to()));
        };
    }

    private Template.Blank within(String name, int distance) {
        return Regions.disc(name, mover.table, mover.fighter.at(), distance);
    }

    private Template of(String kind, String pattern, Template.Blank... blanks) {
        return new Template(kind, pattern, Array.of(mover.fighter.id().text()), Array.of(blanks));
    }
}
