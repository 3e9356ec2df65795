package io.github.hasard.edward.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Briefing;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.world.Departed;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Note;
import io.github.hasard.scene.Scene.Track;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * The realm as a scene: a map or, while a battle is in hand, the two armies. The places are always the four regions, then
 * the points at which hobilars may come on.
 */
public final class EdwardScene {
    private static final int POINTS_A_COIN = 25;
    private static final int MOST_COINS = 56;
    private static final String TREASURY = "treasury";

    private static final Figures REGION = Figures.named(
            "garrison",
            "army",
            "enemy-points",
            "rising-percent",
            "hostility-modifier",
            "wins",
            "wins-in-a-row",
            "marriages");
    private static final Array<String> TAXES = Armies.spelt("tax-", Tax.values());
    private static final Array<String> WEATHERS = Armies.spelt("weather-", Weather.values());
    private static final Seq<String> STANDINGS = Array.of("hostile", "subdued", "queens-house", "battle");
    private static final String NOTED = "noted";
    private static final String READY = "ready";
    private static final String SHIFT_CHOSEN = "storm-shift-chosen";
    private static final String ENTRY_NOTED = "entry-noted";
    private static final Seq<String> VOCABULARY = WEATHERS.append(READY)
            .append(SHIFT_CHOSEN)
            .append(ENTRY_NOTED)
            .appendAll(TAXES)
            .appendAll(STANDINGS)
            .append(NOTED)
            .appendAll(Armies.VOCABULARY);

    private static final Seq<Place> REGIONS =
            Array.of(Region.values()).map(region -> Place.of(Names.of(region), "region", region.toString()));
    private static final Seq<Place> ENTRIES = Array.of(EntryPoint.values())
            .map(point -> Place.of(Names.of(point), "entry-point", Lettering.title(Names.of(point))));
    private static final Seq<Scene.Side> SIDES = Array.of(
            new Scene.Side("edward", "Edward", "red", "tile", ""),
            new Scene.Side("opponent", "The opponent", "blue", "disc", ""));

    private EdwardScene() {}

    public static Scene bare(EdwardView view, Departed departed) {
        return withGone(present(view), departed);
    }

    public static Scene full(EdwardView view, Departed departed) {
        return withGone(drawn(view), departed);
    }

    private static Scene withGone(Scene scene, Departed departed) {
        return scene.withPieces(scene.pieces().appendAll(Armies.gone(departed, scene.pieces())));
    }

    private static Scene present(EdwardView view) {
        Realm realm = view.realm();
        Seq<Place> entries = view.secretEntry()
                .map(point -> ENTRIES.update(point.ordinal(), place -> place.withTags(Array.of(NOTED))))
                .getOrElse(ENTRIES);
        Piece king = Piece.of(Forms.KING, "king", "Edward")
                .withSide(Armies.id(Side.EDWARD))
                .withPlace(realm.edwardIn()
                        .map(region -> REGIONS.get(region.ordinal()).id()));
        return Scene.of(
                        "Edward I",
                        view.seat().name(),
                        SIDES,
                        realm.provinces()
                                .map(province -> region(view, province))
                                .appendAll(entries),
                        view.battle()
                                .map(Armies::pieces)
                                .getOrElse(Array.empty())
                                .prepend(king))
                .withTracks(tracks(view))
                .withCards(cards(view))
                .withAction(view.action().map(action -> Actions.of(action, view.battle())))
                .withTags(view.battle()
                        .map(battle -> Array.of(WEATHERS.get(battle.weather().ordinal()))
                                .appendAll(Option.when(battle.ready(), READY))
                                .appendAll(Option.when(view.keepsSecret(Side.EDWARD), SHIFT_CHOSEN))
                                .appendAll(Option.when(view.keepsSecret(Side.OPPONENT), ENTRY_NOTED)))
                        .getOrElse(Array.empty()))
                .withVocabulary(VOCABULARY);
    }

    private static Scene drawn(EdwardView view) {
        Scene bare = present(view);
        Realm realm = view.realm();
        String where =
                view.battle().map(battle -> "Battle in " + battle.region()).getOrElse("The realm");
        Seq<Place> places = bare.places()
                .zipWithIndex((place, i) -> i < REGIONS.size() && realm.season() > 0
                        ? place.withRemark(standing(realm.provinces().get(i)))
                        : place);
        Scene told = bare.withCaption(realm.season() == 0 ? where : "Season " + realm.season() + " · " + where)
                .withPlaces(places)
                .withPieces(bare.pieces().map(piece -> piece.withListed(false)))
                .withTracks(bare.tracks().map(track -> shown(track, realm)))
                .withNotes(notes(view));
        return view.battle()
                .map(battle -> BattleSheet.draw(told, view, battle))
                .getOrElse(() -> RealmMap.draw(told, view));
    }

