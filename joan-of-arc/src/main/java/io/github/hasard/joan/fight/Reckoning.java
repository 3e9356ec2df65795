package io.github.hasard.joan.fight;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Compared;
import io.github.hasard.joan.battle.CombatEvent.Retaliated;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Hits;
import io.github.hasard.joan.world.Blame;
import io.github.hasard.joan.world.Foes;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Skills;
import io.github.hasard.joan.world.Trait;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Both rolls stand: Shields cancel hits, the rest land, the defenders strike back, and the winners may advance. */
record Reckoning(Exchange exchange, List<Cast> dice) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        Fight fight = exchange.fight();
        World next = Tallying.earn(world, exchange, dice, flow);
        int shields = shields();
        Hits landed = exchange.hits().lessShields(shields);
        flow.emit(new Compared(exchange.hits(), shields, landed));
        if (!landed.isEmpty()) {
            Option<Seat> credit = Option.when(fight.manner() != Fight.Manner.MAUL, fight.seat());
            var blame = new Blame(credit, fight.attackers().map(Piece::id), fight.anyAttackerHas(world, Skill.SLAYER));
            boolean aimed = fight.anyAttackerHas(world, Skill.TARGETING);
            flow.then(new Allocation(
                    aimed ? fight.seat() : fight.defender(),
                    fight.seat(),
                    exposed(world, flow),
                    landed,
                    blame,
                    List.empty()));
        }
        if (fight.isMelee()) {
            retaliate(world, flow);
            if (!landed.isEmpty()) {
                fight.attackers()
                        .forEach(piece -> flow.then(new Advance(fight.seat(), piece.id(), piece.at(), fight.target())));
            }
        }
        return next;
    }

    private int shields() {
        int shields = exchange.fight().target().terrain() == Terrain.MARSH ? -1 : 0;
        for (List<Cast> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            shields += exchange.faceOf(rest.head()) == Face.SHIELD ? 1 : 0;
        }
        return Math.max(0, shields);
    }

    /** The defenders that have not dodged. */
    private List<Piece> exposed(World world, Flow<World> flow) {
        List<Piece> exposed = exchange.fight().defenders();
        for (Cast cast : dice) {
            Piece piece = exchange.fight().fighter(cast.unit(), true);
            if (cast.pip().face() == Face.BLANK && Skills.has(world, piece, Skill.DODGE) && exposed.contains(piece)) {
                flow.emit(new AbilityUsed(piece.id(), "dodge", "it escapes the attack"));
                exposed = exposed.remove(piece);
            }
        }
        return exposed;
    }

    private void retaliate(World world, Flow<World> flow) {
        Fight fight = exchange.fight();
        Foes foes = exchange.foes();
        Hits hits = Hits.NONE;
        Hits fromTheRock = Hits.NONE;
        List<UnitId> strikers = List.empty();
        boolean slays = false;
        for (Cast cast : dice) {
            Piece piece = fight.fighter(cast.unit(), true);
            Face face = exchange.faceOf(cast);
            boolean wounds = face == Face.KILL || face == Face.DISRUPT;
            Face blow = wounds && Skills.has(world, piece, Skill.RETALIATION, foes)
                    ? face
                    : strike(world, piece, face, foes);
            if (blow != Face.BLANK) {
                hits = hits.plus(blow);
                strikers = strikers.contains(piece.id()) ? strikers : strikers.append(piece.id());
                slays |= piece.knows(Skill.SLAYER);
            } else if (wounds) {
                fromTheRock = fromTheRock.plus(face);
            }
        }
        if (!fromTheRock.isEmpty() && fight.target().scenery().contains(Scenery.ROCK)) {
            hits = hits.plus(fromTheRock.worst());
        }
        if (!hits.isEmpty()) {
            var blame = new Blame(Option.some(fight.defender()), strikers, slays);
            flow.then(Effect.emit(new Retaliated(hits)));
            flow.then(new Allocation(fight.seat(), fight.defender(), fight.attackers(), hits, blame, List.empty()));
        }
    }

    /** What a face strikes back as by a trait, or a Blank. */
    private static Face strike(World world, Piece piece, Face face, Foes foes) {
        for (Trait trait : piece.profile().traits()) {
            if (trait instanceof Trait.Strike strike
                    && strike.face() == face
                    && strike.when().holds(world, piece, foes)) {
                return strike.as();
            }
        }
        return Face.BLANK;
    }
}
