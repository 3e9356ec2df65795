package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.ScenarioEvent.Interrogated;
import io.github.hasard.joan.battle.ScenarioMove.Interrogate;
import io.github.hasard.joan.battle.ScenarioMove.Intuit;
import io.github.hasard.joan.battle.ScenarioMove.Substitute;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.doom.DoomTest;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * How the French turn tokens up: a character's action and a Doom roll, or Intuition, for a price.
 *
 * @param expert the character for whom more faces succeed
 */
public record Interrogation(Seq<Doom> reveals, Seq<Doom> swaps, UnitId expert, Seq<Doom> expertReveals, Purse intuition)
        implements SpecialRule.AddsTurnMoves, SpecialRule.AddsUnitMoves {

    private static final Option<Side> FRENCH = Option.some(Side.FRENCH);

    @Override
    public String words() {
        return "As an action, a French character may interrogate a face-down Protagonist in or next to its area, with a Doom roll. The token is revealed on "
                + Words.either(reveals) + ", and for " + expert + " also on " + Words.either(expertReveals) + ". On "
                + Words.either(swaps)
                + " the English may swap another in to be revealed. Between their orders, the French may reveal any token for "
                + Words.amount(intuition) + ".";
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree() && piece.side() == Side.FRENCH && piece.is(Kind.CHARACTER)) {
            for (UnitId protagonist : Lists.each(Court.faceDown(world))) {
                Piece other = world.piece(protagonist);
                if (other.isStanding() && world.steps(piece.at(), other.at()) <= 1) {
                    menu.add(new Interrogate(piece.id(), protagonist));
                }
            }
        }
    }

    @Override
    public void turnMoves(World world, Seat seat, Menu<Move> menu) {
        if (Side.of(seat) == Side.FRENCH && Stock.affords(world, seat, intuition)) {
            Lists.each(Court.faceDown(world)).forEach(protagonist -> menu.add(new Intuit(protagonist)));
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Intuit.class, this::intuit).on(Interrogate.class, this::interrogate);
    }

    private World intuit(Seat seat, World world, Intuit intuit, Flow<World> flow) {
        return Court.reveal(Stock.pay(world, seat, intuition, "intuition", flow), intuit.protagonist(), FRENCH, flow);
    }

    private World interrogate(Seat seat, World world, Interrogate question, Flow<World> flow) {
        flow.emit(new Interrogated(question.unit(), question.protagonist()));
        flow.then(new DoomRoll(seat, new Questioning(this, question)));
        return world.withActor(question.unit(), Actor::acted);
    }

    private record Questioning(Interrogation rule, Interrogate question) implements DoomTest {

        @Override
        public String reason() {
            return "the interrogation";
        }

        @Override
        public boolean isWelcome(World world, Doom face) {
            return Lists.has(rule.reveals(), face)
                    || (question.unit().equals(rule.expert())
                            && rule.expertReveals().contains(face));
        }

        @Override
        public World settle(World world, Seat seat, Doom face, Flow<World> flow) {
            if (isWelcome(world, face)) {
                return Court.reveal(world, question.protagonist(), FRENCH, flow);
            }
            if (rule.swaps().contains(face) && Court.faceDown(world).size() > 1) {
                flow.then(new SwappingIn(
                        world.turnOrder().filter(it -> Side.of(it) == Side.ENGLISH), question.protagonist()));
            } else {
                flow.emit(new NothingFollowed());
            }
            return world;
        }
    }

    /** Each English player in turn may swap in a token that they know is no agent's, and it is revealed. */
    public record SwappingIn(Array<Seat> players, UnitId questioned) implements Offer<Substitute> {

        @Override
        public Seat seat(World world) {
            return players.head();
        }

        @Override
        public String prompt(World world) {
            return "Swap another token in to be revealed, or pass";
        }

        @Override
        public Description question(World world) {
            return Decisions.SUBSTITUTE.describe(questioned);
        }

        @Override
        public boolean dependsOnSecrets() {
            return true;
        }

        @Override
        public Array<Substitute> offers(World world) {
            Seat seat = players.head();
            CourtTokens known = world.note(CourtTokens.class).knownTo(seat, world);
            // Revision 1 leaves out only the player's own agents.
            boolean blind = world.scenario().revision() == 1;
            var menu = new Menu<Substitute>();
            for (UnitId other : Court.faceDown(world).remove(questioned)) {
                CourtToken token = known.of(world, other);
                if (blind ? !token.isHiddenAgentOf(seat) : known.rulesOutAnAgent(world, seat, token)) {
                    menu.add(new Substitute(other));
                }
            }
            return menu.list();
        }

        @Override
        public World decided(World world, Substitute substitute, Flow<World> flow) {
            return Court.reveal(
                    Court.swap(world, questioned, substitute.protagonist(), flow), questioned, FRENCH, flow);
        }

        @Override
        public World passed(World world, Flow<World> flow) {
            if (players.size() > 1) {
                flow.then(new SwappingIn(players.tail(), questioned));
            } else {
                flow.emit(new NothingFollowed());
            }
            return world;
        }
    }
}
