package io.github.hasard.unpourtous;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A position set up by hand and played by text, with the dice given: a rule at a time, as a player would try it. */
@CanIgnoreReturnValue
public final class Scene {
    public static final Rulebook RULES = UnPourTous.rules();
    public static final Skirmish GAME = UnPourTous.skirmish();

    private static final Band NOBODY = new Band("none", "None", Array.empty(), Array.empty(), Array.empty());

    private final List<Member> members = new ArrayList<>();
    private final List<Point> spots = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int firstSide;
    private Rulebook rules = RULES;
    private Table table = Table.open("A field", Inches.of(40), Inches.of(40));
    private Function<Battlefield, Battlefield> changes = field -> field;
    private SkirmishState state;

    /** An empty field, forty inches square. */
    public Scene() {}

    /** Move 6, Shooting 4+, Fighting 4+, Strength 3, Grit 3, one Attack, one Wound and Pluck 3, with some kit and skills. */
    public static Member man(String... things) {
        Member man = Member.recruit(
                "Man", FighterType.of("man", "Man", Rank.HENCHMAN, 10, new Profile(6, 4, 4, 3, 3, 1, 1, 3, 0, 0)));
        for (String thing : things) {
            if (RULES.weapons().exists(weapon -> weapon.key().equals(thing))) {
                man = man.carrying(RULES.weapon(thing));
            } else if (RULES.armours().exists(piece -> piece.key().equals(thing))) {
                man = man.wearing(RULES.armour(thing));
            } else {
                man = man.knowing(RULES.skill(thing));
            }
        }
        return man;
    }

    /** The same man as a Hero. */
    public static Member hero(int panache, int faith, String... things) {
        return with(with(man(things), Characteristic.PANACHE, panache), Characteristic.FAITH, faith)
                .withRank(Rank.HERO);
    }

    public static Member with(Member member, Characteristic figure, int value) {
        return member.withProfile(member.profile().with(figure, value));
    }

    public static Point at(String text) {
        return Point.tryParse(text).get();
    }

    public static Feature feature(Terrain terrain, String corner, String opposite, int height) {
        return Feature.of("the " + Names.words(terrain), terrain, Shape.box(at(corner), at(opposite)), height);
    }

    /** A1 at 10,10 and B1 at 11,10, about to fight. */
    public static Scene contact(Member first, Member second) {
        return new Scene().a(first, "10,10").b(second, "11,10");
    }

    /** A1 at 10,10, and B1 so many inches east of his base. */
    public static Scene apart(Member first, int gap, Member second) {
        return new Scene().a(first, "10,10").b(second, (11 + gap) + ",10");
    }

    public Scene a(Member member, String spot) {
        members.add(firstSide, member);
        spots.add(firstSide++, at(spot));
        return this;
    }

    public Scene b(Member member, String spot) {
        members.add(member);
        spots.add(at(spot));
        return this;
    }

    /** Two more unarmed men a side, far away, so that one loss neither ends the game nor starts the rout tests. */
    public Scene withReserves() {
        return a(man(), "1,37").a(man(), "1,39").b(man(), "39,37").b(man(), "39,39");
    }

    public Scene on(Feature... features) {
        table = table.with(features);
        return this;
    }

    public Scene on(UnaryOperator<Table> change) {
        table = change.apply(table);
        return this;
    }

    public Scene atRevision(int revision) {
        rules = Rulebook.forSetup(GAME.setup().withData(rules.data()).withRevision(revision));
        return this;
    }

    public Scene under(Ruling ruling, boolean on) {
        rules = rules.with(ruling, on);
        return this;
    }

    public Scene under(Rulebook other) {
        rules = other;
        return this;
    }

    public Scene where(String tag, UnaryOperator<Fighter> change) {
        changes = changes.andThen(field -> field.with(change.apply(field.fighter(FighterId.parse(tag)))));
        return this;
    }

    public Scene where(String tag, Status status) {
        return where(tag, fighter -> fighter.plus(status));
    }

    /** Plays for the first duel to be decided, and not for the field. */
    public Scene forHonour() {
        changes = changes.andThen(field -> field.withStakes(Stakes.HONOUR));
        return this;
    }

