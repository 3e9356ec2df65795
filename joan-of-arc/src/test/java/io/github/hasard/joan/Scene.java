package io.github.hasard.joan;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Event;
import io.github.hasard.game.Extensions;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.internal.load.BoxReader;
import io.github.hasard.joan.internal.load.ScenarioReader;
import io.github.hasard.joan.internal.load.Settings;
import io.github.hasard.joan.internal.rules.sequence.Camp;
import io.github.hasard.joan.internal.rules.sequence.Opening;
import io.github.hasard.joan.internal.rules.sequence.PlayerTurn;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.show.SeatView;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * A small position for one rule, played by the text of moves and dice. It opens on the French turn, with three orders
 * of each ordinary colour for each player and no tokens or cards. Two cards are added to the box: {@code dummy}, a
 * troop with no dice, and {@code post}, a character with no dice and 9 health.
 */
public final class Scene {

    private static final String FOLDER = "/META-INF/hasard/joan-of-arc/";
    private static final Data DATA = Data.bundled(JoanOfArc.class, FOLDER + "box.json", FOLDER + "cards.json")
            .overriddenBy(Json.parse("""
            {"cards": {"dummy": {"name": "Dummy", "kind": "troop"},
                       "post": {"name": "Post", "kind": "character", "health": 9}}}""", "test"));
    private static final Box BOX = DATA.json().decode(BoxReader::read);
    private static final Scenario.Schemes SCHEMES = new Scenario.Schemes(scheme(1), scheme(2), scheme(3), scheme(4));

    private Box box = BOX;
    private Json scenario;
    private int players = 2;
    private boolean campaign;
    private int round = 1;
    private Extensions extensions = Extensions.none();
    private int revision = Scenario.LATEST_REVISION;
    private final ArrayList<UnaryOperator<World>> edits = new ArrayList<>();
    private Position<World> position;
    private List<Event> events = List.empty();

    private Scene(Json scenario) {
        this.scenario = scenario;
    }

    /**
     * A row of whole hexes named a, b, c and so on. Each is described by its terrain, then perhaps a capacity and
     * scenery. A house has an inside, named after its area: {@code b-in}. The rally points are at the two ends.
     */
    public static Scene row(String... areas) {
        Json hexes = Json.object();
        for (int i = 0; i < areas.length; i++) {
            List<String> words = List.of(areas[i].split(" ", -1));
            String name = Character.toString('a' + i);
            Json area = Json.object()
                    .with("terrain", words.head())
                    .with("scenery", words.tail().reject(word -> word.matches("\\d")));
            area = words.last().matches("\\d") ? area.with("capacity", words.last()) : area;
            area = words.contains("house") ? area.with("inside", Json.object().with("name", name + "-in")) : area;
            hexes = hexes.with(
                    name,
                    Json.object()
                            .with("at", List.of(i, 0))
                            .with("areas", Json.object().with(name, area)));
        }
        return new Scene(Json.parse("""
                        {"title": "Test", "rounds": {"count": 6}, "rewards": {"troop": 1, "character": 2}, "units": {}}""", "test")
                .with("map", Json.object().with("hexes", hexes))
                .with(
                        "rallyPoints",
                        Json.object().with("french", "a").with("english", Character.toString('a' + areas.length - 1))));
    }

    /** Five open hexes in a row. */
    public static Scene field() {
        return row("plain", "plain", "plain", "plain", "plain");
    }

    /** A real scenario with only the named units on the board, each written {@code name@area}. */
    public static Scene of(Game<?, ?> game, String... units) {
        var scene = new Scene(game.data().json().get("scenario").get());
        return scene.edit(world -> world.pieces(Piece::isStanding)
                        .foldLeft(world, (w, piece) -> w.with(piece.with(Status.RESERVE, null))))
                .put(units);
    }

    /** Adds French units, each written {@code card@area} or {@code card*count@area}. The card's key is its name. */
    public Scene french(String... units) {
        return army("french-1", units);
    }

    public Scene english(String... units) {
        return army("english-2", units);
    }

