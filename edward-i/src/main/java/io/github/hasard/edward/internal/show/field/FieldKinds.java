package io.github.hasard.edward.internal.show.field;

import static io.github.hasard.edward.internal.world.field.FieldWords.*;

import io.github.hasard.data.Form;
import io.github.hasard.edward.field.FieldEvent.*;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.FightEvent.Attack;
import io.github.hasard.edward.field.FightEvent.Removed;
import io.github.hasard.edward.field.FightEvent.Shot;
import io.github.hasard.edward.field.FightEvent.Struck;
import io.github.hasard.edward.field.FightEvent.Tested;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.internal.rules.field.orders.GiveOrders;
import io.github.hasard.edward.internal.rules.field.setup.Commands;
import io.github.hasard.edward.internal.rules.field.setup.Deploy;
import io.github.hasard.edward.internal.rules.field.setup.Laying;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kinds of the battle's decisions, moves and events. */
public final class FieldKinds {
    private static final Form<FieldMove.Lay> LAY = Form.object("", FieldMove.Lay.class)
            .field("ground", FieldMove.Lay::ground, GROUND)
            .field("from", FieldMove.Lay::from, SQUARE)
            .field("to", FieldMove.Lay::to, SQUARE);

    private static final Form<Attack> ATTACK = Form.object("", Attack.class)
            .field("unit", Attack::unit, UNIT)
            .field("target", Attack::target, UNIT)
            .field("faces", Attack::faces, Form.text().list())
            .field("needs", Attack::needs, FACE)
            .field("modifiers", Attack::modifiers, FieldForms.MODIFIER.list())
            .field("hits", Attack::hits, Form.whole("hits"))
            .field("left", Attack::left, FIGURES);

    public static final Kinds ALL = Kinds.none()
            .withDecisions(
                    Laying.DECISION,
                    Deploy.DECISION,
                    Commands.Join.DECISION,
                    Commands.MarkEntry.DECISION,
                    Commands.Call.DECISION,
                    GiveOrders.CHOOSING,
                    GiveOrders.ORDERING)
            .plus(moves())
            .plus(ofSettingUp())
            .plus(ofMoving())
            .plus(ofFighting());

    private FieldKinds() {}

    private static Kinds moves() {
        return Kinds.none()
                .withMoves(
                        Declaration.of("lay", FieldMove.Lay.class).with(form -> form.fieldsOf(it -> it, LAY)),
                        Declaration.of("deploy", FieldMove.Deploy.class)
                                .field("unit", FieldMove.Deploy::unit, UNIT)
                                .field("square", FieldMove.Deploy::square, SQUARE),
                        Declaration.of("line-up", FieldMove.LineUp.class),
                        Declaration.of("mark", FieldMove.Mark.class).field("square", FieldMove.Mark::square, SQUARE),
                        Declaration.of("ride", FieldMove.Ride.class).field("unit", FieldMove.Ride::unit, UNIT),
                        Declaration.of("order", FieldMove.Select.class).field("unit", FieldMove.Select::unit, UNIT),
                        Declaration.of("orders-done", FieldMove.Done.class),
                        order("move", Order.Go.class)
                                .field("to", Order.Go::to, SQUARE)
                                .field("facing", Order.Go::facing, FACING),
                        order("retire", Order.Retire.class)
                                .field("to", Order.Retire::to, SQUARE)
                                .field("facing", Order.Retire::facing, FACING),
                        order("charge", Order.Charge.class).field("target", Order.Charge::target, UNIT),
                        order("hold", Order.Hold.class).field("target", Order.Hold::target, UNIT),
                        order("defend", Order.Defend.class),
                        order("recover", Order.Recover.class));
    }

    private static <O extends Order> Declaration<O> order(String kind, Class<O> type) {
        return Declaration.of(kind, type).field("unit", Order::unit, UNIT);
    }

