package io.github.hasard.joan.internal.show;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.AREAS;
import static io.github.hasard.joan.internal.world.words.Forms.DICE;
import static io.github.hasard.joan.internal.world.words.Forms.DOOM_ROLL;
import static io.github.hasard.joan.internal.world.words.Forms.HEALTH;
import static io.github.hasard.joan.internal.world.words.Forms.HITS;
import static io.github.hasard.joan.internal.world.words.Forms.LEGEND_CARD;
import static io.github.hasard.joan.internal.world.words.Forms.PIP;
import static io.github.hasard.joan.internal.world.words.Forms.POINTS;
import static io.github.hasard.joan.internal.world.words.Forms.PURSE;
import static io.github.hasard.joan.internal.world.words.Forms.ROUND;
import static io.github.hasard.joan.internal.world.words.Forms.SEAT;
import static io.github.hasard.joan.internal.world.words.Forms.SIDE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.joan.campaign.Chapter;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;

/** The JSON of the views, built from the exported queries alone. */
public final class ViewForms {

    private record Player(Seat seat, Purse purse) {}

    private record Ground(Area area, Seq<Area> neighbours, Seq<Seat> orders) {}

    private record Soldier(Unit unit, Seq<Seat> obeys) {}

    private static final Form<Player> PLAYER = Form.object("Player", Player.class)
            .field("seat", Player::seat, SEAT)
            .field("purse", Player::purse, PURSE);

    private static final Form<Soldier> SOLDIER = Form.object("Unit", Soldier.class)
            .field("name", it -> it.unit().id(), UNIT)
            .field("title", it -> it.unit().id().title(), TEXT)
            .field("card", it -> it.unit().card().key(), TEXT)
            .field("side", it -> it.unit().side(), SIDE)
            .field("obeys", Soldier::obeys, SEAT.list())
            .field("status", it -> it.unit().status(), Form.constant(Status.class))
            .field("area", it -> it.unit().area(), AREA.orNull())
            .field("health", it -> it.unit().health(), HEALTH)
            .field("bonusAttack", it -> it.unit().bonusAttack(), DICE)
            .field("bonusDefence", it -> it.unit().bonusDefence(), DICE)
            .field("usedPowers", it -> it.unit().usedPowers(), TEXT.list());

    private static final Form<Cell> CELL = Form.object("Cell", Cell.class)
            .field("column", Cell::column, Form.whole("hexes or squares"))
            .field("row", Cell::row, Form.whole("hexes or squares"));

    private static final Form<Ground> GROUND = Form.object("Area", Ground.class)
            .field("name", Ground::area, AREA)
            .field("cell", it -> it.area().cell(), CELL)
            .field("terrain", it -> it.area().terrain(), Form.constant(Terrain.class))
            .field("capacity", it -> it.area().capacity(), Form.whole("units"))
            .field(
                    "scenery",
                    it -> it.area().scenery(),
                    Form.constant(Scenery.class).list())
            .field("marks", it -> it.area().marks(), TEXT.list())
            .field("neighbours", Ground::neighbours, AREA.list())
            .field("orders", Ground::orders, SEAT.list().help("The seats whose orders it holds."));

    private static final Form<Marker> MARKER = Form.object("Marker", Marker.class)
            .field("kind", Marker::kind, TEXT)
            .field("area", Marker::area, AREA.orNull())
            .field("unit", Marker::unit, UNIT.orNull())
            .field("label", Marker::label, TEXT.help("For people. The keys after it say the same as data."))
            .fieldIfAny("side", it -> it.detail(Marker.OfSide.class).map(Marker.OfSide::side), SIDE)
            .fieldIfAny(
                    "seat",
                    it -> it.detail(Marker.OfSeat.class)
                            .map(Marker.OfSeat::seat)
                            .orElse(it.detail(Marker.OpenCard.class).flatMap(Marker.OpenCard::holder)),
                    SEAT)
            .fieldIfAny(
                    "face",
                    it -> it.detail(Marker.Token.class).flatMap(Marker.Token::face),
                    TEXT.help("A token's face, if the seat knows it."))
            .fieldIfAny(
                    "looked",
                    it -> it.detail(Marker.Token.class).map(Marker.Token::looked),
                    Form.flag().help("Whether a player has looked at the token through a Hint."))
            .fieldIfAny("card", it -> it.detail(Marker.OpenCard.class).map(Marker.OpenCard::key), TEXT)
            .fieldIfAny("reach", it -> it.detail(Marker.Reach.class).map(Marker.Reach::areas), AREAS)
            .fieldIfAny("since", it -> it.detail(Marker.Reach.class).map(Marker.Reach::since), ROUND)
            .fieldIfAny("bid", it -> it.detail(Marker.SealedBid.class).flatMap(Marker.SealedBid::points), POINTS)
            .fieldIfAny(
                    "swapped",
                    it -> it.detail(Marker.Swap.class).map(swap -> List.of(swap.one(), swap.other())),
                    TEXT.list().help("Two units or areas."))
            .fieldIfAny("ready", it -> it.detail(Marker.Volley.class).map(Marker.Volley::ready), Form.flag());

