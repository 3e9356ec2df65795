package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.INCHES;
import static io.github.hasard.unpourtous.internal.world.Forms.POINT;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.table.Crossing;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A table in the form of its file, with what now lies about on it. */
public record TableJson(Table table, Seq<Litter> litter) {
    private static final Form<Feature> FEATURE = Form.object("Feature", Feature.class)
            .field("name", Feature::name, TEXT)
            .field("terrain", Feature::terrain, Form.constant(Terrain.class))
            .field("corners", feature -> feature.shape().corners(), POINT.list())
            .field("height", Feature::height, INCHES)
            .fieldIfAny(
                    "cover",
                    feature -> Option.when(feature.cover() > 0, feature.cover()),
                    Forms.PIPS.help("What a shot needs to pass it."))
            .fieldIfAny("climbable", feature -> Option.when(feature.climbable(), true), Form.flag())
            .fieldIfAny(
                    "rises",
                    feature -> Option.when(feature.terrain() == Terrain.STAIRS, feature.rises()),
                    Form.constant(Heading.class));

    private static final Form<Crossing> SPRING = Form.object("Spring", Crossing.class)
            .field("name", Crossing::name, TEXT)
            .field("from", Crossing::from, POINT)
            .field("to", Crossing::to, POINT);

    static final Form<Litter> LITTER = Form.object("Litter", Litter.class)
            .field("weapon", Litter::weapon, Forms.KEY)
            .field("at", Litter::at, POINT);

    static final Form<TableJson> FORM = Form.object("Table", TableJson.class)
            .field("name", it -> it.table.name(), TEXT)
            .field("width", it -> it.table.width(), INCHES)
            .field("depth", it -> it.table.depth(), INCHES)
            .field(
                    "zones",
                    it -> Array.of(Side.values())
                            .map(side -> it.table.zone(side).corners()),
                    POINT.list().list().help("The corners of where each side deploys."))
            .field("features", it -> it.table.features(), FEATURE.list())
            .field("springs", it -> it.table.springs(), SPRING.list())
            .field("litter", TableJson::litter, LITTER.list());

    public static Json of(Table table) {
        return FORM.write(new TableJson(table, table.litter()));
    }
}