    private static Kinds ofSettingUp() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("ground-laid", GroundLaid.class)
                                .field("side", GroundLaid::side, Forms.SIDE)
                                .with(form -> form.fieldsOf(GroundLaid::piece, LAY))
                                .field("squares", GroundLaid::squares, SQUARE.list())
                                .field("moved", GroundLaid::moved, Form.flag()),
                        Declaration.of("deployed", Deployed.class)
                                .field("unit", Deployed::unit, UNIT)
                                .field("square", Deployed::square, SQUARE)
                                .field("facing", Deployed::facing, FACING)
                                .field("turn", Deployed::turn, Forms.TURN)
                                .field("weary", Deployed::weary, Form.flag()),
                        Declaration.of("entry-marked", EntryMarked.class)
                                .field("general", EntryMarked::general, GENERAL)
                                .field("square", EntryMarked::square, SQUARE),
                        Declaration.of("general-joined", GeneralJoined.class)
                                .field("general", GeneralJoined::general, GENERAL)
                                .field("unit", GeneralJoined::unit, UNIT),
                        Declaration.of("turn-began", TurnBegan.class)
                                .field("turn", TurnBegan::turn, Forms.TURN)
                                .field("edwardsLoss", TurnBegan::edwardsLoss, PERCENT)
                                .field("opponentsLoss", TurnBegan::opponentsLoss, PERCENT),
                        Declaration.of("blessed", Blessed.class)
                                .field("side", Blessed::side, Forms.SIDE)
                                .field("blessings", Blessed::blessings, Form.whole("blessings")),
                        Declaration.of("reserve-rolled", ReserveRolled.class)
                                .field("general", ReserveRolled::general, GENERAL)
                                .field("face", ReserveRolled::face, FACE)
                                .field("needs", ReserveRolled::needs, FACE),
                        Declaration.of("command-called", CommandCalled.class)
                                .field("general", CommandCalled::general, GENERAL));
    }

    private static Kinds ofMoving() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("order-given", OrderGiven.class)
                                .field("order", OrderGiven::order, FieldForms.ORDER),
                        Declaration.of("orders-revealed", OrdersRevealed.class)
                                .field("side", OrdersRevealed::side, Forms.SIDE)
                                .field("orders", OrdersRevealed::orders, FieldForms.ORDER.list()),
                        Declaration.of("initiative-won", InitiativeWon.class)
                                .field("side", InitiativeWon::side, Forms.SIDE)
                                .field("edwardsTotal", InitiativeWon::edwardsTotal, Forms.TOTAL)
                                .field("opponentsTotal", InitiativeWon::opponentsTotal, Forms.TOTAL),
                        Declaration.of("moved", Moved.class)
                                .field("unit", Moved::unit, UNIT)
                                .field("from", Moved::from, SQUARE)
                                .field("to", Moved::to, SQUARE)
                                .field("facing", Moved::facing, FACING)
                                .field("retiring", Moved::retiring, Form.flag()),
                        Declaration.of("charged", Charged.class)
                                .field("unit", Charged::unit, UNIT)
                                .field("target", Charged::target, UNIT)
                                .field("to", Charged::to, SQUARE)
                                .field("facing", Charged::facing, FACING)
                                .field("home", Charged::home, Form.flag().help("Whether it reached its target."))
                                .field("ordered", Charged::ordered, Form.flag()),
                        Declaration.of("order-lost", OrderLost.class)
                                .field("unit", OrderLost::unit, UNIT)
                                .field("headOn", OrderLost::headOn, Form.flag()),
                        Declaration.of("disordered", Disordered.class)
                                .field("unit", Disordered::unit, UNIT)
                                .field("cause", Disordered::cause, Form.constant(Disordered.Cause.class))
                                .field("disorder", Disordered::disorder, DISORDER),
                        Declaration.of("recovered", Recovered.class)
                                .field("unit", Recovered::unit, UNIT)
                                .field("disorder", Recovered::disorder, DISORDER),
                        Declaration.of("middle-held", MiddleHeld.class)
                                .field("side", MiddleHeld::side, Forms.SIDE)
                                .field("points", MiddleHeld::points, Forms.POINTS),
                        Declaration.of("camp-sacked", CampSacked.class)
                                .field("unit", CampSacked::unit, UNIT)
                                .field("square", CampSacked::square, SQUARE)
                                .field("points", CampSacked::points, Forms.POINTS));
    }

    private static Kinds ofFighting() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("shot", Shot.class)
                                .with(form -> form.fieldsOf(Shot::attack, ATTACK))
                                .field("supplied", Shot::supplied, Form.flag()),
                        Declaration.of("struck", Struck.class).with(form -> form.fieldsOf(Struck::attack, ATTACK)),
                        Declaration.of("morale-tested", Tested.class)
                                .field("unit", Tested::unit, UNIT)
                                .field("cause", Tested::cause, Form.constant(Tested.Cause.class))
                                .field("face", Tested::face, FACE)
                                .field("needs", Tested::needs, FACE)
                                .field("modifiers", Tested::modifiers, FieldForms.MODIFIER.list())
                                .field("gained", Tested::gained, DISORDER)
                                .field("disorder", Tested::disorder, DISORDER)
                                .field(
                                        "blessed",
                                        Tested::blessed,
                                        Form.flag()
                                                .help("If so the face does not count, and the test is rolled again.")),
                        Declaration.of("unit-removed", Removed.class)
                                .field("unit", Removed::unit, UNIT)
                                .field("square", Removed::square, SQUARE)
                                .field("figures", Removed::figures, FIGURES),
                        Declaration.of("general-shaken", GeneralShaken.class)
                                .field("general", GeneralShaken::general, GENERAL)
                                .field("quality", GeneralShaken::quality, Forms.QUALITY));
    }
}
