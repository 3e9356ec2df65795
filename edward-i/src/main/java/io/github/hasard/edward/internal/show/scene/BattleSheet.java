package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EventCondition;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Sheet;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collection;

/** The event card above the two orders of battle, drawn stand by stand. */
final class BattleSheet {
    private static final int MARGIN = 20;
    private static final int WIDTH = Scene.WIDTH - 2 * MARGIN;
    private static final int GUTTER = 28;
    private static final int ARMY = (WIDTH - GUTTER) / 2;
    private static final int STANDS_FROM = 236;
    private static final int CARD_WIDTH = 118;
    private static final int CARD_HEIGHT = 148;

    private BattleSheet() {}

    /** The scene's first piece is the King, and the rest are the armies'. */
    static Scene draw(Scene scene, EdwardView view, Battle battle) {
        Seq<String> conditions = conditions(view);
        Seq<EventCondition.Status> statuses = view.conditions().map(EventCondition::status);
        var event = new Sheet(new Spot(MARGIN + CARD_WIDTH, MARGIN), WIDTH - CARD_WIDTH)
                .heading(battle.weather() == Weather.FAIR ? "The event" : "The event: " + Names.words(battle.weather()))
                .note("faint italic", battle.card().isEmpty() ? "No card is drawn yet." : "");
        conditions.forEachWithIndex((condition, i) ->
                event.note(statuses.get(i) == EventCondition.Status.STANDS ? "" : "struck", condition));
        int top = MARGIN + Math.max(CARD_HEIGHT, event.height() + 14);
        var pieces = new ArrayList<Piece>();
        pieces.add(scene.pieces().head());
        Seq<Sheet> armies = Array.of(Side.values()).map(side -> {
            var sheet = new Sheet(new Spot(MARGIN + side.ordinal() * (ARMY + GUTTER), top), ARMY);
            army(sheet, scene.sides().get(side.ordinal()), view, side, pieces);
            return sheet;
        });
        int height =
                Math.max(Coasts.HEIGHT, top + armies.map(Sheet::height).max().get() + MARGIN);
        var backdrop = new Ink().rect(1, 1, Scene.WIDTH - 2, height - 2, "card").inset(card(battle), MARGIN, MARGIN, 1);
        armies.prepend(event).flatMap(sheet -> sheet.drawing().parts()).forEach(backdrop::add);
        return scene.withWidth(Scene.WIDTH)
                .withHeight(height)
                .withPieces(Array.ofAll(pieces).map(piece -> piece.withListed(false)))
                .withCards(scene.cards()
                        .map(card -> card.kind().equals("event")
                                ? new Scene.Card(
                                        card.id(),
                                        card.kind(),
                                        1,
                                        card.heading(),
                                        card.name(),
                                        conditions.mkString(" ")
                                                + battle.cancelled()
                                                        .map(number -> " Condition " + number + " is cancelled.")
                                                        .getOrElse(""))
                                : card))
                .withBackdrop(backdrop.drawing())
                .withLegend(legend());
    }

    /** Whether the sheet already shows what a section of the briefing says. */
    static boolean shows(Briefing.Section section) {
        return section.heading().matches("Event .*|.* army: .*|Weather");
    }

    private static Seq<Entry> legend() {
        return Array.of(Kind.values())
                .map(kind -> Entry.of(stand(kind, "grey"), Names.words(kind)))
                .append(Entry.of(hero(), "hero"))
                .append(Entry.of(stand(Kind.FOOT, "grey dim"), "arrives late"));
    }

    private static Drawing card(Battle battle) {
        var ink = new Ink().rect(3, 3, 92, 128, "shadow").rect(0, 0, 92, 128, "hollow faint");
        if (battle.card().isEmpty()) {
            ink.rect(6, 6, 80, 116, "solid red").symbol("crown", 46, 62, 44, "gold");
        }
        for (Card card : battle.card()) {
            String colour = card.suit() == Region.WALES || card.suit() == Region.SCOTLAND ? "red" : "dark";
            ink.text(9, 27, 26, "bold " + colour, card.rank().toString())
                    .symbol(RealmMap.suit(card.suit()), 46, 66, 48, colour)
                    .text(83, 119, 26, "bold end " + colour, card.rank().toString());
        }
        return ink.titled(battle.card().map(card -> "Event " + card).getOrElse("No card is drawn yet"));
    }

    private static Seq<String> conditions(EdwardView view) {
        return view.conditions().map(condition -> condition.number() + ". " + Prose.capital(condition.text()) + ".");
    }

