package io.github.hasard.joan.internal.rules.sequence;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.AREAS;
import static io.github.hasard.joan.internal.world.words.Forms.PURSE;
import static io.github.hasard.joan.internal.world.words.Forms.SEAT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** The kinds and fields of the decisions in the order of play. */
public final class Decisions {
    static final Declaration<Purse> SHARE_ORDERS =
            Declaration.of("share-orders", Purse.class).field("orders", it -> it, PURSE.help("Those left to share."));

    static final Declaration<Purse> WAR_COUNCIL = Declaration.of("war-council", Purse.class)
            .field("cost", it -> it, PURSE.help("Empty for the first card, which is free."));

    static final Declaration<PlayerTurn> TURN = Declaration.of("turn", PlayerTurn.class)
            .field("legends", PlayerTurn::legends, Form.whole("Legend cards played in this turn"));

    static final Declaration<World> ACTIVATION = Declaration.of("activation", World.class)
            .field("yetToAct", world -> world.yetToAct().map(Unit::id), UNIT.list());

    static final Declaration<Joining> JOIN_ATTACK = Declaration.of("join-attack", Joining.class)
            .field("attackers", Joining::attackers, UNIT.list())
            .field("target", Joining::target, AREA)
            .field("shot", it -> it.manner() == Fight.Manner.SHOT, Form.flag());

    static final Declaration<Reactions> REACT = Declaration.of("react", Reactions.class)
            .field("toOrderOf", it -> Option.when(it.interruptible(), it.active()), SEAT.orNull());

    static final Declaration<FreeOrder> FREE_ORDER =
            Declaration.of("free-order", FreeOrder.class).field("within", FreeOrder::within, AREAS);

    public static final Kinds ALL =
            Kinds.none().withDecisions(SHARE_ORDERS, WAR_COUNCIL, TURN, ACTIVATION, JOIN_ATTACK, REACT, FREE_ORDER);

    private Decisions() {}
}