    private static final Form<Underway> COMBAT = Form.object("Combat", Underway.class)
            .field("stage", Underway::stage, Form.constant(Underway.Stage.class))
            .field("seat", Underway::seat, SEAT)
            .field("shot", Underway::shot, Form.flag())
            .field("attackers", Underway::attackers, UNIT.list())
            .field("defenders", Underway::defenders, UNIT.list())
            .field("target", Underway::target, AREA)
            .field(
                    "dice",
                    Underway::dice,
                    Form.object("", Underway.Cast.class)
                            .field("unit", Underway.Cast::unit, UNIT)
                            .field("pip", Underway.Cast::pip, PIP)
                            .list()
                            .help("Those that can still be changed. The rest count in the hits and Shields."))
            .field(
                    "hits",
                    Underway::hits,
                    HITS.help("Scored so far or, in the results, left to place on the defenders."))
            .field("shields", Underway::shields, Form.whole("Shields"))
            .field("retaliation", Underway::retaliation, HITS);

    public static final Form<BattleView> BATTLE = Form.object("BattleView", BattleView.class)
            .field("seat", BattleView::seat, SEAT)
            .field("title", BattleView::title, TEXT)
            .field("round", BattleView::round, Form.whole("round, from 1; 0 during set-up"))
            .field("rounds", BattleView::rounds, Form.whole("rounds"))
            .field("phase", BattleView::phase, Form.constant(Phase.class))
            .field("onTurn", BattleView::onTurn, SEAT.orNull())
            .field("scores", view -> view, bySide(BattleView.class, BattleView::score))
            .field("players", view -> view.turnOrder().map(seat -> new Player(seat, view.purse(seat))), PLAYER.list())
            .field("hand", BattleView::hand, LEGEND_CARD.list())
            .field("units", ViewForms::soldiers, SOLDIER.list())
            .field("yetToAct", view -> view.yetToAct().map(Unit::id), UNIT.list())
            .field("areas", ViewForms::ground, GROUND.list())
            .field("markers", BattleView::markers, MARKER.list())
            .field("combat", BattleView::action, COMBAT.orNull())
            .field(
                    "doomDie",
                    BattleView::doomDie,
                    Form.object("DoomDie", RoundEvent.DoomRolled.class)
                            .fieldsOf(roll -> roll, DOOM_ROLL)
                            .orNull());

    private static final Form<Chapter> CHAPTER = Form.object("Chapter", Chapter.class)
            .field("key", Chapter::key, TEXT)
            .field("title", Chapter::title, TEXT)
            .field("fromAnotherBox", Chapter::fromAnotherBox, Form.flag())
            .field("optional", Chapter::optional, Form.flag())
            .field("briefing", Chapter::briefing, TEXT.list());

    public static final Form<CampaignView> CAMPAIGN = Form.object("CampaignView", CampaignView.class)
            .field("seat", CampaignView::seat, SEAT)
            .field("chapters", view -> view.chapters().map(Chapter::key), TEXT.list())
            .field("chapter", CampaignView::chapter, CHAPTER.orNull())
            .field(
                    "finished",
                    CampaignView::finished,
                    ScenarioEventKinds.CHAPTER_ENDED.form().list())
            .field("schemePoints", view -> view, bySide(CampaignView.class, CampaignView::schemePoints))
            .field("battle", CampaignView::battle, BATTLE.orNull());

    private ViewForms() {}

    private static <V> Form<V> bySide(Class<V> type, BiFunction<V, Side, Integer> points) {
        return Form.object("", type)
                .field("french", view -> points.apply(view, Side.FRENCH), POINTS)
                .field("english", view -> points.apply(view, Side.ENGLISH), POINTS);
    }

    private static Seq<Soldier> soldiers(BattleView view) {
        return view.units().map(unit -> new Soldier(unit, view.turnOrder().filter(unit::obeys)));
    }

    private static Seq<Ground> ground(BattleView view) {
        return view.map()
                .areas()
                .map(area -> new Ground(
                        area,
                        view.map().neighbours(area),
                        view.turnOrder().filter(seat -> view.holdsOrder(area, seat))));
    }
}
