package io.github.hasard.joan.combat;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Pool;
import io.github.hasard.dice.Roll;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The dice that a game is played with. Real dice are reported by face, such as {@code kill shield blank}. */
public final class DiceBox {

    /** Handfuls with fewer than this many dice of each colour are kept ready. */
    private static final int READY = 4;

    private static final int MOST_FACES = 20;

    private final Array<Die<Pip>> dice;
    private final Die<Doom> doom;
    private final double[][] chances = new double[CombatDie.values().length][Face.values().length];
    private final Array<Roll<Seq<Pip>>> ready;

    private DiceBox(Array<Die<Pip>> dice, Die<Doom> doom) {
        this.dice = dice;
        this.doom = doom;
        for (Seq<Pip> faces : dice.map(Die::faces)) {
            faces.forEach(pip -> chances[pip.die().ordinal()][pip.face().ordinal()] += 1.0 / faces.size());
        }
        this.ready = Array.tabulate(
                READY * READY * READY * READY,
                i -> pool(new CombatDice(
                                i / (READY * READY * READY), i / (READY * READY) % READY, i / READY % READY, i % READY))
                        .each());
    }

    /** Reads the number of each face on each die, reporting faults to the node. */
    public static DiceBox read(Node node) {
        Array<Die<Pip>> dice = Array.of(CombatDie.values())
                .map(colour -> Die.of(
                        Names.of(colour),
                        faces(node.get(Names.of(colour)), Face.values()).map(face -> new Pip(colour, face)),
                        pip -> Names.of(pip.face())));
        return new DiceBox(dice, Die.of("Doom", faces(node.get("doom"), Doom.values())));
    }

    /** The combat die of one colour. */
    public Die<Pip> die(CombatDie colour) {
        return dice.get(colour.ordinal());
    }

    /** The Doom die. */
    public Die<Doom> doom() {
        return doom;
    }

    /** A throw of a handful: black dice first, then red, yellow and white. */
    public Roll<Seq<Pip>> roll(CombatDice handful) {
        if ((handful.black() | handful.red() | handful.yellow() | handful.white()) >= READY) {
            return pool(handful).each();
        }
        return ready.get(
                ((handful.black() * READY + handful.red()) * READY + handful.yellow()) * READY + handful.white());
    }

    /** How many of a handful show a face, on average. It is cheap enough for a bot's every thought. */
    public double expected(CombatDice handful, Face face) {
        int side = face.ordinal();
        return handful.black() * chances[0][side]
                + handful.red() * chances[1][side]
                + handful.yellow() * chances[2][side]
                + handful.white() * chances[3][side];
    }

    /** The exact odds of what gets past the Shields, with no skill or terrain counted. */
    public Distribution<Hits> odds(CombatDice attack, CombatDice defence) {
        Distribution<Hits> hits = Distribution.certain(Hits.NONE);
        for (Die<Pip> die : pool(attack).dice()) {
            hits = hits.zip(die.distribution(), (sum, pip) -> sum.plus(pip.face()));
        }
        return hits.zip(pool(defence).count(pip -> pip.face() == Face.SHIELD).distribution(), Hits::lessShields);
    }

    /** Boxes are equal when their dice have the same faces. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiceBox that && dice.equals(that.dice) && doom.equals(that.doom);
    }

    @Override
    public int hashCode() {
        return 31 * dice.hashCode() + doom.hashCode();
    }

    private Pool<Pip> pool(CombatDice handful) {
        Pool<Pip> pool = Pool.empty();
        for (CombatDie colour : CombatDie.values()) {
            pool = pool.plus(die(colour), handful.count(colour));
        }
        return pool;
    }

    private static <F extends Enum<F>> Seq<F> faces(Node die, F[] kinds) {
        Array<F> faces = Array.of(kinds)
                .flatMap(face -> Array.fill(die.or(Names.of(face), 0, n -> n.whole(0, MOST_FACES)), face));
        die.require(!faces.isEmpty(), "A die needs at least one face.");
        return faces.isEmpty() ? Array.of(kinds) : faces;
    }
}
