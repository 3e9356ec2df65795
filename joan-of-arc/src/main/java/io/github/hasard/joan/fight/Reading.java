package io.github.hasard.joan.fight;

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
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Skills;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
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
record Reading(
        Hits hits, int shields, Face fromTheRock, List<UnitId> strikers, Option<Seat> avenger, List<UnitId> dodgers) {

    static final Reading NOTHING = new Reading(Hits.NONE, 0, Face.BLANK, List.empty(), Option.none(), List.empty());

    Reading plus(World world, Exchange exchange, List<Cast> dice, Flow<World> flow) {
        Reading sum = this;
        for (List<Cast> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            sum = exchange.defending()
                    ? sum.defending(world, exchange, rest.head(), flow)
                    : new Reading(
                            sum.hits.plus(exchange.read(rest.head(), flow)),
                            0,
                            fromTheRock,
                            strikers,
                            avenger,
                            dodgers);
        }
        return sum;
    }

    private Reading defending(World world, Exchange exchange, Cast cast, Flow<World> flow) {
        Fight fight = exchange.fight();
        Piece piece = fight.fighter(cast.unit(), true);
        Face face = exchange.read(cast, flow);
        boolean wounds = fight.isMelee() && (face == Face.KILL || face == Face.DISRUPT);
        Face blow = wounds && Skills.has(world, piece, Skill.RETALIATION, exchange.foes())
                ? face
                : strike(world, exchange, piece, cast.pip().die(), face, flow);
        boolean rock = wounds
                && blow == Face.BLANK
                && face.compareTo(fromTheRock) < 0
                && fight.target().scenery().contains(Scenery.ROCK);
        boolean notable = blow != Face.BLANK
                && (piece.knows(Skill.SLAYER) || piece.profile().powers().length > 0);
        boolean dodges = cast.pip().face() == Face.BLANK && Skills.has(world, piece, Skill.DODGE);
        return new Reading(
                hits.plus(blow),
                shields + (face == Face.SHIELD ? 1 : 0),
                rock ? face : fromTheRock,
                notable && !strikers.contains(piece.id()) ? strikers.append(piece.id()) : strikers,
                avenger.isEmpty() && (blow != Face.BLANK || rock) ? Option.some(piece.keeper()) : avenger,
                dodges && !dodgers.contains(piece.id()) ? dodgers.append(piece.id()) : dodgers);
    }

    /** What a face strikes back as by a trait, or a Blank. */
    private static Face strike(
            World world, Exchange exchange, Piece piece, CombatDie die, Face face, Flow<World> flow) {
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Strike strike
                    && strike.face() == face
                    && exchange.fight().isMelee()
                    && strike.when().holds(world, piece, exchange.foes())) {
                flow.emit(new Counted(piece.id(), strike.name(), new Pip(die, face), strike.as()));
                return strike.as();
            }
        }
        return Face.BLANK;
    }
}
