package io.github.hasard.pictures.edward;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Kind;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The event card above the two orders of battle, drawn stand by stand. */
final class BattleSheet {
    private static final int MARGIN = 20;
    private static final int WIDTH = Picture.BOARD - 2 * MARGIN;
    private static final int ARMY = (WIDTH - 28) / 2;
    private static final int STANDS_FROM = 236;

    private BattleSheet() {}

    static Pane draw(EdwardView view, Battle battle) {
        Pane sheet = card(battle)
                .beside(conditions(view, battle), 22)
                .above(army(view, battle, Side.EDWARD).beside(army(view, battle, Side.OPPONENT), 28));
        return new Pane(WIDTH, Math.max(sheet.height(), Coasts.HEIGHT - 2 * MARGIN), sheet.parts()).carded(MARGIN);
    }

    /** Whether the sheet already shows what a section of the briefing says. */
    static boolean shows(Briefing.Section section) {
        return section.heading().matches("Event .*|.* army: .*|Weather");
    }

    static Seq<Entry> legend() {
        return List.of(Kind.values())
                .map(kind -> new Entry(stand(kind, "grey"), Names.words(kind)))
                .append(new Entry(new Ink().symbol("star", 0, 0, 18, "gold"), "hero"))
                .append(new Entry(new Ink().inset(stand(Kind.FOOT, "grey dim"), 0, 0, 1), "arrives late"));
    }

    private static Pane card(Battle battle) {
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
        String title = battle.card().map(card -> "Event " + card).getOrElse("No card is drawn yet");
        return new Pane(96, 148, List.of(ink.titled(title).at(0, 0)));
    }

    private static Pane conditions(EdwardView view, Battle battle) {
        var column = new Column(WIDTH - 118)
                .heading(
                        battle.weather() == Weather.FAIR ? "The event" : "The event: " + Names.words(battle.weather()));
        if (battle.card().isEmpty()) {
            column.note("faint italic", "No card is drawn yet.");
        }
        view.toJson()
                .get("conditions")
                .toList()
                .flatMap(Json::items)
                .flatMap(Json::text)
                .forEachWithIndex((condition, i) -> column.note(
                        battle.cancelled().contains(i + 1) ? "struck" : "",
                        (i + 1) + ". " + Prose.capital(condition) + "."));
        return column.gap(14).pane();
    }

    private static Pane army(EdwardView view, Battle battle, Side side) {
        Army army = battle.army(side);
        String colour = side == Side.EDWARD ? "red" : "blue";
        String name = side == Side.EDWARD ? "English" : battle.region().enemy();
        var column = new Column(ARMY)
                .banner(colour, name + " army", army.points() + " points, " + Prose.count(army.stands(), "stand"));
        for (Command command : army.commands()) {
            column.row(leader(command, colour), 34).note("faint italic", orders(command));
            command.units().forEach(unit -> column.row(unit(side, unit, colour), 29));
        }
        Seq<String> train = List.of(
                        Prose.count(army.priests(), "priest"),
                        Prose.count(army.wagons().size(), "wagon"))
                .appendAll(army.relics().map(Relic::name))
                .appendAll(view.strength(side).map(strength -> "strength " + strength));
        return column.gap(8).note("faint italic", train.mkString(" · ")).pane();
    }

    private static Ink leader(Command command, String colour) {
        return new Ink()
                .symbol(
                        command.leader().king() ? "crown" : "flag",
                        10,
                        15,
                        19,
                        command.leader().king() ? "gold" : colour)
                .text(28, 22, 16, "bold", Prose.capital(command.leader().name()), ARMY - 130)
                .text(
                        ARMY,
                        22,
                        14,
                        "end faint italic",
                        Names.words(command.leader().quality()))
                .line(new Spot(0, 28), new Spot(ARMY, 28), "rule")
                .titled(command.leader().name());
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

    private static Ink unit(Side side, Unit unit, String colour) {
        String label = side.label(unit.number());
        var ink = new Ink()
                .text(0, 17, 13, "faint", label)
                .text(32, 17, 15, "", unit.troops().name(), STANDS_FROM - 62)
                .text(STANDS_FROM - 6, 17, 14, "end bold", String.valueOf(unit.stands()));
        int places = unit.stands() + unit.heroes();
        double pitch = Math.min(27, (ARMY - STANDS_FROM - 26.0) / Math.max(1, places - 1));
        Ink stand = stand(unit.troops().kind(), unit.arrival().isDefined() ? colour + " dim" : colour);
        for (int i = 0; i < places; i++) {
            Ink drawn = i < unit.stands() ? stand : new Ink().symbol("star", 0, 0, 18, "gold");
            ink.inset(drawn, STANDS_FROM + 13 + pitch * i, 12, 1.18);
        }
        return ink.titled(label + ": " + unit.describe() + " (" + unit.troops().profile() + ")"
                + unit.arrival()
                        .map(arrival -> ", arriving on turn " + arrival.turn())
                        .getOrElse(""));
    }

    private static Ink stand(Kind kind, String style) {
        String symbol = switch (kind) {
            case KNIGHTS, HORSE -> "horse";
            case SHIRE_MILITIA -> "fork";
            case ARCHERS -> "bow";
            case FOOT -> "pike";
            case ENGINES -> "engine";
        };
        var ink = new Ink().rect(-11, -11, 22, 22, "counter " + style).symbol(symbol, 0, -1, 15, "white");
        return kind == Kind.KNIGHTS ? ink.rect(-10, 7, 20, 3, "solid gold") : ink;
    }
}
