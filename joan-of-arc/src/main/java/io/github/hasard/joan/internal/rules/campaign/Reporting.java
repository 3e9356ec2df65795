package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.Reported;
import io.github.hasard.joan.campaign.CampaignMove.ReportNumber;
import io.github.hasard.joan.campaign.CampaignMove.ReportWinner;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Conversion;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The players report a scenario from their own table, one figure at a time: those that its conversion needs. */
record Reporting(List<Question> questions, Showing french, Showing english) implements Ask<CampaignWorld> {

    private static final int MOST_POINTS = 30;

    enum Figure {
        SPENT,
        WINNER,
        LOOT,
        POINTS,
        CHARACTERS
    }

    record Question(Figure figure, Side side) {}

    static Reporting of(Conversion conversion) {
        List<Question> outcome = switch (conversion.basis()) {
            case POINTS -> ofBoth(Figure.POINTS);
            case LOOT -> List.of(new Question(Figure.LOOT, Side.ENGLISH));
            case VICTORY -> List.of(new Question(Figure.WINNER, Side.NEUTRAL));
        };

        return new Reporting(
                outcome.appendAll(conversion.perCharacter() > 0 ? ofBoth(Figure.CHARACTERS) : List.empty())
                        .appendAll(ofBoth(Figure.SPENT)),
                Showing.NONE,
                Showing.NONE);
    }

    private static List<Question> ofBoth(Figure figure) {
        return List.of(new Question(figure, Side.FRENCH), new Question(figure, Side.ENGLISH));
    }

    @Override
    public Seat seat(CampaignWorld world) {
        return world.itinerary().seats().head();
    }

    @Override
    public String prompt(CampaignWorld world) {
        Side side = questions.head().side();
        return world.leg().chapter().title() + ": report "
                + switch (questions.head().figure()) {
                    case SPENT -> "the Scheme Points that the " + side.adjective() + " spent";
                    case WINNER -> "the winner";
                    case LOOT -> "the English Loot Points";
                    case POINTS -> "the " + side.adjective() + " Victory Points";
                    case CHARACTERS ->
                        "how many " + side.enemy().adjective() + " characters ended Disrupted or destroyed";
                };
    }

    @Override
    public Seq<? extends Move> moves(CampaignWorld world) {
        Side side = questions.head().side();
        return switch (questions.head().figure()) {
            case WINNER ->
                List.of(Option.some(Side.FRENCH), Option.some(Side.ENGLISH), Option.<Side>none())
                        .map(ReportWinner::new);
            case SPENT -> upTo(world.banked(side));
            case LOOT, POINTS -> upTo(MOST_POINTS);
            case CHARACTERS ->
                upTo(world.leg().scenario().roster().count(piece -> piece.isEnemyOf(side) && piece.is(Kind.CHARACTER)));
        };
    }

    @Override
    public CampaignWorld resume(CampaignWorld world, Move move, Flow<CampaignWorld> flow) {
        if (move instanceof ReportNumber report) {
            flow.emit(new Reported(
                    questions.head().side(), Names.of(questions.head().figure()), report.number()));
        }
        var next = new Reporting(
                questions.tail(), answered(french, Side.FRENCH, move), answered(english, Side.ENGLISH, move));
        CampaignWorld paid = world.withPoints(
                world.french() - spent(Side.FRENCH, move), world.english() - spent(Side.ENGLISH, move));
        flow.then(next.questions.isEmpty() ? new NextChapter() : next);
        return next.questions.isEmpty() ? Showing.close(paid, next.french, next.english, flow) : paid;
    }

    private int spent(Side side, Move move) {
        return questions.head().equals(new Question(Figure.SPENT, side)) ? ((ReportNumber) move).number() : 0;
    }

    private Showing answered(Showing so, Side side, Move move) {
        if (move instanceof ReportWinner winner) {
            return new Showing(winner.side().contains(side), so.scored(), so.enemyCharactersDown());
        }
        int number = ((ReportNumber) move).number();
        return questions.head().side() != side
                ? so
                : switch (questions.head().figure()) {
                    case LOOT, POINTS -> new Showing(so.won(), number, so.enemyCharactersDown());
                    case CHARACTERS -> new Showing(so.won(), so.scored(), number);
                    case SPENT, WINNER -> so;
                };
    }

    private static Seq<ReportNumber> upTo(int most) {
        return Array.tabulate(most + 1, ReportNumber::new);
    }
}
