package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.LinkedHashMap;

/** The seat's hand, and the markers that are cards. Those that a move can name have their keys as ids. */
final class Cards {
    private static final String HAND = "hand";
    private static final String COUNCIL = "war-council";
    private static final String SHOWN = "shown-legend";
    private static final String DISCARDED = "discarded-legend";

    private final LinkedHashMap<String, Scene.Card> cards = new LinkedHashMap<>();

    private Cards() {}

    static boolean isCard(Marker marker) {
        return marker.detail(Marker.OpenCard.class).isDefined();
    }

    static Seq<Scene.Card> of(BattleView view, Seq<Marker> markers, boolean withText) {
        var all = new Cards();
        for (LegendCard card : view.hand()) {
            String text = withText ? card.text() + " (costs " + card.cost() + ")" : "";
            all.add(card.name(), HAND, "Hand of " + view.seat(), card.name(), text);
        }
        for (Marker marker : markers) {
            for (Marker.OpenCard card : marker.detail(Marker.OpenCard.class)) {
                String key = card.key();
                String text = withText ? card.text() : "";
                switch (marker.kind()) {
                    case COUNCIL -> all.add(key, COUNCIL, "War Council", key, text);
                    case SHOWN ->
                        all.add(
                                "shown:" + card.holder().get() + ":" + key,
                                SHOWN,
                                "Known to be held by " + card.holder().get(),
                                key,
                                text);
                    default -> all.add("discarded:" + key, DISCARDED, "Discarded Legends", key, text);
                }
            }
        }
        return Array.ofAll(all.cards.values());
    }

    private void add(String id, String kind, String heading, String key, String text) {
        Scene.Card same = cards.get(id);
        if (same != null && !same.kind().equals(kind)) {
            add(kind + ":" + id, kind, heading, key, text);
        } else {
            cards.put(
                    id,
                    new Scene.Card(id, kind, same == null ? 1 : same.count() + 1, heading, Lettering.title(key), text));
        }
    }
}
