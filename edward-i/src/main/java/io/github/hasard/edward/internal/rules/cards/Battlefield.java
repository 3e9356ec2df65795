package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Sequel;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What cards do to the ground and the weather. */
public final class Battlefield {
    private Battlefield() {}

    /** A feature of known size. {@code clear} keeps it at tactical distance from the English. */
    public record Place(Terrain terrain, boolean clear) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            int distance = world.figures().rulings().tacticalDistance();
            Terrain placed = clear ? sized(terrain, Terrain.Measure.CLEARANCE, distance) : terrain;
            flow.emit(new BattleEvent.TerrainAdded(placed));
            return world.with(
                    world.inHand().withTerrain(world.inHand().terrain().append(placed)));
        }

        @Override
        public String describe() {
            return describe(terrain.describe());
        }

        private String describe(String feature) {
            return Names.words(terrain.timing()) + ", " + feature
                    + (clear ? ", at tactical distance from the English" : "");
        }
    }

    /** A feature with one measure still to be rolled. */
    public record PlaceRolled(Place place, Terrain.Measure measure) implements Sequel<World> {
        @Override
        public Effect<World> after(int inches) {
            return new Place(sized(place.terrain(), measure, inches), place.clear());
        }

        @Override
        public String describe(String amount) {
            Terrain terrain = sized(place.terrain(), measure, 0);
            return place.describe(terrain.describe(each ->
                    each == measure ? amount : terrain.inches().get(each).get().toString()));
        }
    }

    /** The weather changes. */
    public record SetWeather(Weather weather) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            flow.emit(new BattleEvent.WeatherSet(weather));
            return world.with(world.inHand().withWeather(weather));
        }

        @Override
        public String describe() {
            return "the weather is " + Words.weather(weather);
        }
    }

    /** Each side shifts the storm roll in secret, Edward first; then both show, and the die is thrown. */
    public record ShiftStorm(Side side, Dice dice, int stormOn)
            implements Effect<World>, Decide<World, BattleMove.ShiftStorm> {
        static final Declaration<ShiftStorm> DECISION = Declaration.of("shift-storm", ShiftStorm.class)
                .field("dice", ShiftStorm::dice, Form.text())
                .field("stormOn", ShiftStorm::stormOn, Forms.TOTAL);

        @Override
        public Seat seat(World world) {
            return side.seat();
        }

        @Override
        public String prompt(World world) {
            return "Secretly shift the roll for a storm, which comes on " + stormOn + " or more";
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(this);
        }

        @Override
        public Seq<BattleMove.ShiftStorm> moves(World world) {
            return Array.of(0, -1, 1).map(BattleMove.ShiftStorm::new);
        }

        @Override
        public World decided(World world, BattleMove.ShiftStorm move, Flow<World> flow) {
            int shift = move.shift();
            if (side == Side.EDWARD) {
                flow.emit(new BattleEvent.StormShiftChosen(shift));
                flow.then(new ShiftStorm(Side.OPPONENT, dice, stormOn));
                return world.with(world.secrets().withStormShift(Option.some(shift)));
            }
            int edwards = world.secrets().stormShift().get();
            flow.emit(new BattleEvent.StormShiftsRevealed(edwards, shift));
            int needed = stormOn - edwards - shift;
            flow.then(new Storm(needed).of(dice));
            return world.with(world.secrets().withStormShift(Option.none()));
        }

        @Override
        public String describe() {
            return new Storm(stormOn).describe(dice.toString()) + ", and each side may first shift that roll by 1";
        }
    }

    /** A storm on a high enough roll; otherwise the weather stays as it is. */
    record Storm(int needed) implements WithAmount {
        @Override
        public String question() {
            return "Weather (a storm on " + needed + " or more)";
        }

        @Override
        public World apply(World world, int total, Flow<World> flow) {
            return new SetWeather(
                            total >= needed ? Weather.STORM : world.inHand().weather())
                    .run(world, flow);
        }

        @Override
        public String describe(String amount) {
            return "a storm comes if " + amount + " makes " + needed + " or more";
        }
    }

    private static Terrain sized(Terrain terrain, Terrain.Measure measure, int inches) {
        return terrain.withInches(terrain.inches().put(measure, inches));
    }
}
