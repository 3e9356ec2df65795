package io.github.hasard.edward.internal.world.field;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.GeneralId;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;

/** All that the battle's rules act on. Everything is public but what each {@link Host} says is secret. */
public record Field(
        Terms terms,
        Land land,
        Bodies bodies,
        Array<General> generals,
        Host edward,
        Host opponent,
        int turn,
        Phase phase)
        implements Battlefield {

    /** The empty field for the battle in hand, whose event has been applied. */
    public static Field of(FieldFigures figures, World world) {
        Battle battle = world.inHand();
        var generals = new ArrayList<General>();
        var profiles = new ArrayList<Profile>();
        for (Side side : Side.values()) {
            Army army = battle.army(side);
            int first = generals.size();
            army.commands()
                    .forEachWithIndex((command, index) -> generals.add(General.of(
                            first + index,
                            new GeneralId(side, index, command.leader().name()),
                            command)));
            for (Unit unit : army.units().sortBy(Unit::number)) {
                General general = generals.get(first + OrderOfBattle.commandOf(army, unit.number()));
                profiles.add(Profile.of(figures, profiles.size(), unit, general.index(), general.id()));
            }
        }

        return new Field(
                Terms.of(figures, world),
                Land.open(figures),
                Bodies.waiting(Array.ofAll(profiles), figures.get(Figure.ROWS)),
                Array.ofAll(generals),
                host(figures, battle.edward(), Side.EDWARD, Option.none()),
                host(figures, battle.opponent(), Side.OPPONENT, world.secrets().entry()),
                0,
                Phase.TERRAIN);
    }

    private static Host host(FieldFigures figures, Army army, Side side, Option<EntryPoint> entry) {
        int rows = figures.get(Figure.ROWS);
        int camp = army.camp()
                .map(inches -> Math.max(1, Math.min(rows, figures.squares(inches))))
                .map(row -> Grid.at(figures.get(Figure.COLUMNS) / 2, side == Side.EDWARD ? row : rows + 1 - row))
                .getOrElse(Grid.NOWHERE);
        return new Host(army.supply(), 0, camp, 0, List.empty(), Host.NOBODY, entry, entry.isEmpty());
    }

    public FieldFigures figures() {
        return terms.figures();
    }

    public int get(Figure figure) {
        return terms.figures().get(figure);
    }

    public Weather weather() {
        return terms.battle().weather();
    }

    public Host host(Side side) {
        return side == Side.EDWARD ? edward : opponent;
    }

    public Body body(int index) {
        return bodies.get(index);
    }

    public General generalOf(Body body) {
        return generals.get(body.type().command());
    }

    public General commanderInChief(Side side) {
        return generals.get(
                side == Side.EDWARD ? 0 : battle().edward().commands().size());
    }

    /** Whether a general is on the field, with a square in his radius. */
    public boolean reaches(General general, int at) {
        return general.isOnField() && Grid.distance(body(general.escort()).at(), at) <= get(Figure.RADIUS);
    }

    /** A unit's own heroes, and those of a general who rides with it. */
    public int heroes(Body body) {
        General general = generalOf(body);
        return body.mustered().heroes()
                + (general.escort() == body.index() ? general.command().heroes() : 0);
    }

    /** The row so many rows in from a side's own edge; 1 is its baseline. */
    public int row(Side side, int depth) {
        return side == Side.EDWARD ? depth : rows() + 1 - depth;
    }

    /** How many rows in from a side's own edge a square lies. */
    public int depth(Side side, int at) {
        return row(side, Grid.row(at));
    }

    /** The first row of the middle ground, from either side. */
    public int middleDepth() {
        return (rows() - get(Figure.MIDDLE_ROWS) + 1) / 2 + 1;
    }

    /** Whether a row is in the middle ground, which lies as far from one baseline as from the other. */
    public boolean isMiddle(int row) {
        return row >= middleDepth() && row <= rows() + 1 - middleDepth();
    }

    /** The cost of all a side's stands, those that are absent included. */
    public int fullCost(Side side) {
        int cost = 0;
        for (int i = bodies.first(side); i < bodies.end(side); i++) {
            cost += body(i).type().fullCost();
        }
        return cost;
    }

    /** The cost of a side's dead stands and of its units that have left the field, and its forfeit. */
    public int lostCost(Side side) {
        int lost = host(side).forfeit();
        for (int i = bodies.first(side); i < bodies.end(side); i++) {
            Body body = body(i);
            lost += body.type().fullCost()
                    - (body.is(Body.GONE) ? 0 : body.stands() * body.type().cost());
        }
        return lost;
    }

    public Field with(Land changed) {
        return new Field(terms, changed, bodies, generals, edward, opponent, turn, phase);
    }

    public Field with(Bodies changed) {
        return new Field(terms, land, changed, generals, edward, opponent, turn, phase);
    }

    public Field with(Body body) {
        return with(bodies.with(body));
    }

    public Field with(General general) {
        return new Field(terms, land, bodies, generals.update(general.index(), general), edward, opponent, turn, phase);
    }

    public Field with(Side side, Host host) {
        return side == Side.EDWARD
                ? new Field(terms, land, bodies, generals, host, opponent, turn, phase)
                : new Field(terms, land, bodies, generals, edward, host, turn, phase);
    }

    public Field at(int nowTurn, Phase nowPhase) {
        return new Field(terms, land, bodies, generals, edward, opponent, nowTurn, nowPhase);
    }

    public Field in(Phase nowPhase) {
        return at(turn, nowPhase);
    }

    /** This field without one side's secrets. */
    public Field hiding(Side side) {
        Host host = phase.compareTo(Phase.ORDERS) <= 0 ? host(side).withOrders(List.empty(), Host.NOBODY) : host(side);
        return with(side, host.entryShown() ? host : host.withEntry(Option.none(), false));
    }

    @Override
    public Battle battle() {
        return terms.battle();
    }

    @Override
    public int columns() {
        return get(Figure.COLUMNS);
    }

    @Override
    public int rows() {
        return get(Figure.ROWS);
    }

    @Override
    public Ground ground(Square square) {
        if (!land.has(square)) {
            throw new IllegalArgumentException(offField(square));
        }
        return land.ground(Grid.at(square));
    }

    /** The sentence that refuses a square. */
    public String offField(Square square) {
        return square + " is off the field, which runs from 1,1 to " + columns() + "," + rows() + ".";
    }

    @Override
    public Seq<FieldUnit> units() {
        return Seq.narrow(bodies.all());
    }

    @Override
    public Option<UnitId> escort(GeneralId id) {
        return generals.find(general -> general.id().equals(id) && general.isOnField())
                .map(general -> body(general.escort()).id());
    }

    @Override
    public Seq<Order> orders(Side side) {
        return host(side).orders().reverse();
    }

    @Override
    public int supply(Side side) {
        return host(side).supply();
    }

    @Override
    public int blessings(Side side) {
        return host(side).blessings();
    }

    @Override
    public int loss(Side side) {
        int full = fullCost(side);
        return full == 0 ? 100 : (int) Math.min(100, 100L * lostCost(side) / full);
    }

    @Override
    public String toString() {
        return "turn " + turn + ", " + Names.of(phase) + ": " + bodies;
    }
}
