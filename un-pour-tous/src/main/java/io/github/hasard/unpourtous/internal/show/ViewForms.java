package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.DICE;
import static io.github.hasard.unpourtous.internal.world.Forms.INCHES;
import static io.github.hasard.unpourtous.internal.world.Forms.KEY;
import static io.github.hasard.unpourtous.internal.world.Forms.PIPS;
import static io.github.hasard.unpourtous.internal.world.Forms.SIDE;
import static io.github.hasard.unpourtous.internal.world.Forms.TAG;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The JSON of the views, with every length in inches. */
public final class ViewForms {
    /** A fighter as one seat sees him. */
    private record Seen(SkirmishView view, Fighter fighter) {
        Member member() {
            return fighter.member();
        }
    }

    private static final Form<Number> GAMES = Form.whole("games");
    private static final Form<Number> RENOWN = Form.whole("points of renown");

    static final Form<Gear> GEAR = Form.object("Gear", Gear.class)
            .field("weapon", gear -> gear.weapon().key(), KEY)
            .field("load", Gear::load, Form.constant(Load.class))
            .field("dropped", Gear::dropped, Form.flag())
            .field("misfired", Gear::misfired, Form.flag().help("It stays loaded, and can fire next turn."));

    private static final Form<Duel> DUEL = Form.object("Duel", Duel.class)
            .field("opponent", Duel::opponent, TAG)
            .field("terms", Duel::terms, Forms.TERMS)
            .field("saluted", Duel::saluted, Form.flag());

    private static final Form<Seen> FIGHTER = Form.object("Fighter", Seen.class)
            .field("id", it -> it.fighter.id(), TAG)
            .field("seat", it -> it.fighter.side(), SIDE)
            .field("name", it -> it.member().name(), TEXT)
            .field("type", it -> it.member().type().key(), KEY)
            .field("rank", it -> it.member().rank(), Form.constant(Rank.class))
            .field("profile", it -> it.member().profile(), RosterJson.PROFILE.help("As the game began."))
            .field("skills", it -> it.member().skills().map(Skill::key), KEY.list())
            .field("armour", it -> it.member().armour().map(Armour::key), KEY.list())
            .field("weapons", it -> it.fighter.gear(), GEAR.list())
            .field("at", it -> it.fighter.at(), Forms.POINT)
            .field("elevation", it -> it.fighter.elevation(), INCHES)
            .field("moved", it -> it.fighter.moved(), INCHES.help("What he has used of this turn's move."))
            .field("wounds", it -> it.fighter.wounds(), Form.whole("wounds left"))
            .field("panache", it -> it.fighter.panache(), Forms.PANACHE)
            .field("faith", it -> it.fighter.faith(), Form.whole("points of Faith"))
            .field("pluck", it -> it.fighter.pluck(), Form.whole("points of Pluck"))
            .field(
                    "statuses",
                    it -> it.fighter.statuses().toSeq(),
                    Form.constant(Status.class).list())
            .field("foes", it -> it.view.field().foes(it.fighter).map(Fighter::id), TAG.list())
            .field("duel", it -> it.fighter.duel(), DUEL.orNull())
            .field(
                    "hand",
                    it -> it.fighter.grip().map(grip -> Hand.of(it.view.field(), it.fighter, grip)),
                    Forms.HAND.orNull().help("His dice, while his fight is being fought."))
            .field(
                    "split",
                    it -> it.view.split(it.fighter.id()).map(Fencing.Split::shares),
                    Forms.SHARE.list().orNull().help("Only the seat's own, and only until it is revealed."));

    private static final Form<Underway.FightDice> FIGHT_DICE = Form.object("FightDice", Underway.FightDice.class)
            .field("owner", Underway.FightDice::owner, TAG)
            .field("stroke", Underway.FightDice::stroke, Forms.STROKE)
            .field("foe", Underway.FightDice::foe, TAG)
            .field("count", Underway.FightDice::count, DICE)
            .field("thrown", Underway.FightDice::thrown, Form.flag())
            .field("successes", Underway.FightDice::successes, DICE)
            .field("mendable", Underway.FightDice::mendable, PIPS.list().help("Failed dice that Panache could raise."));

