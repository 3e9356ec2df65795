package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Trait;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** A roll can no longer be changed: its faces earn what they earn, and it is read. */
record FinalRoll(FightRoll fightRoll, Tray tray) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        World next = earn(world, fightRoll, tray.dice(), flow);
        proceed(next, fightRoll, tray.result(world, fightRoll, flow), flow);
        return next;
    }

    /** After the attack roll comes the defence, and after the defence the reckoning. */
    static void proceed(World world, FightRoll fightRoll, RollResult read, Flow<World> flow) {
        Fight fight = fightRoll.fight();
        if (fightRoll.defending()) {
            flow.then(new Comparison(fight, read));
            return;
        }
        // A melee defence is rolled even against a miss, since it may strike back.
        List<UnitDice> handfuls =
                read.hits().isEmpty() && !fight.isMelee() ? List.empty() : DiceCount.defence(world, fight, flow);
        ThrowingDice.begin(world, new FightRoll(fight, true), handfuls, flow);
        flow.then(new Scored(read.hits()));
    }

    static World earn(World world, FightRoll fightRoll, List<ThrownDie> dice, Flow<World> flow) {
        World next = world;
        for (List<ThrownDie> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            Piece piece = fightRoll.fight().fighter(rest.head().unit(), fightRoll.defending());
            for (Trait trait : piece.profile().traits()) {
                if (trait instanceof Trait.Earn earn
                        && earn.faces().match(fightRoll.stage(), rest.head().pip())) {
                    flow.emit(new AbilityUsed(piece.id(), earn.name(), earn.describe()));
                    next = Stock.gain(next, piece.keeper(), earn.gain(), flow);
                }
            }
        }
        return next;
    }
}