    public Scene army(String player, String... units) {
        for (String unit : units) {
            String[] parts = unit.split("[*@]", -1);
            Json all = scenario.get("units").get();
            Json entry = Json.object()
                    .with("card", parts[0])
                    .with("player", player)
                    .with("at", List.of(parts[parts.length - 1]));
            String name = all.get(parts[0]).isDefined() ? "other-" + parts[0] : parts[0];
            scenario =
                    scenario.with("units", all.with(name, parts.length == 3 ? entry.with("count", parts[1]) : entry));
        }
        return this;
    }

    public Scene put(String... units) {
        for (String unit : units) {
            String[] parts = unit.split("@", -1);
            var unused = edit(world -> world.with(piece(world, parts[0])
                    .standingIn(world.scenario().board().area(parts[1]).get())));
        }
        return this;
    }

    /** Changes the box, by JSON in single quotes. Only the cards that it names and the two test cards are kept. */
    public Scene withBox(String changes) {
        Json all = DATA.json();
        Json cards = List.of("dummy", "post", "bowmen")
                .foldLeft(
                        Json.object(),
                        (some, key) -> some.with(key, all.get("cards").get().get(key)));
        box = new Data(all.with("cards", cards))
                .overriddenBy(Json.parse(changes.replace('\'', '"'), "test"))
                .json()
                .decode(BoxReader::read);
        return this;
    }

    /** Changes the scenario, by JSON in single quotes. */
    public Scene withScenario(String changes) {
        scenario = new Data(scenario)
                .overriddenBy(Json.parse(changes.replace('\'', '"'), "test"))
                .json();
        return this;
    }

    public Scene fourPlayers() {
        players = 4;
        return this;
    }

    public Scene inCampaign() {
        campaign = true;
        return this;
    }

    public Scene underRevision(int number) {
        revision = number;
        return this;
    }

    public Scene under(JoanOfArcRule rule) {
        extensions = extensions.plus(rule);
        return this;
    }

    public Scene inRound(int number) {
        round = number;
        return this;
    }

    public Scene give(int seat, int amount, Resource resource) {
        return edit(world -> world.plus(world.scenario().seats().get(seat), amount, resource));
    }

    public Scene holding(String card) {
        return edit(world -> {
            Seat french = world.scenario().seats().head();
            Hands hands = world.note(Hands.class);
            return world.with(hands.with(french, hands.of(french).prepend(card)))
                    .plus(french, 1, Resource.CARDS);
        });
    }

    public Scene wounded(String unit, int wounds) {
        return edit(world -> world.with(piece(world, unit).withWounds(wounds)));
    }

    public Scene fallen(String unit, Status status) {
        return edit(world -> world.with(piece(world, unit).with(status, null)));
    }

    public Scene edit(UnaryOperator<World> edit) {
        if (position == null) {
            edits.add(edit);
        } else {
            position = Position.of(edit.apply(position.world()), position.agenda());
        }
        return this;
    }

    /** Plays moves and dice, separated by semicolons. */
    public Scene play(String script) {
        for (String text : script.split(";", -1)) {
            Transition<Position<World>> next = attempt(text.strip())
                    .getOrElseThrow(refusal ->
                            new AssertionError(text + ": " + refusal + "\n" + position.turn() + "\n" + story()));
            Openness.check(position.world(), next);
            position = next.state();
            events = events.appendAll(next.events());
        }
        return this;
    }

    /** Activates a unit's area. */
    public Scene activate(String unit) {
        return play("order activation " + area(unit));
    }

    /** Activates a unit's area and attacks with it. Xaintrailles forgoes his answer to the order. */
    public Scene attack(String unit, String area) {
        boolean pounce = activate(unit).moves().exists(move -> move.endsWith("pounce"));
        return play((pounce ? "pass; " : "") + "attack " + unit + " " + area);
    }

    /** Passes until the Camp phase has begun. */
    public Scene toCamp() {
        int now = world().clock().round();
        while (world().clock().phase() == Phase.TURNS
                && world().clock().round() == now
                && position.turn() instanceof Turn.Decision) {
            var unused = play("pass");
        }
        return this;
    }

    /** Passes to the next round's upkeep, under a Round card of three Activation orders, or four the second time. */
    public Scene toUpkeep() {
        return toCamp().play(world().clock().round() == round ? "mud-and-rain" : "dawn");
    }