    private static void army(Sheet sheet, Scene.Side banner, EdwardView view, Side side, Collection<Piece> pieces) {
        Battle battle = view.battle().get();
        Army army = battle.army(side);
        String colour = banner.colour();
        String name = (side == Side.EDWARD ? "English" : battle.region().enemy()) + " army";
        sheet.banner(new Scene.Side(
                banner.id(), name, colour, "", army.points() + " points, " + Prose.count(army.stands(), "stand")));
        army.commands().forEachWithIndex((command, index) -> {
            Seq<String> text = Array.of(
                    Prose.capital(Names.words(command.leader().quality())) + " leader of "
                            + Prose.count(command.stands(), "stand"),
                    Prose.capital(orders(command)));
            pieces.add(sheet.row(
                    Armies.command(side, index, command).withText(text.remove("")), leader(command, colour), 34));
            sheet.note("faint italic", orders(command));
            for (Unit unit : command.units()) {
                pieces.add(
                        sheet.row(Armies.unit(side, index, unit).withText(text(unit)), unit(side, unit, colour), 29));
            }
        });
        Seq<String> train = List.of(
                        Prose.count(army.priests(), "priest"),
                        Prose.count(army.wagons().size(), "wagon"))
                .appendAll(army.relics().map(Relic::name))
                .appendAll(view.strength(side).map(strength -> "strength " + strength));
        sheet.gap(8).note("faint italic", train.mkString(" · "));
    }

    private static Ink leader(Command command, String colour) {
        Leader leader = command.leader();
        return new Ink()
                .symbol(leader.king() ? "crown" : "flag", 10, 15, 19, leader.king() ? "gold" : colour)
                .text(28, 22, 16, "bold", Prose.capital(leader.name()), ARMY - 130)
                .text(ARMY, 22, 14, "end faint italic", Names.words(leader.quality()))
                .line(new Spot(0, 28), new Spot(ARMY, 28), "rule");
    }

    private static String orders(Command command) {
        return List.of(
                        command.deployment() == Deployment.USUAL ? "" : Names.words(command.deployment()),
                        command.waitsToBePicked() ? "enters when picked" : "",
                        command.arrivalTurn() == 0 ? "" : "arrives on turn " + command.arrivalTurn(),
                        turns("must advance", command.advanceTurns()),
                        turns("halted", command.haltedTurns()),
                        turns("at half rate", command.halfRateTurns()),
                        command.heroes() == 0 ? "" : "heroes with the leader: " + command.heroes())
                .reject(String::isEmpty)
                .mkString(", ");
    }

    private static String turns(String what, int turns) {
        return turns == 0 ? "" : what + " for " + Prose.count(turns, "turn");
    }

    private static Seq<String> text(Unit unit) {
        return Array.of(
                        unit.describe()
                                + (unit.heroes() == 0 ? "" : ", with " + Prose.count(unit.heroes(), "hero", "heroes")),
                        unit.troops().profile())
                .appendAll(unit.arrival().map(arrival -> "Arrives on turn " + arrival.turn()));
    }

    private static Ink unit(Side side, Unit unit, String colour) {
        var ink = new Ink()
                .text(0, 17, 13, "faint", side.label(unit.number()))
                .text(32, 17, 15, "", unit.troops().name(), STANDS_FROM - 62)
                .text(STANDS_FROM - 6, 17, 14, "end bold", String.valueOf(unit.stands()));
        int places = unit.stands() + unit.heroes();
        double pitch = Math.min(27, (ARMY - STANDS_FROM - 26.0) / Math.max(1, places - 1));
        Drawing stand = stand(unit.troops().kind(), unit.arrival().isDefined() ? colour + " dim" : colour);
        for (int i = 0; i < places; i++) {
            ink.inset(i < unit.stands() ? stand : hero(), STANDS_FROM + 13 + pitch * i, 12, 1.18);
        }
        return ink;
    }

    private static Drawing hero() {
        return new Ink().symbol("star", 0, 0, 18, "gold").drawing();
    }

    private static Drawing stand(Kind kind, String style) {
        String symbol = switch (kind) {
            case KNIGHTS, HORSE -> "horse";
            case SHIRE_MILITIA -> "fork";
            case ARCHERS -> "bow";
            case FOOT -> "pike";
            case ENGINES -> "engine";
        };
        var ink = new Ink().rect(-11, -11, 22, 22, "counter " + style).symbol(symbol, 0, -1, 15, "white");
        return (kind == Kind.KNIGHTS ? ink.rect(-10, 7, 20, 3, "solid gold") : ink).drawing();
    }
}
