package io.github.hasard.edward.internal.show.field;

import static io.github.hasard.edward.internal.world.field.FieldWords.*;

import io.github.hasard.data.Form;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Modifier;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.fighting.Attack;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.show.ViewForm;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/** The JSON of a view of the battle. */
public final class FieldForms {
    static final Form<Modifier> MODIFIER = Form.object("Modifier", Modifier.class)
            .field("reason", Modifier::reason, Form.constant(Modifier.Reason.class))
            .field("by", Modifier::by, Forms.MODIFIER);

    static final Form<Order> ORDER = Form.object("Order", Order.class)
            .field("kind", FieldForms::kind, Form.oneOf("move", "retire", "charge", "hold", "defend", "recover"))
            .field("unit", Order::unit, UNIT)
            .fieldIfAny("target", FieldForms::target, UNIT)
            .fieldIfAny("to", order -> going(order).map(Order.Go::to), SQUARE)
            .fieldIfAny("facing", order -> going(order).map(Order.Go::facing), FACING);

    private record Placed(Field field, Body body) {}

    private record Leading(FieldSight sight, General general) {}

    private record Siding(Field field, Side side) {
        Host host() {
            return field.host(side);
        }
    }

    private record Rolling(UnitId unit, Option<UnitId> target, String kind, int dice, int needs) {}

    private static final Form<Placed> PLACED = Form.object("FieldUnit", Placed.class)
            .field("id", it -> it.body().id(), UNIT)
            .field("side", it -> it.body().side(), Forms.SIDE)
            .field("general", it -> it.body().general(), GENERAL)
            .field("troops", it -> it.body().id().troops(), Form.text())
            .field("status", it -> it.body().status(), Form.constant(FieldUnit.Status.class))
            .field("square", it -> it.body().square(), SQUARE.orNull())
            .field("facing", it -> it.body().facing(), FACING)
            .field("figures", it -> it.body().figures(), FIGURES)
            .field("stands", it -> it.body().stands(), Forms.STANDS)
            .field("disorder", it -> it.body().disorder(), DISORDER)
            .field(
                    "hitsTaken",
                    it -> it.body().taken(),
                    Form.whole("hits").help("In this step, and not yet off its figures."))
            .field("armour", it -> it.body().type().armour(), Form.whole("total that a die must reach"))
            .field("speed", it -> it.body().type().speed(), SQUARES)
            .field("range", it -> Shooting.range(it.field(), it.body()), SQUARES)
            .field(
                    "tags",
                    it -> UnitWords.tags(it.field(), it.body()),
                    Form.oneOf(UnitWords.TAGS.toJavaArray(String[]::new)).list());

    private static final Form<Leading> LEADING = Form.object("FieldGeneral", Leading.class)
            .field("id", it -> it.general().id(), GENERAL)
            .field("side", it -> it.general().id().side(), Forms.SIDE)
            .field("name", it -> it.general().id().name(), Form.text())
            .field("quality", it -> it.general().quality(), Forms.QUALITY)
            .field("with", it -> it.sight().world().escort(it.general().id()), UNIT.orNull())
            .field(
                    "due",
                    it -> Option.when(
                            it.general().due() != General.NOT_YET, it.general().due()),
                    Forms.TURN.orNull())
            .field("marker", it -> square(it.general().marker()), SQUARE.orNull())
            .field(
                    "ordersLeft",
                    it -> it.sight().ordersLeft(it.general()),
                    Form.whole("orders").orNull());

    private static final Form<Siding> SIDING = Form.object("FieldSide", Siding.class)
            .field("side", Siding::side, Forms.SIDE)
            .field("loss", it -> it.field().loss(it.side()), PERCENT)
            .field("supply", it -> it.host().supply(), Forms.CAPACITY)
            .field("blessings", it -> it.host().blessings(), Form.whole("blessings"))
            .field("camp", it -> square(it.host().camp()), SQUARE.orNull())
            .field("entry", it -> it.host().entry(), Forms.ENTRY_POINT.orNull())
            .field(
                    "orders",
                    it -> it.field().orders(it.side()),
                    ORDER.list().help("Empty while they are another's secret."));

    private static final Form<Rolling> ROLLING = Form.object("FieldRoll", Rolling.class)
            .field("kind", Rolling::kind, Form.oneOf("volley", "blow", "morale"))
            .field("unit", Rolling::unit, UNIT)
            .field("target", Rolling::target, UNIT.orNull())
            .field("dice", Rolling::dice, Form.whole("ten-sided dice"))
            .field("needs", Rolling::needs, FACE);

    /** The field alone, for a game that nests the battle. */
    public static final Form<FieldSight> FIELD = Form.object("Battlefield", FieldSight.class)
            .field("turn", it -> it.world().turn(), Forms.TURN.help("0 while the field is set up."))
            .field("phase", it -> it.world().phase(), Form.constant(Phase.class))
            .field("columns", it -> it.world().columns(), SQUARES)
            .field("rows", it -> it.world().rows(), SQUARES)
            .field("ground", it -> ground(it.world()), GROUND.table().help("By square, for all that are not open."))
            .field("sides", it -> Array.of(Side.values()).map(side -> new Siding(it.world(), side)), SIDING.list())
            .field("generals", it -> it.world().generals().map(general -> new Leading(it, general)), LEADING.list())
            .field("units", it -> it.world().bodies().all().map(body -> new Placed(it.world(), body)), PLACED.list())
            .field("action", FieldForms::rolling, ROLLING.orNull());

    public static final Form<FieldView> VIEW = Form.object("FieldView", FieldView.class)
            .field("seat", FieldView::seat, Form.text())
            .field("battle", FieldView::battle, Forms.BATTLE)
            .field(
                    "event",
                    view -> view instanceof CardSight sight ? Option.some(sight.event()) : Option.none(),
                    ViewForm.FORM.orNull())
            .field(
                    "field",
                    view -> view instanceof FieldSight sight ? Option.some(sight) : Option.none(),
                    FIELD.orNull());

    private FieldForms() {}

    static String kind(Order order) {
        return order.text().substring(0, order.text().indexOf(' '));
    }

    static Option<UnitId> target(Order order) {
        if (order instanceof Order.Charge charge) {
            return Option.some(charge.target());
        }
        return order instanceof Order.Hold hold ? Option.some(hold.target()) : Option.none();
    }

    /** An order to move or to retire, as a move. */
    static Option<Order.Go> going(Order order) {
        if (order instanceof Order.Retire retire) {
            return Option.some(new Order.Go(retire.unit(), retire.to(), retire.facing()));
        }
        return order instanceof Order.Go move ? Option.some(move) : Option.none();
    }

    private static Option<Square> square(int at) {
        return Option.when(at != Grid.NOWHERE, Grid.square(at));
    }

    private static Map<String, Ground> ground(Field field) {
        return field.land()
                .squares()
                .filter(square -> field.ground(square) != Ground.OPEN)
                .toLinkedMap(Square::toString, field::ground);
    }

    private static Option<Rolling> rolling(FieldSight sight) {
        Field field = sight.world();
        return sight.attack()
                .map(attack -> new Rolling(
                        field.body(attack.unit()).id(),
                        Option.some(field.body(attack.target()).id()),
                        attack.manner() == Attack.Manner.BLOW ? "blow" : "volley",
                        attack.dice(),
                        attack.needs()))
                .orElse(sight.test()
                        .map(test -> new Rolling(
                                field.body(test.unit()).id(),
                                Option.none(),
                                "morale",
                                1,
                                test.needs(field, Modifiers.summed(field)))));
    }
}
