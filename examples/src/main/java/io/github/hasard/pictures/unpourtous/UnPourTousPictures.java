package io.github.hasard.pictures.unpourtous;

import io.github.hasard.game.View;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;

/** Draws the table during a game, and the warbands' sheets between games. An instance draws each table only once. */
public final class UnPourTousPictures {
    private static final String TITLE = "Un pour tous!";
    private static final Seq<Side> SIDES = Array.of(Side.values());

    private final Map<Table, Setting> settings = new HashMap<>();

    /** None if the view is of another game. */
    public Option<Picture> draw(View view) {
        if (view instanceof SkirmishView skirmish) {
            return Option.some(skirmish(skirmish));
        } else if (view instanceof AftermathView aftermath) {
            return Option.some(
                    sheets(Rosters.sheet(aftermath.rules(), aftermath.roster(), "blue", aftermath.subject())));
        } else if (view instanceof CampaignView campaign) {
            Picture part = campaign.skirmish().map(this::skirmish).getOrElse(() -> betweenGames(campaign));
            return Option.some(part.within("Game " + campaign.game() + " of " + campaign.games(), score(campaign)));
        }
        return Option.none();
    }

    private Picture skirmish(SkirmishView view) {
        return Skirmishes.draw(view, settings.computeIfAbsent(view.field().table(), Setting::new));
    }

    private static Picture betweenGames(CampaignView view) {
        return sheets(SIDES.map(side -> {
                    Roster roster = view.roster(side);
                    return Rosters.sheet(
                            view.rules(),
                            roster,
                            Skirmishes.colour(side),
                            view.aftermath()
                                    .filter(steps -> steps.roster().equals(roster))
                                    .flatMap(AftermathView::subject));
                })
                .reduce(Pane::above));
    }

    private static Picture sheets(Pane sheets) {
        return new Picture(TITLE, "After the game", sheets, Rosters.key(), new Column(Picture.PANEL).pane());
    }

    private static Pane score(CampaignView view) {
        var score = new Column(Picture.PANEL).heading("The campaign");
        SIDES.forEach(side -> score.pair(
                view.roster(side).name(),
                view.victories(side) + " won, renown " + view.rules().renown(view.roster(side))));
        return score.gap(12).pane();
    }
}
