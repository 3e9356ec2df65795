package io.github.hasard.cli.unpourtous;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Shelf;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.View;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.CampaignView;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Un pour tous! on the command line. */
public final class UnPourTousShelf implements Shelf {

    @Override
    public Game<?, ?> demo() {
        return UnPourTous.duel().withOption("terms", Terms.DEATH);
    }

    @Override
    public Seq<Object> commands(Console console) {
        return List.of(new RosterCommand(console));
    }

    @Override
    public Seq<Object> oddsCommands(Console console) {
        return List.of(new MeleeOddsCommand(console), new SplitOddsCommand(console));
    }

    @Override
    public <S, V extends View> Option<String> odds(Game<S, V> game, V view, Move move) {
        Option<SkirmishView> table = view instanceof CampaignView campaign
                ? campaign.skirmish()
                : view instanceof SkirmishView skirmish ? Option.some(skirmish) : Option.none();
        return table.flatMap(seen -> MoveOdds.of(seen, move));
    }
}
