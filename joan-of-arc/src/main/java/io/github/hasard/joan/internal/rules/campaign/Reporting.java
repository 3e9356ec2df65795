package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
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
    private static final Answers<Reporting, CampaignWorld> ANSWERS = Answers.<Reporting, CampaignWorld>none()
            .on(ReportWinner.class, Reporting::winner)
            .on(ReportNumber.class, Reporting::number);

    enum Figure {
        SPENT,
        WINNER,
        LOOT,
        POINTS,
        CHARACTERS
    }

    record Question(Figure figure, Side side) {}

    /** The last scenario is asked for its winner too. One that has no way to score is asked for no points. */
    static Reporting of(CampaignWorld world) {
        Conversion conversion = world.leg().conversion();
        var winner = new Question(Figure.WINNER, Side.NEUTRAL);
        boolean scores = world.leg().chapter().fromAnotherBox()
                || !world.leg().scenario().objectives().isEmpty();
        List<Question> outcome = switch (conversion.basis()) {
            case POINTS -> scores ? ofBoth(Figure.POINTS) : List.empty();
            case LOOT -> List.of(new Question(Figure.LOOT, Side.ENGLISH));
            case VICTORY -> List.of(winner);
        };

        return new Reporting(
                (world.isAtLastChapter() ? outcome.remove(winner).prepend(winner) : outcome)
                        .appendAll(conversion.perCharacter() > 0 ? ofBoth(Figure.CHARACTERS) : List.empty())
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
                    case POINTS ->
                        world.leg().chapter().fromAnotherBox()
                                ? "the " + side.adjective() + " Victory Points"
                                : "the points that the " + side.adjective() + " scored";
                    case CHARACTERS ->
                        "how many " + side.enemy().adjective() + " characters ended Disrupted or destroyed";
                };
    }

    @Override
    public Description question(CampaignWorld world) {
        return Decisions.REPORT.describe(new Decisions.Asked(world.leg().chapter(), questions.head()));
    }

    @Override
    public Seq<? extends Move> moves(CampaignWorld world) {
        Side side = questions.head().side();
        return switch (questions.head().figure()) {
            case WINNER ->
                List.of(Option.some(Side.FRENCH), Option.some(Side.ENGLISH), Option.<Side>none())
                        .filter(winner -> winner.isDefined()
                                || world.leg().chapter().fromAnotherBox()
                                || world.leg()
                                        .scenario()
                                        .rulebook()
                                        .winnerAtLast()
                                        .isEmpty())
                        .map(ReportWinner::new);
            case SPENT -> upTo(world.banked(side));
            case LOOT, POINTS -> upTo(MOST_POINTS);
            case CHARACTERS ->
                upTo(world.leg().scenario().roster().count(piece -> piece.isEnemyOf(side) && piece.is(Kind.CHARACTER)));
        };
    }

    @Override
    public CampaignWorld resume(CampaignWorld world, Move move, Flow<CampaignWorld> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private CampaignWorld winner(CampaignWorld world, ReportWinner winner, Flow<CampaignWorld> flow) {
        return next(
                world,
                french.withWon(winner.side().contains(Side.FRENCH)),
                english.withWon(winner.side().contains(Side.ENGLISH)),
                flow);
    }

    private CampaignWorld number(CampaignWorld world, ReportNumber report, Flow<CampaignWorld> flow) {
        Question asked = questions.head();
        int number = report.number();
        boolean ofFrench = asked.side() == Side.FRENCH;
        flow.emit(new Reported(asked.side(), Names.of(asked.figure()), number));
        if (asked.figure() == Figure.SPENT) {
            return next(
                    world.withPoints(
                            world.french() - (ofFrench ? number : 0), world.english() - (ofFrench ? 0 : number)),
                    french,
                    english,
                    flow);
        }
        Showing was = ofFrench ? french : english;
        Showing now = asked.figure() == Figure.CHARACTERS
                ? new Showing(was.won(), was.scored(), number)
                : new Showing(was.won(), number, was.enemyCharactersDown());
        return next(world, ofFrench ? now : french, ofFrench ? english : now, flow);
    }

    private CampaignWorld next(CampaignWorld world, Showing byFrench, Showing byEnglish, Flow<CampaignWorld> flow) {
        if (questions.tail().isEmpty()) {
            return Showing.close(world, byFrench, byEnglish, Showing.REPORTED, flow);
        }
        flow.then(new Reporting(questions.tail(), byFrench, byEnglish));
        return world;
    }

    private static Seq<ReportNumber> upTo(int most) {
        return Array.tabulate(most + 1, ReportNumber::new);
    }
}