    private static final Form<Underway.PendingHit> HIT = Form.object("PendingHit", Underway.PendingHit.class)
            .field("by", Underway.PendingHit::by, TAG)
            .field("victim", Underway.PendingHit::victim, TAG)
            .field("strength", Underway.PendingHit::strength, Form.whole("points of Strength"));

    private static final Form<Underway.PendingRoll> ROLL = Form.object("PendingRoll", Underway.PendingRoll.class)
            .field("fighter", Underway.PendingRoll::fighter, TAG)
            .field("trial", Underway.PendingRoll::trial, Forms.TRIAL)
            .field("needed", Underway.PendingRoll::needed, PIPS)
            .field("rolled", Underway.PendingRoll::rolled, PIPS.orNull());

    private static final Form<Underway> ACTION = Form.object("Underway", Underway.class)
            .field("kind", Underway::kind, Form.constant(Underway.Kind.class))
            .field("attackers", Underway::attackers, TAG.list().help("In a fight, the first side's fighters."))
            .field("defenders", Underway::defenders, TAG.list())
            .field("dice", Underway::dice, FIGHT_DICE.list())
            .field("hits", Underway::hits, HIT.list().help("Those yet to wound, the one at hand first."))
            .field("roll", Underway::roll, ROLL.orNull());

    public static final Form<SkirmishView> SKIRMISH = Form.object("SkirmishView", SkirmishView.class)
            .field("seat", View::seat, TEXT)
            .field("turn", view -> view.field().turn(), Form.whole("turns").help("0 during deployment."))
            .field("phase", view -> view.field().phase(), Forms.PHASE)
            .field("drop", view -> view.field().drop(), SIDE.help("The side that acts first."))
            .field("actor", view -> view.actor().map(Fighter::id), TAG.orNull())
            .field("action", SkirmishView::action, ACTION.orNull())
            .field("warbands", view -> view.field().warbands(), TEXT.list())
            .field("base", view -> view.field().table().scale().base(), INCHES.help("A base's diameter."))
            .field(
                    "table",
                    view -> new TableJson(view.field().table(), view.field().litter()),
                    TableJson.FORM)
            .field("fighters", view -> view.field().fighters().map(fighter -> new Seen(view, fighter)), FIGHTER.list())
            .fieldIfAny(
                    "counters",
                    view -> Option.some(view.field().counters()).filter(all -> !all.isEmpty()),
                    Form.whole("whatever a skill or a house rule counts").table());

    public static final Form<AftermathView> AFTERMATH = Form.object("AftermathView", AftermathView.class)
            .field("seat", View::seat, TEXT)
            .field("side", AftermathView::side, SIDE.help("Whose steps they are, in a campaign."))
            .field("roster", AftermathView::roster, RosterJson.FORM)
            .field("renown", view -> view.rules().renown(view.roster()), RENOWN)
            .field("subject", view -> view.subject().map(Member::name), TEXT.orNull());

    public static final Form<CampaignView> CAMPAIGN = Form.object("CampaignView", CampaignView.class)
            .field("seat", View::seat, TEXT)
            .field("game", CampaignView::game, GAMES)
            .field("games", CampaignView::games, GAMES)
            .field("victories", view -> Array.of(Side.values()).map(view::victories), GAMES.list())
            .field("renown", view -> rosters(view).map(view.rules()::renown), RENOWN.list())
            .field("rosters", ViewForms::rosters, RosterJson.FORM.list())
            .field("skirmish", CampaignView::skirmish, SKIRMISH.orNull())
            .field("aftermath", CampaignView::aftermath, AFTERMATH.orNull());

    private ViewForms() {}

    static Seq<Roster> rosters(CampaignView view) {
        return Array.of(Side.values()).map(view::roster);
    }
}
