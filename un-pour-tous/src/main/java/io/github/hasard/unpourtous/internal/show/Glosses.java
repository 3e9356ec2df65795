package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Crossing;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Seq;

/** A few words on a listed move, for a person choosing among them. */
final class Glosses {
    private Glosses() {}

    static String of(SkirmishView view, Move move) {
        Battlefield field = view.field();
        if (move instanceof SkirmishMove.Select select) {
            return field.find(select.fighter())
                    .map(fighter -> fighter.member() + nearest(field, fighter))
                    .getOrElse("");
        } else if (move instanceof SkirmishMove.Heroic heroic) {
            return field.find(heroic.hero())
                    .map(hero -> hero.member().name() + ", who has " + hero.panache() + " Panache")
                    .getOrElse("");
        } else if (move instanceof SkirmishMove.Deploy deploy) {
            boolean stays =
                    field.find(deploy.fighter()).exists(fighter -> fighter.at().equals(deploy.at()));
            return name(field, deploy.fighter()) + (stays ? ", where he is" : "");
        } else if (move instanceof Fencing.Fight fight) {
            return field.find(fight.fighter())
                    .map(fighter -> field.fight(fighter).mkString(", "))
                    .getOrElse("");
        } else if (move instanceof Fencing.Push push) {
            boolean falls = field.find(push.foe()).exists(foe -> field.table().isDrop(foe.at(), push.to()));
            return name(field, push.foe()) + (falls ? ", over the edge" : "");
        }
        return view.actor().map(actor -> of(field, actor, move)).getOrElse("");
    }

    private static String of(Battlefield field, Fighter actor, Move move) {
        if (move instanceof Movement.Walk walk && !walk.path().isEmpty()) {
            return "ends" + nearest(field, actor.withAt(walk.path().last())).replaceFirst("^,", "");
        } else if (move instanceof Movement.Cross cross
                && !cross.path().isEmpty()
                && field.table().holds(cross.path().last())) {
            Point end = cross.path().last();
            String what = field.table()
                    .crossings()
                    .filter(crossing -> crossing.feat() == cross.feat())
                    .minBy(crossing -> crossing.to().squareTo(end))
                    .map(Crossing::name)
                    .getOrElse(cross.feat().title());
            return what + nearest(field, actor.withAt(end));
        } else if (move instanceof Movement.Charge charge) {
            return field.find(charge.target())
                    .map(target -> target.member()
                            + (field.isPinned(target) ? ", who is busy: one more die" : "")
                            + (target.actsAt(Moment.BEING_CHARGED) ? ", who is fearsome" : ""))
                    .getOrElse("");
        } else if (move instanceof SkirmishMove.Shoot shoot) {
            return field.find(shoot.target())
                    .filter(target -> field.areOpposed(actor, target))
                    .map(target -> {
                        Seq<String> ahead = Obstruction.between(field, actor, target)
                                .map(each -> each.name() + " " + each.roll() + "+");
                        return target.member().name() + ", " + Inches.text(field.gap(actor, target)) + " inches"
                                + (ahead.isEmpty() ? ", in the open" : ahead.mkString(", past ", ", ", ""));
                    })
                    .getOrElse("");
        }
        return "";
    }

    private static String name(Battlefield field, FighterId id) {
        return field.find(id).map(fighter -> fighter.member().name()).getOrElse("");
    }

    private static String nearest(Battlefield field, Fighter fighter) {
        return field.nearestEnemy(fighter)
                .map(enemy -> ", " + Inches.text(field.gap(fighter, enemy)) + " inches from " + enemy.id())
                .getOrElse("");
    }
}
