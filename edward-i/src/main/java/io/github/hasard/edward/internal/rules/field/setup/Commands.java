package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.GeneralId;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldWords;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The choices and rolls that bring whole commands on. Each names its general by his index. */
public final class Commands {
    private Commands() {}

    /** A choice about one general. */
    private interface About<M extends Move> extends Decide<Field, M> {
        int general();

        default GeneralId id(Field field) {
            return field.generals().get(general()).id();
        }

        @Override
        default Seat seat(Field field) {
            return id(field).side().seat();
        }
    }

    /** A general who has no unit joins one of his own that is on the field. */
    public record Join(int general) implements About<FieldMove.Ride> {
        public static final Declaration<GeneralId> DECISION =
                Declaration.of("ride", GeneralId.class).field("general", id -> id, FieldWords.GENERAL);

        @Override
        public String prompt(Field field) {
            return "Choose the unit with which " + id(field) + " rides";
        }

        @Override
        public Description question(Field field) {
            return DECISION.describe(id(field));
        }

        @Override
        public Seq<FieldMove.Ride> moves(Field field) {
            return field.bodies()
                    .of(id(field).side())
                    .filter(body -> body.type().command() == general && body.isOnField())
                    .map(body -> new FieldMove.Ride(body.id()));
        }

        @Override
        public Field decided(Field field, FieldMove.Ride move, Flow<Field> flow) {
            flow.emit(new FieldEvent.GeneralJoined(id(field), move.unit()));
            return field.with(field.generals()
                    .get(general)
                    .riding(field.bodies().get(move.unit()).index()));
        }
    }

    /** A late command's owner marks its entry on his baseline. */
    public record MarkEntry(int general) implements About<FieldMove.Mark> {
        public static final Declaration<GeneralId> DECISION =
                Declaration.of("mark-entry", GeneralId.class).field("general", id -> id, FieldWords.GENERAL);

        @Override
        public String prompt(Field field) {
            return "Mark where " + id(field) + " will come on";
        }

        @Override
        public Description question(Field field) {
            return DECISION.describe(id(field));
        }

        @Override
        public Seq<FieldMove.Mark> moves(Field field) {
            int row = field.row(id(field).side(), 1);
            return Array.rangeClosed(1, field.columns()).map(column -> new FieldMove.Mark(new Square(column, row)));
        }

        @Override
        public Field decided(Field field, FieldMove.Mark move, Flow<Field> flow) {
            flow.emit(new FieldEvent.EntryMarked(id(field), move.square()));
            return field.with(field.generals().get(general).marking(Grid.at(move.square())));
        }
    }

    /** A side picks the command of its column that comes on this turn. */
    public record Call(Side side) implements Decide<Field, BattleMove.ChooseCommand> {
        public static final Declaration<Integer> DECISION =
                Declaration.of("call-command", Integer.class).field("turn", turn -> turn, Forms.TURN);

        static boolean awaits(General general) {
            return general.due() == General.NOT_YET && general.command().waitsToBePicked();
        }

        @Override
        public Seat seat(Field field) {
            return side.seat();
        }

        @Override
        public String prompt(Field field) {
            return "Choose the command that comes on this turn";
        }

        @Override
        public Description question(Field field) {
            return DECISION.describe(field.turn());
        }

        @Override
        public Seq<BattleMove.ChooseCommand> moves(Field field) {
            return field.generals()
                    .filter(general -> general.id().side() == side && awaits(general))
                    .map(general ->
                            new BattleMove.ChooseCommand(side, general.id().command()));
        }

        @Override
        public Field decided(Field field, BattleMove.ChooseCommand move, Flow<Field> flow) {
            General general = field.generals().get(field.commanderInChief(side).index() + move.index());
            flow.emit(new FieldEvent.CommandCalled(general.id()));
            return field.with(general.dueOn(field.turn()));
        }
    }

    /** A command in reserve rolls to come on. */
    record Reserve(int general) implements Rolling<Field, Integer> {
        @Override
        public String what(Field field) {
            return "Whether " + field.generals().get(general).id() + " comes up";
        }

        @Override
        public Roll<Integer> roll(Field field) {
            return Die.D6;
        }

        @Override
        public Field settle(Field field, Throw<Integer> thrown, Flow<Field> flow) {
            General rolling = field.generals().get(general);
            int needs = field.terms().rulings().reservesRoll();
            flow.emit(new FieldEvent.ReserveRolled(rolling.id(), thrown.result(), needs));
            return thrown.result() >= needs ? field.with(rolling.dueOn(field.turn())) : field;
        }
    }
}
