package io.github.hasard.cli.edward;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.play.TableOptions;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.vavr.control.Option;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "event",
        description =
                "Edward I: draws an event for two orders of battle, applies it, and prints the briefing for the table. The heuristic bot makes the card's choices, unless --seat gives them to you.",
        footer = "%nExample: hasard event examples/samples/battle.json --card 5H --seat edward=human --dice manual")
final class EventCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "BATTLE.json", description = "The region and the two armies.")
    Path file = Path.of("");

    @CommandLine.Option(names = "--card", paramLabel = "CARD", description = "The card that came up, such as 5H or QS.")
    @Nullable
    String card;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "SEAT",
            description =
                    "Prints only what edward or opponent may know. With nobody seated, the default is the umpire's copy.")
    @Nullable
    String seatName;

    @CommandLine.Option(names = "--data", paramLabel = "FILE", description = "Figures or cards to override.")
    @Nullable
    Path data;

    @Mixin
    TableOptions table = new TableOptions();

    EventCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Setup setup = EdwardI.event().setup().withOptions(Json.read(file));
        Game<EdwardState, EdwardView> game = EdwardI.event()
                .with(data == null ? setup : setup.withData(setup.data().overriddenBy(Json.read(data))));
        Option<Seat> seat = Option.of(seatName).map(game::seat);
        Match<EdwardState, EdwardView> start = Match.startWithRealDice(game);
        var sitting = table.seat(console, card == null ? start : draw(start, card), false, Option.none());
        seat.forEach(sitting::watchAs);
        Match<EdwardState, EdwardView> end = sitting.play();
        if (!end.isOver()) {
            throw new IllegalArgumentException("The event was left unfinished, so there is no briefing.");
        }
        console.say("\n"
                + seat.orElse(sitting::reader)
                        .map(reader -> end.view(reader).briefing())
                        .getOrElse(end.state()::briefing)
                        .get());
    }

    private static Match<EdwardState, EdwardView> draw(Match<EdwardState, EdwardView> start, String text) {
        Card card = Card.parse(text);
        Region region = start.state().battle().get().region();
        if (!card.appliesIn(region)) {
            throw new IllegalArgumentException(card + " is passed over in " + region
                    + ": draw until a J, Q, K, A or a card ending in " + region.suit() + " shows.");
        }
        return start.play(card.toString())
                .getOrElseThrow(() -> new IllegalArgumentException(card + " is no longer in the deck."));
    }
}
