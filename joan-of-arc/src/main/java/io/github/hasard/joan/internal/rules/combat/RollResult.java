package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Counted;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * What the dice of a roll come to, with no more detail than the rules will use, so that rolls with one effect are one
 * state when odds are worked out.
 *
 * @param hits what an attack scores, or what a defence strikes back with
 * @param fromTheRock the best face that a rock lets the defence add; a Blank if there is none
 * @param strikers those who strike back and whose cards make it matter who did
 * @param avenger the player of the first unit that strikes back, who is rewarded
 * @param dodgers those who escape the attack
 */
record RollResult(
        Hits hits, int shields, Face fromTheRock, List<UnitId> strikers, Option<Seat> avenger, List<UnitId> dodgers) {

    static final RollResult NOTHING =
            new RollResult(Hits.NONE, 0, Face.BLANK, List.empty(), Option.none(), List.empty());

    /** Whether it makes no odds when a die is read: nothing is told of it, and it does not matter whose it is. */
    static boolean isPlain(World world, FightRoll fightRoll, ThrownDie die) {
        Fight fight = fightRoll.fight();
        Piece piece = fight.fighter(die.unit(), fightRoll.defending());
        Face face = die.pip().face();
        for (Trait trait : piece.profile().traits()) {
            if ((trait instanceof Trait.Count count && count.faces().match(fightRoll.stage(), die.pip()))
                    || (trait instanceof Trait.Earn earn && earn.faces().match(fightRoll.stage(), die.pip()))
                    || (trait instanceof Trait.Strike strike && fightRoll.defending() && strike.face() == face)) {
                return false;
            }
        }
        return !fightRoll.defending()
                || switch (face) {
                    case SHIELD, PUSH -> true;
                    case BLANK -> !Skills.has(world, piece, Skill.DODGE);
                    case KILL, DISRUPT ->
                        !fight.isMelee()
                                || (fight.hasOneDefender()
                                        && !(isNotable(piece) && retaliates(world, fightRoll, piece)));
                };
    }

    RollResult plus(World world, FightRoll fightRoll, ThrownDie die, Flow<World> flow) {
        return fightRoll.defending()
                ? defending(world, fightRoll, die, flow)
                : new RollResult(hits.plus(fightRoll.read(die, flow)), 0, fromTheRock, strikers, avenger, dodgers);
    }

    @Override
    public int hashCode() {
        return 0x01000193 * (1024 * hits.kills() + 32 * hits.disrupts() + hits.pushes())
                + 512 * shields
                + 64 * fromTheRock.ordinal()
                + 8 * strikers.length()
                + dodgers.length();
    }

    private RollResult defending(World world, FightRoll fightRoll, ThrownDie die, Flow<World> flow) {
        Fight fight = fightRoll.fight();
        Piece piece = fight.fighter(die.unit(), true);
        Face face = fightRoll.read(die, flow);
        boolean wounds = fight.isMelee() && (face == Face.KILL || face == Face.DISRUPT);
        Face blow = wounds && retaliates(world, fightRoll, piece)
                ? face
                : strike(world, fightRoll, piece, die.pip().die(), face, flow);
        boolean rock = wounds
                && blow == Face.BLANK
                && face.compareTo(fromTheRock) < 0
                && Lists.has(fight.target().scenery(), Scenery.ROCK);
        boolean notable = blow != Face.BLANK && isNotable(piece);
        boolean dodges = die.pip().face() == Face.BLANK && Skills.has(world, piece, Skill.DODGE);
        return new RollResult(
                hits.plus(blow),
                shields + (face == Face.SHIELD ? 1 : 0),
                rock ? face : fromTheRock,
                notable && !Lists.has(strikers, piece.id()) ? strikers.append(piece.id()) : strikers,
                avenger.isEmpty() && (blow != Face.BLANK || rock) ? Option.some(piece.keeper()) : avenger,
                dodges && !dodgers.contains(piece.id()) ? dodgers.append(piece.id()) : dodgers);
    }

    private static boolean retaliates(World world, FightRoll fightRoll, Piece piece) {
        return Skills.has(world, piece, Skill.RETALIATION, fightRoll.foes());
    }

    private static boolean isNotable(Piece piece) {
        return piece.knows(Skill.SLAYER) || piece.profile().powers().length > 0;
    }

    /** What a face strikes back as by a trait, or a Blank. */
    private static Face strike(
            World world, FightRoll fightRoll, Piece piece, CombatDie die, Face face, Flow<World> flow) {
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Strike strike
                    && strike.face() == face
                    && fightRoll.fight().isMelee()
                    && strike.when().holds(world, piece, fightRoll.foes())) {
                flow.emit(new Counted(piece.id(), strike.name(), new Pip(die, face), strike.as()));
                return strike.as();
            }
        }
        return Face.BLANK;
    }
}
