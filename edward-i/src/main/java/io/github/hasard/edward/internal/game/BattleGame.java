package io.github.hasard.edward.internal.game;

import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.field.Aftermath;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.edward.internal.bot.Heuristic;
import io.github.hasard.edward.internal.bot.field.Prospects;
import io.github.hasard.edward.internal.bot.field.Tactician;
import io.github.hasard.edward.internal.load.BattleOptions;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.load.FieldReader;
import io.github.hasard.edward.internal.rules.field.turn.Ending;
import io.github.hasard.edward.internal.rules.field.turn.Opening;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.show.field.CardSight;
import io.github.hasard.edward.internal.show.field.FieldForms;
import io.github.hasard.edward.internal.show.field.FieldKinds;
import io.github.hasard.edward.internal.show.field.FieldSight;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Description;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.game.Staging;
import io.github.hasard.game.Template;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.Lazy;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;

/** One event, and then the battle that it changes, fought on the grid. */
public final class BattleGame implements Game<FieldState, FieldView> {
    private static final int REVISION = 1;

    /** More units than any card can add to the two armies. */
    private static final int UNITS_FROM_A_CARD = 100;

    private static final Lazy<BattleGame> USUAL = Lazy.of(() -> of(new Setup(
            "edward-i/battle",
            REVISION,
            Json.object(),
            FieldReader.addTo(EdwardI.event().data()))));

    private final Setup setup;
    private final Figures figures;
    private final FieldFigures field;
    private final BattleOptions options;
    private final Transition<FieldState> opening;

    /** The event alone, for the same armies. */
    private final Lazy<Game<EdwardState, EdwardView>> event;

    private final Lazy<Kinds> kinds;

    /** While the card is applied. */
    private record Drawing(Position<World> position) implements FieldState {
        @Override
        public Battle battle() {
            return position.world().inHand();
        }

        @Override
        public Option<Battlefield> field() {
            return Option.none();
        }

        @Override
        public Option<Aftermath> aftermath() {
            return Option.none();
        }
    }

    /** From the laying of the ground to the end. */
    public record OnField(Position<Field> position) implements FieldState {
        @Override
        public Battle battle() {
            return position.world().battle();
        }

        @Override
        public Option<Battlefield> field() {
            return Option.some(position.world());
        }

        @Override
        public Option<Aftermath> aftermath() {
            return Option.when(position.turn() instanceof Turn.Over, () -> Ending.aftermath(position.world()));
        }
    }

    private BattleGame(Setup setup, Figures figures, FieldFigures field) {
        this.setup = setup;
        this.figures = figures;
        this.field = field;
        options = BattleOptions.read(setup.options(), figures, field);
        opening = options.position()
                .map(position -> new Transition<FieldState>(new OnField(position.state()), position.events()))
                .getOrElse(() -> onwards(
                        Position.start(options.world(), Agenda.of(options.event(), Effect.end(EventGame.READY)))));
        event = Lazy.of(() -> EdwardI.event().with(forCards(setup).withOptions(options.file())));
        kinds = event.map(alone -> alone.kinds().plus(FieldKinds.ALL));
    }

    /** Two usual armies in Scotland, and a card to draw. */
    public static BattleGame usual() {
        return USUAL.get();
    }

    private static BattleGame of(Setup setup) {
        return new BattleGame(setup, DataReader.read(forCards(setup)), FieldReader.read(setup.data()));
    }

    /** The cards are those of the other games, as they are now. */
    private static Setup forCards(Setup setup) {
        return setup.withRevision(EdwardGame.REVISION)
                .withOptions(Json.object())
                .withData(FieldReader.without(setup.data()));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Data that is merely equal may list its keys in another order.
    public BattleGame with(Setup other) {
        Setup own = other.withGame(id()).requireRevisionUpTo(REVISION);
        return other.data() == data() ? new BattleGame(own, figures.under(forCards(own)), field) : of(own);
    }

    /** Goes on to the field as soon as the event is over. */
    private Transition<FieldState> onwards(Transition<Position<World>> event) {
        if (!(event.state().turn() instanceof Turn.Over)) {
            return new Transition<>(new Drawing(event.state()), event.events());
        }
        Transition<Position<Field>> begun = Opening.begin(field, event.state().world());
        return new Transition<>(new OnField(begun.state()), event.events().appendAll(begun.events()));
    }

    private static Position<?> position(FieldState state) {
        return state instanceof OnField fought ? fought.position() : ((Drawing) state).position();
    }

    @Override
    public String title() {
        return "Edward I: a battle";
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public Seq<Setting<?>> settings() {
        return BattleOptions.SETTINGS;
    }

    @Override
    public boolean accepts(Extension extension) {
        return extension instanceof EdwardRule;
    }

    @Override
    public Seq<Seat> seats() {
        return EdwardI.event().seats();
    }

    @Override
    public boolean hasSpectator() {
        return true;
    }

    @Override
    public Transition<FieldState> opening() {
        return opening;
    }

    @Override
    public Turn turn(FieldState state) {
        return position(state).turn();
    }

    @Override
    public Either<Refusal, Transition<FieldState>> play(FieldState state, Move move) {
        return state instanceof OnField fought
                ? fought.position().play(move, OnField::new)
                : ((Drawing) state).position().play(move).map(this::onwards);
    }

    @Override
    public Either<Refusal, Move> parse(FieldState state, String text) {
        return position(state).parse(text);
    }

    @Override
    public Option<Description> question(FieldState state) {
        return position(state).question();
    }

    @Override
    public Seq<Template> templates(FieldState state) {
        return position(state).templates();
    }

    @Override
    public Kinds kinds() {
        return kinds.get();
    }

    @Override
    public FieldView view(FieldState state, Seat seat) {
        if (!seat.watches()) {
            seat.requireAmong(seats());
        }
        return state instanceof OnField fought
                ? FieldSight.of(fought.position(), seat)
                : new CardSight(SeatView.of(((Drawing) state).position(), seat));
    }

    @Override
    public Form<FieldView> viewForm() {
        return FieldForms.VIEW;
    }

    @Override
    public FieldState imagine(FieldView view, RandomGenerator random) {
        return view instanceof FieldSight sight
                ? new OnField(sight.imagine(random))
                : new Drawing(((CardSight) view).event().imagine(random));
    }

    @Override
    public int stepLimit() {
        long ofTheCard = event.get().stepLimit();
        long limit = ofTheCard + Opening.stepLimit(field, 2 * BattleOptions.UNITS.most() + UNITS_FROM_A_CARD);
        return (int) Math.min(Integer.MAX_VALUE, limit);
    }

    @Override
    public Option<Bot<FieldView>> heuristic() {
        var forCards = new Heuristic();
        var tactician = new Tactician();
        return Option.some((view, moves, random) -> view instanceof CardSight sight
                ? forCards.choose(sight.event(), moves, random)
                : tactician.choose(view, moves, random));
    }

    @Override
    public Option<Staging> staging() {
        return Option.some(new FightStaging(this, figures, field));
    }

    @Override
    public OptionalDouble evaluate(FieldState state, Seat seat) {
        double edwards = Prospects.of(
                state instanceof OnField fought
                        ? fought.position().world()
                        : Field.of(field, ((Drawing) state).position().world()));
        return OptionalDouble.of(seat.equals(Side.EDWARD.seat()) ? edwards : 1 - edwards);
    }

    @Override
    public boolean isSettled(FieldState state) {
        return state instanceof Drawing drawing
                ? EdwardI.event().isSettled(new State(drawing.position()))
                : !(turn(state) instanceof Turn.Chance);
    }

    @Override
    public String toString() {
        return title();
    }
}
