package io.github.hasard.edward.internal.rules.muster;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.vavr.control.Option;

/** A battle of leaders alone becomes the battle in hand, and its armies get their troops: a list's core, or the players' own. */
record CompulsoryTroops(Battle leadersOnly) implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        Battle battle = leadersOnly;
        for (Side side : Side.values()) {
            Option<Army> own = world.figures().own().of(side, battle.region()).army();
            if (own.isDefined()) {
                Army led = battle.army(side);
                flow.emit(new UnitEvent.ArmyFielded(side, own.get().points(), led.points()));
                flow.then(new LeaveBehind(side, led.points()));
                battle = battle.withArmy(
                        side,
                        OrderOfBattle.changeCommand(own.get(), 0, first -> first.withLeader(led.commanderInChief())));
                continue;
            }
            Levy core = Levy.core(
                    battle.army(side),
                    world.figures().list(side, battle.region()),
                    world.figures().armies());
            Army army = core.army();
            flow.emit(new UnitEvent.CoreLevied(
                    side,
                    core.drafts(battle.army(side)),
                    army.heroes(),
                    army.priests(),
                    army.wagons().size(),
                    core.spent()));
            battle = battle.withArmy(side, army);
            flow.then(new Recruit(side, core.left(), false));
        }
        return world.with(battle).with(world.realm().province(battle.region()).withArmy(0));
    }

    @Override
    public String describe() {
        return "each army gets its list's compulsory troops, and spends the rest of its points";
    }
}
