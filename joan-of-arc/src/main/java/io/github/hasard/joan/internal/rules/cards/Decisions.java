package io.github.hasard.joan.internal.rules.cards;

import static io.github.hasard.joan.internal.world.words.Forms.ORDER;
import static io.github.hasard.joan.internal.world.words.Forms.PURSE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kinds and fields of the decisions that powers and cards give. */
public final class Decisions {
    static final Declaration<Occasion> USE_POWER = Declaration.of("use-power", Occasion.class)
            .field("unit", Occasion::unit, UNIT)
            .field("power", it -> it.power().name(), TEXT)
            .field("cost", it -> it.power().cost(), PURSE);

    static final Declaration<Aiming> TARGET = Declaration.of("target", Aiming.class)
            .field("unit", Aiming::self, UNIT.orNull().help("Whose power it is, if it is a power."))
            .field("effect", it -> it.effect().describe(), TEXT);

    static final Declaration<StockEffects.ChangeOrder> CHANGE_ORDER = Declaration.of(
                    "change-order", StockEffects.ChangeOrder.class)
            .field("from", StockEffects.ChangeOrder::from, ORDER.orNull())
            .field("to", StockEffects.ChangeOrder::to, ORDER.orNull());

    static final Declaration<StockEffects.PickLegend> PICK_LEGEND =
            Declaration.of("pick-legend", StockEffects.PickLegend.class);

    public static final Kinds ALL = Kinds.none().withDecisions(USE_POWER, TARGET, CHANGE_ORDER, PICK_LEGEND);

    private Decisions() {}
}
