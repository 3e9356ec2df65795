package io.github.hasard.edward.internal.rules.field.setup;

import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/** A side brings on whoever is due: at deployment, or at the start of a turn. */
public record Arrivals(Side side) implements Step<Field> {
    @Override
    public Field run(Field field, Flow<Field> flow) {
        boolean column = false;
        for (int i = 0; i < field.generals().size(); i++) {
            General general = field.generals().get(i);
            if (general.id().side() != side) {
                continue;
            }
            if (field.turn() == 0) {
                if (general.command().deployment() == Deployment.MARKED_ENTRY) {
                    flow.then(new Commands.MarkEntry(i));
                }
            } else if (Commands.Call.awaits(general)) {
                column = true;
            } else if (general.due() == General.NOT_YET
                    && field.turn() >= field.terms().rulings().reservesFromTurn()) {
                flow.then(new Commands.Reserve(i));
            }
        }
        if (column) {
            flow.then(new Commands.Call(side));
        }
        flow.then(new Due(side));
        return field;
    }

    /** The units come on by number, and then generals join them. A secret entry is shown before it is used. */
    private record Due(Side side) implements Step<Field> {
        @Override
        public Field run(Field before, Flow<Field> flow) {
            Field field = before;
            boolean any = false;
            for (int i = field.bodies().first(side); i < field.bodies().end(side); i++) {
                Body body = field.body(i);
                if (body.isWaiting() && Entries.due(field, body) <= field.turn()) {
                    Host host = field.host(side);
                    if (!host.entryShown() && Entries.entry(body) == Entry.SECRET) {
                        flow.emit(new BattleEvent.EntryRevealed(host.entry().get()));
                        field = field.with(side, host.withEntry(host.entry(), true));
                    }
                    flow.then(new Deploy(i));
                    any = true;
                }
            }
            for (int i = 0; any && i < field.generals().size(); i++) {
                General general = field.generals().get(i);
                if (general.id().side() == side && !general.isOnField()) {
                    flow.then(new Commands.Join(i));
                }
            }
            return field;
        }
    }
}