    /** Passes to the next round's first turn. Each player takes one more Activation order from the War Council. */
    public Scene nextRound() {
        var unused = toUpkeep();
        while (asked().contains("-")) {
            unused = play(moves().get(stock(Math.min(2, players - 1), Resource.ACTIVATION) % moves().size()));
        }
        unused = play("muster drill vigil");
        for (int i = 0; i < players; i++) {
            unused = play("council muster");
        }
        return this;
    }

    public Position<World> position() {
        if (position == null) {
            Array<Seat> seats = Json.object().with("players", players).decode(Settings::seatsOfBattle);
            Scenario read = scenario.decode(
                    new ScenarioReader(box, seats, Option.when(campaign, SCHEMES), revision, extensions)::read);
            position = Position.start(Opening.world(read), Agenda.of(new Staging(this)))
                    .state();
        }
        return position;
    }

    public World world() {
        return position().world();
    }

    public Piece piece(String name) {
        return piece(world(), name);
    }

    public String area(String unit) {
        return piece(unit).area().map(Area::name).getOrElse("nowhere");
    }

    public Status status(String unit) {
        return piece(unit).status();
    }

    public int health(String unit) {
        return piece(unit).health();
    }

    public int stock(int seat, Resource resource) {
        return world().stock(world().scenario().seats().get(seat), resource);
    }

    public SeatView view(int seat) {
        return SeatView.of(position(), world().scenario().seats().get(seat));
    }

    /** The texts of the moves on offer; none at a chance turn. */
    public List<String> moves() {
        return position().turn() instanceof Turn.Decision decision
                ? decision.moves().map(Move::text).toList()
                : List.empty();
    }

    public List<String> moves(String prefix) {
        return moves().filter(text -> text.startsWith(prefix));
    }

    /** The seat that must decide, or else {@code chance} or {@code over}. */
    public String asked() {
        Turn turn = position().turn();
        return turn instanceof Turn.Decision decision
                ? decision.seat().name()
                : turn instanceof Turn.Chance ? "chance" : "over";
    }

    /** The combat dice that must be thrown now, by their initials. */
    public String dice() {
        Object result = ((Turn.Chance) position().turn()).roll().sample(new Random(1));
        Seq<?> pips = result instanceof Seq<?> many ? many : List.of(result);
        return pips.map(pip -> ((Pip) pip).die().letter()).mkString();
    }

    /** What the pending roll decides, or nothing if none is pending. */
    public String rolling() {
        return position().turn() instanceof Turn.Chance chance ? chance.what() : "";
    }

    public String refusal(String text) {
        return attempt(text).fold(Refusal::code, played -> "accepted");
    }

    /** The sentence with which a move is refused. */
    public String why(String text) {
        return attempt(text).fold(Refusal::message, played -> "accepted");
    }

    /** A menu's few words on a move. */
    public String gloss(String text) {
        return view(0).explain(position().parse(text).get());
    }

    public Result result() {
        return ((Turn.Over) position().turn()).result();
    }

    public List<Event> events() {
        return events;
    }

    public String story() {
        return events.map(Event::text).mkString("\n");
    }

    /** The sentences of the events so far. */
    public List<String> told() {
        return events.map(Event::text);
    }

    private Either<Refusal, Transition<Position<World>>> attempt(String text) {
        return position().parse(text).flatMap(position::play);
    }

    private static Piece piece(World world, String name) {
        return world.pieces(piece -> piece.id().name().equals(name))
                .headOption()
                .getOrElseThrow(() -> new AssertionError("No unit " + name));
    }

    private static Purse scheme(int points) {
        return Purse.of(points, Resource.SCHEME);
    }

    /** Goes straight to the turns, without the steps of the rules' set-up. */
    private record Staging(Scene scene) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            World next = world;

            for (int i = 0; i < scene.round; i++) {
                next = next.with(next.clock().nextRound());
            }
            for (Seat seat : next.turnOrder()) {
                next = next.plus(seat, 3, Resource.ACTIVATION)
                        .plus(seat, 3, Resource.CHARGE)
                        .plus(seat, 3, Resource.REACTIVATION);
                flow.then(new PlayerTurn.Begin(seat));
            }
            for (UnaryOperator<World> edit : scene.edits) {
                next = edit.apply(next);
            }
            flow.then(new Camp());
            return next;
        }
    }
}
