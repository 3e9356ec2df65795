package io.github.hasard.pictures.edward;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;

/** Draws the map of the realm or, while a battle is in hand, the two armies; and the treasury beside either. */
public final class EdwardPictures {
    private static final int POINTS_A_COIN = 25;
    private static final int MOST_COINS = 56;

    private EdwardPictures() {}

    public static Picture draw(EdwardView view) {
        int season = view.realm().season();
        String where =
                view.battle().map(battle -> "Battle in " + battle.region()).getOrElse("The realm");
        return new Picture(
                "Edward I",
                season == 0 ? where : "Season " + season + " · " + where,
                view.battle().map(battle -> BattleSheet.draw(view, battle)).getOrElse(() -> RealmMap.draw(view)),
                new Column(Picture.BOARD)
                        .legend(view.battle().isDefined() ? BattleSheet.legend() : RealmMap.legend())
                        .pane(),
                panel(view));
    }

    private static Pane panel(EdwardView view) {
        Realm realm = view.realm();
        var panel = new Column(Picture.PANEL).banner("red", "Treasury", Prose.count(realm.treasury(), "point"));
        panel.row(coins(realm.treasury()), 62);
        if (realm.debt() > 0) {
            panel.pair("Debt", String.valueOf(realm.debt()));
        }
        realm.wife().forEach(wife -> panel.pair("The queen's house", wife.toString()));
        if (realm.season() > 0) {
            panel.pair("Base for the season", String.valueOf(realm.base()))
                    .pair("Victories", String.valueOf(view.victories()))
                    .pair("Battles fought", String.valueOf(realm.battles()))
                    .heading("The regions");
            realm.provinces().forEach(province -> panel.pair(province.region().toString(), standing(province)));
        }
        if (!realm.removedCards().isEmpty()) {
            panel.heading("Out of the deck").note("", realm.removedCards().mkString(", "));
        }
        view.secretEntry()
                .filter(entry -> view.briefing().isEmpty())
                .forEach(entry ->
                        panel.heading("Secret").note("", "The hobilars' entry point: " + Names.words(entry) + "."));
        view.briefing()
                .toList()
                .flatMap(briefing -> briefing.sections().filter(section -> !BattleSheet.shows(section)))
                .forEach(section -> {
                    panel.heading(section.heading());
                    section.lines().forEach(line -> panel.note("", line));
                });
        return panel.pane();
    }

    private static String standing(Province province) {
        return (province.hostile() ? "hostile, " : "") + Prose.count(province.wins(), "win");
    }

    /** Stacks of four coins, a hundred points to a stack. */
    private static Ink coins(int points) {
        var ink = new Ink();
        for (int coin = 0; coin < Math.min(MOST_COINS, points / POINTS_A_COIN); coin++) {
            int stack = coin / 4;
            ink.symbol("coin", 12 + 22.7 * stack, 42 - 9 * (coin % 4), 23, "");
        }
        return ink.titled("A coin is " + POINTS_A_COIN + " points");
    }
}
