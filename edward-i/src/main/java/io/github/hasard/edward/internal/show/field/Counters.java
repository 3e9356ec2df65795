package io.github.hasard.edward.internal.show.field;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Profile;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** How a square, a unit and a general look, each about the origin. */
final class Counters {
    /** The side of the square for which they are drawn. */
    static final int SQUARE = 50;

    /** Where a general's badge lies on his unit, across and down. The unit draws it too, so as not to hide it. */
    static final int BADGE = -17;

    static final double BADGE_SCALE = 0.85;

    private static final Drawing WEDGE = new Ink()
            .polygon(Array.of(new Spot(-13, -16), new Spot(0, -26), new Spot(13, -16)), "solid")
            .drawing();

    private Counters() {}

    static Drawing ground(Ground ground) {
        Ink ink = new Ink();
        return (switch (ground) {
                    case OPEN -> ink;
                    case ROAD -> ink.rect(-13, -25, 26, 50, "room0");
                    case BRIDGE -> square(ink, "sea").rect(-13, -25, 26, 50, "platform");
                    case HILL -> slopes(square(ink, "room0").rect(-25, -25, 50, 50, "wash gold"), 1);
                    case RIDGE -> slopes(square(ink, "room2").rect(-25, -25, 50, 50, "wash dark"), 1);
                    case STEEP -> slopes(square(ink, "room2").rect(-25, -25, 50, 50, "shadow"), 2);
                    case WOOD ->
                        square(ink, "forest")
                                .symbol("tree", -9, -7, 24, "green")
                                .symbol("tree", 10, 9, 24, "green");
                    case BOG -> square(ink, "marsh");
                    case STREAM -> square(square(ink, "sea"), "waves");
                    case POTHOLES ->
                        square(ink, "wash dark")
                                .circle(-12, -12, 4, "solid faint")
                                .circle(11, -9, 4, "solid faint")
                                .circle(-8, 11, 4, "solid faint")
                                .circle(14, 14, 4, "solid faint");
                    case DITCH ->
                        square(ink, "wash dark")
                                .rect(-25, 16, 50, 8, "solid faint")
                                .symbol("stakes", 0, -2, 28, "faint");
                    case HEDGE ->
                        square(ink, "wash green")
                                .symbol("bush", -12, 13, 24, "green")
                                .symbol("bush", 12, 13, 24, "green");
                })
                .drawing();
    }

    private static Ink square(Ink ink, String style) {
        return ink.rect(-25, -25, SQUARE, SQUARE, style);
    }

    private static Ink slopes(Ink ink, int count) {
        for (int i = 0; i < count; i++) {
            double y = 6 + 14 * i - 7 * (count - 1);
            ink.line(new Spot(-13, y), new Spot(0, y - 12), "faint ring thin")
                    .line(new Spot(0, y - 12), new Spot(13, y), "faint ring thin");
        }
        return ink;
    }

    /** Its base with a wedge for its front, its arms, its label, a bar for its figures, and its disorder. */
    static Drawing unit(Field field, Body body) {
        String colour = FieldScene.colour(body.side());
        Ink ink = new Ink();
        for (Facing way : Grid.FACINGS) {
            if (way == body.facing() || body.isSchiltron()) {
                ink.styled(
                        new Ink().turned(WEDGE, Spot.ORIGIN, 90 * way.ordinal()).drawing(), colour);
            }
        }
        base(ink, body.side(), 17.5)
                .symbol(arms(body), 0, -7.5, 18, "white")
                .text(0, 10, 11, "white bold mid", body.id().label())
                .rect(-11, 12, 22, 3, "shadow")
                .rect(
                        -11,
                        12,
                        22.0
                                * Math.max(0, body.figures() - body.taken())
                                / body.type().fullFigures(),
                        3,
                        "white solid");
        if (field.generalOf(body).escort() == body.index()) {
            ink.inset(general(field.generalOf(body)), BADGE, BADGE, BADGE_SCALE);
        }
        if (body.disorder() > 0) {
            ink.add(disorder(17, -17, body.disorder()));
        }
        if (body.isDefending()) {
            ink.symbol("shield", 18, 17, 14, "dark chip");
        }
        return field.heroes(body) > 0
                ? ink.symbol("star", -18, 17, 14, "gold chip").drawing()
                : ink.drawing();
    }

    static Drawing icon(Body body) {
        return base(new Ink(), body.side(), 10)
                .symbol(arms(body), 0, 0, 14, "white")
                .drawing();
    }

    static Drawing general(General general) {
        String colour = FieldScene.colour(general.id().side());
        return new Ink()
                .circle(0, 0, 10, colour + " hollow")
                .symbol(general.id().command() == 0 ? "crown" : "flag", 0, 0, 14, colour)
                .drawing();
    }

    static Seq<Scene.Entry> legend() {
        return Array.of(
                Scene.Entry.of(
                        new Ink()
                                .styled(new Ink().inset(WEDGE, 0, 21, 1).drawing(), "dark")
                                .drawing(),
                        "Front; all round for a schiltron"),
                Scene.Entry.of(
                        new Ink()
                                .rect(-11, -11, 22, 22, "plain")
                                .rect(-11, -11, 22, 22, "wash green")
                                .drawing(),
                        "The middle ground"),
                Scene.Entry.of(disorder(0, 0, 1), "Disorder"),
                Scene.Entry.of(new Ink().symbol("shield", 0, 0, 14, "dark chip").drawing(), "Defending"),
                Scene.Entry.of(new Ink().symbol("star", 0, 0, 14, "gold chip").drawing(), "Hero"),
                Scene.Entry.of(
                        new Ink()
                                .line(new Spot(-10, 0), new Spot(10, 0), "dark ring")
                                .drawing(),
                        "Charge"),
                Scene.Entry.of(
                        new Ink()
                                .line(new Spot(-10, 0), new Spot(10, 0), "dark ring thin")
                                .drawing(),
                        "Move"),
                Scene.Entry.of(
                        new Ink()
                                .line(new Spot(-10, 0), new Spot(10, 0), "dark ring thin dashed")
                                .drawing(),
                        "Shot"));
    }

    private static Drawing disorder(double x, double y, int count) {
        return new Ink()
                .circle(x, y, 7.5, "glow")
                .text(x, y + 4, 12, "dark bold mid", String.valueOf(count))
                .drawing();
    }

    private static Ink base(Ink ink, Side side, double half) {
        String style = FieldScene.colour(side) + " counter";
        return side == Side.EDWARD
                ? ink.rect(-half, -half, 2 * half, 2 * half, style)
                : ink.circle(0, 0, half * 1.1, style);
    }

    private static String arms(Body body) {
        Profile type = body.type();
        if (type.isEngine() || type.isMounted()) {
            return type.isEngine() ? "engine" : "horse";
        }
        if (type.missile().archers()) {
            return type.missile().word().contains("cross") ? "crossbow" : "bow";
        }
        return type.has(FieldFigures.Arm.PIKES) ? "pike" : type.shoots() ? "person" : "sword";
    }
}