    private static Place region(EdwardView view, Province province) {
        Region region = province.region();
        boolean[] standing = {
            province.hostile(),
            province.isSubdued(),
            view.realm().wife().contains(region),
            view.battle().exists(battle -> battle.region() == region)
        };
        return REGIONS.get(region.ordinal())
                .withFigures(REGION.filled(
                        province.garrison(),
                        province.army(),
                        view.enemyPoints(region),
                        (int) Math.round(100 * view.chanceOfRising(region).doubleValue()),
                        province.hostilityModifier(),
                        province.wins(),
                        province.winsInARow(),
                        province.marriages()))
                .withTags(Array.range(0, standing.length)
                        .filter(i -> standing[i])
                        .map(STANDINGS::get)
                        .prepend(TAXES.get(province.tax().ordinal())));
    }

    private static Seq<Track> tracks(EdwardView view) {
        Realm realm = view.realm();
        return Array.of(
                        Track.of("season", "Season", realm.season()),
                        edwards(TREASURY, "Treasury", realm.treasury()),
                        edwards("debt", "Debt", realm.debt()),
                        edwards("base", "Base for the season", realm.base()),
                        edwards("victories", "Victories", view.victories()),
                        edwards("battles", "Battles fought", realm.battles()),
                        edwards(
                                "cancelled",
                                "Condition cancelled",
                                view.battle().flatMap(Battle::cancelled).getOrElse(0)),
                        edwards(
                                "storm-shift",
                                "Shift of the storm roll",
                                view.stormShift().getOrElse(0)))
                .appendAll(Armies.tracks(view, Side.EDWARD))
                .appendAll(Armies.tracks(view, Side.OPPONENT));
    }

    private static Track edwards(String id, String name, int value) {
        return Track.of(id, id, Armies.id(Side.EDWARD), name, value);
    }

    private static Track shown(Track track, Realm realm) {
        return switch (track.kind()) {
            case TREASURY -> track.withDrawing(coins(track.value()));
            case "debt" -> track.withListed(track.value() > 0);
            case "base", "victories", "battles" -> track.withListed(realm.season() > 0);
            default -> track.withListed(false);
        };
    }

    /** An Ace that is the event may already be out of the deck. */
    private static Seq<Scene.Card> cards(EdwardView view) {
        Option<Card> event = view.battle().flatMap(Battle::card);
        return event.map(card -> card(card, "event", "The event"))
                .toArray()
                .appendAll(view.realm().removedCards().map(card -> card(card, "removed", "Out of the deck")))
                .appendAll(view.realm().discards().map(card -> card(card, "discarded", "Used")));
    }

    private static Scene.Card card(Card card, String kind, String heading) {
        return new Scene.Card(
                kind.equals("event") ? card.toString() : kind + ":" + card, kind, 1, heading, card.toString(), "");
    }

    private static Seq<Note> notes(EdwardView view) {
        return view.realm()
                .wife()
                .map(wife -> new Note("The queen's house", Array.of(wife.toString())))
                .toArray()
                .appendAll(Actions.secrets(view).map(secret -> new Note("Secret", Array.of(secret))))
                .appendAll(view.briefing()
                        .toList()
                        .flatMap(Briefing::sections)
                        .reject(BattleSheet::shows)
                        .map(section -> new Note(section.heading(), section.lines())));
    }

    private static String standing(Province province) {
        return (province.hostile() ? "hostile, " : "") + Prose.count(province.wins(), "win");
    }

    /** Stacks of four coins, a hundred points to a stack. */
    private static Drawing coins(int points) {
        var ink = new Ink();
        for (int coin = 0; coin < Math.min(MOST_COINS, points / POINTS_A_COIN); coin++) {
            int stack = coin / 4;
            ink.symbol("coin", 12 + 22.7 * stack, 42 - 9 * (coin % 4), 23, "");
        }
        return ink.titled("A coin is " + POINTS_A_COIN + " points");
    }
}
