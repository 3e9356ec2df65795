package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Form;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Underway;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.game.Description;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The JSON of a view. */
public final class ViewForm {
    private static final Form<EventCondition> CONDITION = Form.object("EventCondition", EventCondition.class)
            .field("number", EventCondition::number, Forms.CONDITION)
            .field("status", EventCondition::status, Form.constant(EventCondition.Status.class))
            .field("text", EventCondition::text, Form.text())
            .field("effect", EventCondition::effect, Forms.EFFECT);

    private static final Form<Underway.Total> TOTAL = Form.object("StandingRoll", Underway.Total.class)
            .field("side", Underway.Total::side, Forms.SIDE)
            .field("dice", Underway.Total::dice, Form.text())
            .field("total", Underway.Total::total, Forms.TOTAL);

    private static final Form<Underway> UNDERWAY = Form.object("Underway", Underway.class)
            .field("stage", Underway::stage, Form.constant(Underway.Stage.class))
            .field("region", Underway::region, Forms.REGION)
            .field("side", Underway::side, Forms.SIDE.orNull())
            .field("condition", Underway::condition, Forms.CONDITION.orNull())
            .field("picked", Underway::picked, Form.text().list().help("Ids of pieces; a unit's once for each stand."))
            .field("rolls", Underway::rolls, TOTAL.list())
            .field("edge", Underway::edge, Forms.MODIFIER)
            .field("pointsLeft", Underway::pointsLeft, Forms.POINTS)
            .field("standsLeft", Underway::standsLeft, Forms.STANDS)
            .field("capacityLeft", Underway::capacityLeft, Forms.CAPACITY);

    private static final Form<Description> CONSEQUENCE = Form.object("Consequence", Description.class)
            .field("kind", Description::kind, Form.text())
            .field("details", Description::details, Form.any().help("Those of the event of this kind."));

    public static final Form<EdwardView> FORM = Form.object("EdwardView", EdwardView.class)
            .field("seat", EdwardView::seat, Form.text())
            .field("victories", EdwardView::victories, Form.whole("victories"))
            .field("realm", EdwardView::realm, Forms.REALM)
            .field("battle", EdwardView::battle, Forms.BATTLE.orNull())
            .field(
                    "conditions",
                    view -> view.conditions().map(EventCondition::text),
                    Form.text().list())
            .field("stormShift", EdwardView::stormShift, Forms.MODIFIER.orNull())
            .field("secretEntry", EdwardView::secretEntry, Forms.ENTRY_POINT.orNull())
            .field("secretsKeptBy", view -> Array.of(Side.values()).filter(view::keepsSecret), Forms.SIDE.list())
            .field("eventConditions", EdwardView::conditions, CONDITION.list())
            .field("consequences", ViewForm::consequences, CONSEQUENCE.list().help("The battle's, as data."))
            .field("action", EdwardView::action, UNDERWAY.orNull())
            .fieldIfAny(
                    "counters",
                    view -> Option.when(!view.counters().isEmpty(), view.counters()),
                    Form.whole("as a house rule counts").table());

    /** That of the two-player campaign, less the key {@code field}, whose form is the battle's. */
    public static final Form<EdwardView> OF_CONTEST = Form.object("ContestView", EdwardView.class)
            .fieldsOf(view -> view, FORM)
            .field("opposition", view -> view.opposition().get(), Forms.OPPOSITION);

    private ViewForm() {}

    private static Seq<Description> consequences(EdwardView view) {
        return view.battle().toList().flatMap(Battle::consequences).map(EventKinds.ALL::describe);
    }
}
