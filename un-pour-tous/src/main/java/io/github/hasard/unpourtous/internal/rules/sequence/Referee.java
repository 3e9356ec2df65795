package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.internal.rules.cards.PrintedHooks;
import io.github.hasard.unpourtous.internal.rules.combat.Splits;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.Opening;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Sighting;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.TurnEvent;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** What the games that hold a skirmish need of one: its start, its length, its guesses and its estimate. */
public final class Referee {
    /** More moves and rolls than a fighter can have a part in during one fight or one go, ties in roll-offs allowed for. */
    private static final long STEPS_A_GO = 400;

    /** What each hook of a skill or a house rule may add to any one of those. */
    private static final long STEPS_A_HOOK = 200;

    private Referee() {}

    public static <S> Transition<S> start(Opening opening, Function<Position<World>, S> wrap) {
        Battlefield field = opening.field();
        Effect<World> began = Effect.emit(new TurnEvent.Began(
                field.warband(Side.FIRST),
                field.warband(Side.SECOND),
                field.table().name()));
        boolean undeployed = field.phase() == Phase.DEPLOYMENT && field.stakes() == Stakes.HONOUR;
        Fighter first = field.fighters().head();
        Effect<World> terms = first.duel()
                .filter(duel -> undeployed)
                .map(duel -> Effect.<World>emit(new FightEvent.DuelAgreed(
                        first.who(), field.fighter(duel.opponent()).who(), duel.terms())))
                .getOrElse(Effect.nothing());
        Step<World> play = opening.toAct()
                .<Step<World>>map(TurnSequence.Midway::new)
                .getOrElse(undeployed ? TurnSequence.NEW_TURN : TurnSequence.of(field.phase()));
        return Position.start(World.of(field), Agenda.of(began, terms, play), wrap);
    }

    /** In a turn each fighter has his two goes, and may be drawn into a fight by every free charge. */
    public static long stepLimit(Rulebook rules, int fighters) {
        long printed = (rules.get(Figure.TURN_LIMIT) + 1L) * fighters * (fighters + 3L) * STEPS_A_GO;
        int added = rules.hooks().all().size() - PrintedHooks.ALL.size();
        return Math.min(Integer.MAX_VALUE, printed) * Math.min(Short.MAX_VALUE, 1 + added * STEPS_A_HOOK);
    }

    /** A position that agrees with what a side knows, with each hidden split drawn from the legal ones. */
    public static Position<World> imagine(Sighting sighting, RandomGenerator random) {
        Battlefield field = sighting.field();
        Seq<World.Secret> secrets = sighting.decided()
                .map(who -> sighting.known()
                        .secrets()
                        .find(secret -> secret.fighter().equals(who))
                        .getOrElse(() ->
                                new World.Secret(who, Splits.of(field, who).random(random))));
        return Position.of(sighting.known().withSecrets(secrets), sighting.agenda());
    }

    /** The rolls and choices of a skill's or a house rule's own effects belong to the action that set them off. */
    public static boolean isSettled(Position<World> position) {
        Step<World> next = position.agenda().top();
        return position.world().secrets().isEmpty()
                && (position.turn() instanceof Turn.Over
                        || (next instanceof Question question && question.isBetweenActions())
                        || (next instanceof FieldRoll<?> roll && roll.isBetweenActions()));
    }
}