    /** The position on turn 1, with the Drop to the first side. */
    public Battlefield position(Phase phase) {
        Seq<Member> all = Array.ofAll(members);
        Battlefield field = Battlefield.of(
                rules,
                table,
                Roster.of("Reds", NOBODY).withMembers(all.take(firstSide)),
                Roster.of("Blues", NOBODY).withMembers(all.drop(firstSide)));
        for (int i = 0; i < spots.size(); i++) {
            field = field.placing(field.fighters().get(i), spots.get(i));
        }
        return changes.apply(field.withTurn(1).withPhase(phase));
    }

    public Scene start(Phase phase) {
        return take(GAME.from(position(phase)));
    }

    /** Starts the movement phase, and plays. */
    public Scene move(String... plays) {
        return start(Phase.MOVEMENT).play(plays);
    }

    public Scene shoot(String... plays) {
        return start(Phase.SHOOTING).play(plays);
    }

    public Scene fight(String... plays) {
        return start(Phase.FIGHTING).play(plays);
    }

    /** Plays moves and the faces of dice. */
    public Scene play(String... plays) {
        for (String text : plays) {
            take(attempt(text)
                    .getOrElseThrow(
                            refusal -> new AssertionError(text + " was refused at \"" + asked() + "\": " + refusal)));
        }
        return this;
    }

    /** Declines everything until some prompt or roll comes up, giving the Drop to the first side. */
    public Scene idleUntil(String words) {
        while (!asked().contains(words)) {
            play(asked().contains("the Drop") ? "6 1" : moves().contains("done") ? "done" : "pass");
        }
        return this;
    }

    private Either<Refusal, Transition<SkirmishState>> attempt(String text) {
        return GAME.parse(state, text).flatMap(move -> GAME.play(state, move));
    }

    private Scene take(Transition<SkirmishState> next) {
        state = next.state();
        next.events().forEach(events::add);
        return this;
    }

    /** The code of the rule that a move would break, or "legal". */
    public String verdict(String text) {
        return attempt(text).fold(Refusal::code, next -> "legal");
    }

    /** The prompt, what is being rolled for, or how the game ended. */
    public String asked() {
        Turn turn = GAME.turn(state);
        return turn instanceof Turn.Decision decision
                ? decision.prompt()
                : turn instanceof Turn.Chance chance ? chance.what() : result().ending();
    }

    public List<String> moves() {
        return GAME.turn(state) instanceof Turn.Decision decision
                ? decision.moves().map(Move::text).toJavaList()
                : List.of();
    }

    public Result result() {
        return ((Turn.Over) GAME.turn(state)).result();
    }

    public SkirmishState state() {
        return state;
    }

    public Fighter fighter(String tag) {
        return state.field().fighter(FighterId.parse(tag));
    }

    public boolean is(String tag, Status status) {
        return fighter(tag).is(status);
    }

    public boolean isEngaged(String tag) {
        return state.field().isEngaged(fighter(tag));
    }

    public <E extends Event> List<E> events(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The dice that a fighter had in his latest fight. */
    public int dice(String tag) {
        return Array.ofAll(events(FightEvent.Readied.class))
                .findLast(ready -> ready.fighter().id().equals(FighterId.parse(tag)))
                .get()
                .hand()
                .dice();
    }

    /** JSON written with single quotes. */
    public static Json json(String text) {
        return Json.parse(text.replace('\'', '"'), "test.json");
    }

    /** The narration so far, without the line that opens the game. */
    public List<String> told() {
        return events.stream().skip(1).map(Event::text).toList();
    }

    /** The view of the seat that is to decide. */
    public SkirmishView view() {
        return GAME.view(state, ((Turn.Decision) GAME.turn(state)).seat());
    }

    /** The listed moves that begin with some words. */
    public List<String> moves(String start) {
        return moves().stream().filter(text -> text.startsWith(start)).toList();
    }

    /** Where the first listed move that begins with some words ends. */
    public Point end(String start) {
        String text = moves(start).get(0);
        return at(text.substring(text.lastIndexOf(' ') + 1));
    }

    /** What the view says of a move. */
    public String explain(String text) {
        return view().explain(GAME.parse(state, text).get());
    }

    public boolean isSettled() {
        return GAME.isSettled(state);
    }
}
