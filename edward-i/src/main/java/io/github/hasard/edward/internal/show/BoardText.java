package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.internal.show.scene.Actions;
import io.github.hasard.edward.internal.show.scene.ContestScene;
import io.github.hasard.edward.internal.world.Figures;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** A view as text: the realm, and the battle in hand. */
final class BoardText {
    private static final String ROW = "%-10s%-6s%-10s%-11s%-14s%s";

    private BoardText() {}

    static String of(SeatView view) {
        if (view.field().isDefined()) {
            return head(view) + "\n\n" + view.field().get().board();
        }
        Seq<String> realm = view.realm().season() == 0 ? List.empty() : List.of(realm(view));
        return realm.appendAll(view.battle()
                        .map(battle -> view.briefing()
                                .getOrElse(() -> soFar(view, battle))
                                .toString()))
                .appendAll(Actions.secrets(view))
                .mkString("\n\n");
    }

    private static Briefing soFar(SeatView view, Battle battle) {
        return new Briefing(
                "Battle in " + battle.region(),
                Array.of(
                                Briefings.card(view.figures(), battle),
                                Briefings.army(battle, Side.EDWARD),
                                Briefings.army(battle, Side.OPPONENT))
                        .filter(section -> !section.lines().isEmpty()));
    }

    private static String head(SeatView view) {
        Realm realm = view.realm();
        Figures.Victory victory = view.figures().victory();
        return "Season " + realm.season() + " of " + victory.seasons() + "   Base " + realm.base()
                + "   Treasury " + realm.treasury()
                + (realm.debt() > 0 ? "   Debt " + realm.debt() : "")
                + "   Victories " + view.victories() + " (" + victory.victoryOn() + " to win)"
                + view.opposition().map(his -> "   War chest " + his.warChest()).getOrElse("");
    }

    private static String realm(SeatView view) {
        Realm realm = view.realm();
        Figures.Victory victory = view.figures().victory();
        return realm.provinces()
                .map(province -> String.format(
                                Locale.ROOT,
                                ROW,
                                province.region(),
                                Names.words(province.tax()),
                                province.garrison(),
                                victory.wins(province) + " of " + victory.winsPerRegion(),
                                province.hostilityModifier() == 0 ? "" : Prose.signed(province.hostilityModifier()),
                                remarks(view, province))
                        .stripTrailing())
                .prepend(String.format(Locale.ROOT, ROW, "Region", "Tax", "Garrison", "Victories", "Card modifier", "")
                        .stripTrailing())
                .prepend(head(view))
                .mkString("\n");
    }

    private static String remarks(SeatView view, Province province) {
        return List.of(
                        Option.when(province.hostile(), "HOSTILE with " + view.enemyPoints(province.region())),
                        Option.when(province.army() > 0, "army of " + province.army() + " sent"),
                        Option.when(province.isSubdued(), "beaten twice in a row"),
                        Option.when(view.realm().wife().contains(province.region()), "the queen's house"))
                .flatMap(remark -> remark)
                .appendAll(ContestScene.remarks(view, province.region()))
                .mkString(", ");
    }
}
