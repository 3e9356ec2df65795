package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.ScenarioEvent.KingHidden;
import io.github.hasard.joan.battle.ScenarioEvent.TokenLaid;
import io.github.hasard.joan.battle.ScenarioEvent.TokenSeen;
import io.github.hasard.joan.battle.ScenarioMove.Lay;
import io.github.hasard.joan.internal.rules.movement.Deploy;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The Court's set-up: the English lay tokens in secret, chance hides the King, and all take turns to place figures. */
record CourtSetUp() implements Effect<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        flow.then(world.note(CourtTokens.class).laid() > 0 ? new Seating(0) : next(Court.of(world), 0));
        return world;
    }

    @Override
    public String describe() {
        return "the tokens are laid, and the Protagonists placed";
    }

    /** The step that follows so many lays. */
    private static Step<World> next(Court court, int laid) {
        Court.Laying lay = court.lays().get(laid);
        boolean blindToTheEnd = lay.face().equals(CourtToken.NEUTRAL)
                && lay.seat().equals(court.lays().last().seat());
        return blindToTheEnd ? new HidingTheKing() : new LayingToken(lay);
    }

    private record LayingToken(Court.Laying lay) implements Decide<World, Lay> {

        @Override
        public Seat seat(World world) {
            return lay.seat();
        }

        @Override
        public String prompt(World world) {
            return "Lay a token on a Protagonist, in secret";
        }

        private String token() {
            return lay.face().equals(CourtToken.NEUTRAL) ? "blind" : lay.face();
        }

        @Override
        public Description question(World world) {
            return Decisions.LAY_TOKEN.describe(token());
        }

        @Override
        public Seq<Lay> moves(World world) {
            CourtTokens masks = world.note(CourtTokens.class);

            return Court.of(world)
                    .protagonists()
                    .filter(id -> masks.of(world, id).layer() < 0)
                    .map(id -> new Lay(token(), id));
        }

        @Override
        public World decided(World world, Lay chosen, Flow<World> flow) {

            CourtTokens masks = world.note(CourtTokens.class)
                    .with(
                            world,
                            chosen.protagonist(),
                            CourtToken.UNLAID.showing(lay.face(), lay.seat().index()));
            flow.emit(new TokenLaid(lay.seat()));
            flow.emit(new TokenSeen(List.of(lay.seat()), chosen.protagonist().title(), chosen.token()));
            flow.then(next(Court.of(world), masks.laid() + 1));
            return world.with(new CourtTokens(masks.tokens(), masks.laid() + 1));
        }
    }

    /**
     * The blind tokens were shuffled, so the King is equally likely to be any of them. The roll is his place among
     * them, since naming the Protagonists that it could fall on would give the agents away.
     */
    private record HidingTheKing() implements Rolling<World, Integer> {

        @Override
        public String what(World world) {
            return "The King's token";
        }

        @Override
        public Roll<Integer> roll(World world) {
            return Die.d(blind(world).size());
        }

        private static Array<UnitId> blind(World world) {
            CourtTokens masks = world.note(CourtTokens.class);
            return Court.of(world)
                    .protagonists()
                    .reject(id -> masks.of(world, id).isAgent());
        }

        @Override
        public World settle(World world, Throw<Integer> thrown, Flow<World> flow) {
            Array<Court.Laying> lays = Court.of(world).lays();
            int last = lays.last().seat().index();
            var masks = new CourtTokens(
                    world.note(CourtTokens.class)
                            .tokens()
                            .map(mask -> mask.layer() < 0 ? mask.showing(mask.face(), last) : mask),
                    lays.size());
            UnitId crowned = blind(world).get(thrown.result() - 1);
            CourtToken king = masks.of(world, crowned);
            flow.emit(new KingHidden());
            flow.then(new Seating(0));
            return world.with(masks.with(world, crowned, king.showing(CourtToken.KING, king.layer())));
        }
    }

    private record Seating(int placed) implements Decide<World, Target> {

        @Override
        public Seat seat(World world) {
            return world.turnOrder().get(placed % world.turnOrder().size());
        }

        @Override
        public String prompt(World world) {
            return "Choose a Protagonist to place";
        }

        @Override
        public Description question(World world) {
            return Decisions.PLACE_PROTAGONIST.describe(placed);
        }

        @Override
        public Seq<Target> moves(World world) {
            return Court.of(world)
                    .protagonists()
                    .filter(id -> world.piece(id).status() == Status.RESERVE)
                    .map(Target::new);
        }

        @Override
        public World decided(World world, Target chosen, Flow<World> flow) {
            flow.then(new Deploy(seat(world), chosen.unit(), Court.of(world).rooms()));
            flow.then(new Seating(placed + 1));
            return world;
        }
    }
}
