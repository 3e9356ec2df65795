package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.LegendCard;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.internal.rules.combat.FightProgress;
import io.github.hasard.joan.internal.rules.doom.DoomRoll;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.world.BattleFacts;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * What one seat knows.
 *
 * @param world the battle's world, sharing its public parts, with every secret cut down to what the seat has learnt
 */
public record SeatView(Seat seat, World world, Agenda<World> agenda) implements BattleView, BattleFacts {

    public static SeatView of(Position<World> position, Seat seat) {
        return new SeatView(seat, position.world().knownTo(seat), position.agenda());
    }

    /** A position that agrees with this view. */
    public Position<World> imagine(RandomGenerator random) {
        return Position.of(world.withSecrets(secret -> secret.imagined(seat, world, random)), agenda);
    }

    @Override
    public Array<LegendCard> hand() {
        return world.note(Hands.class)
                .of(seat)
                .map(name -> world.box().legend(name).card())
                .toArray();
    }

    @Override
    public Array<Marker> markers() {
        return world.markersAsKnown();
    }

    @Override
    public Option<Underway> action() {
        return world.clock().ending().isEmpty() ? FightProgress.of(world, agenda) : Option.none();
    }

    @Override
    public Option<RoundEvent.DoomRolled> doomDie() {
        return DoomRoll.onTheTable(agenda);
    }

    @Override
    public String board() {
        return new BoardText(this, !world.scenario().objectives().isEmpty()).text();
    }

    @Override
    public Json toJson() {
        return ViewForms.BATTLE.write(this);
    }

    @Override
    public String explain(Move move) {
        return Glosses.of(world, move).getOrElse("");
    }

    @Override
    public String toString() {
        return world + ", as " + seat + " sees it";
    }
}
