package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** One kind of choice that a seat makes without thought, the heuristic making the rest: what it loses shows what the choice is worth. */
enum Habit {
    ALWAYS_FULL_TAX(CampaignMove.SetTax.class, (moves, planned, random) -> moves.head()),
    ALWAYS_HALF_TAX(CampaignMove.SetTax.class, (moves, planned, random) -> moves.last()),
    NO_GARRISONS(CampaignMove.Garrison.class, (moves, planned, random) -> moves.head()),
    GARRISONS_EVERYWHERE(
            CampaignMove.Garrison.class,
            (moves, planned, random) -> planned.equals(moves.head()) ? moves.get(1) : planned),
    LARGEST_ARMIES(
            CampaignMove.SendArmy.class,
            (moves, planned, random) -> planned.equals(moves.head()) ? planned : moves.last()),
    ARMIES_OF_450(
            CampaignMove.SendArmy.class,
            (moves, planned, random) ->
                    planned.equals(moves.head()) ? planned : moves.take(7).last()),
    NO_INTRIGUE(ContestMove.Incite.class, (moves, planned, random) -> moves.last()),
    RANDOM_INTRIGUE(ContestMove.Incite.class, (moves, planned, random) -> moves.get(random.nextInt(moves.size()))),
    SPENDING_AT_ONCE(ContestMove.Spend.class, (moves, planned, random) -> moves.last()),
    NO_SPENDING(ContestMove.Spend.class, (moves, planned, random) -> moves.head());

    private interface Rule {
        Move choose(Seq<Move> moves, Move planned, RandomGenerator random);
    }

    private final Class<? extends Move> kind;

    @SuppressWarnings("ImmutableEnumChecker") // A rule keeps no state.
    private final Rule rule;

    Habit(Class<? extends Move> kind, Rule rule) {
        this.kind = kind;
        this.rule = rule;
    }

    boolean isEdwards() {
        return !ContestMove.class.isAssignableFrom(kind);
    }

    /** A player of both seats, with this habit. */
    Bot<EdwardView> of(Heuristic heuristic) {
        return (view, moves, random) -> {
            Move planned = heuristic.choose(view, moves, random);
            return kind.isInstance(moves.head()) ? rule.choose(moves, planned, random) : planned;
        };
    }
}
