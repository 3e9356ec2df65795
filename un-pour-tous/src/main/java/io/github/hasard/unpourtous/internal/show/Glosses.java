package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.internal.rules.campaign.Market;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.words.Words;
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
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** A few words on a listed move, for a person choosing among them. */
final class Glosses {
    private static final ByClass<Battlefield, String> OF_A_SIDE = ByClass.<Battlefield, String>none()
            .on(
                    SkirmishMove.Select.class,
                    (field, select) ->
                            of(field, select.fighter(), fighter -> fighter.member() + nearest(field, fighter)))
            .on(
                    SkirmishMove.Heroic.class,
                    (field, heroic) -> of(
                            field,
                            heroic.hero(),
                            hero -> hero.member().name() + ", who has " + hero.panache() + " Panache"))
            .on(
                    SkirmishMove.Deploy.class,
                    (field, deploy) -> of(
                            field,
                            deploy.fighter(),
                            fighter -> fighter.member().name()
                                    + (fighter.at().equals(deploy.at()) ? ", where he is" : "")))
            .on(
                    Fencing.Fight.class,
                    (field, fight) -> of(
                            field,
                            fight.fighter(),
                            fighter -> field.fight(fighter).mkString(", ")))
            .on(
                    Fencing.Push.class,
                    (field, push) -> of(
                            field,
                            push.foe(),
                            foe -> foe.member().name()
                                    + (field.table().isDrop(foe.at(), push.to()) ? ", over the edge" : "")));

    private static final ByClass<SkirmishView, String> OF_THE_ACTOR = ByClass.<SkirmishView, String>none()
            .on(
                    Movement.Walk.class,
                    (view, walk) -> walk(view.field(), view.actor().get(), walk))
            .on(
                    Movement.Cross.class,
                    (view, cross) -> cross(view.field(), view.actor().get(), cross))
            .on(
                    Movement.Charge.class,
                    (view, charge) -> of(view.field(), charge.target(), target -> charge(view.field(), target)))
            .on(
                    SkirmishMove.Shoot.class,
                    (view, shoot) -> of(
                            view.field(),
                            shoot.target(),
                            target -> shot(view.field(), view.actor().get(), target)));

    private static final ByClass<Ledger, String> AFTER_A_GAME = ByClass.<Ledger, String>none()
            .on(
                    AftermathMove.Learn.class,
                    (ledger, learn) -> ledger.rules()
                            .skills()
                            .find(skill -> skill.key().equals(learn.skill()))
                            .map(Skill::summary)
                            .getOrElse(""))
            .on(
                    Move.class,
                    (ledger, move) ->
                            Market.price(ledger, move).map(Words::ecus).getOrElse(""));

    private Glosses() {}

    static String of(SkirmishView view, Move move) {
        return OF_A_SIDE
                .apply(view.field(), move)
                .orElse(() -> view.actor().flatMap(actor -> OF_THE_ACTOR.apply(view, move)))
                .getOrElse("");
    }

    static String of(Ledger ledger, Move move) {
        return AFTER_A_GAME.apply(ledger, move).get();
    }

    private static String walk(Battlefield field, Fighter actor, Movement.Walk walk) {
        return walk.path().isEmpty()
                ? ""
                : "ends" + nearest(field, actor.withAt(walk.path().last())).replaceFirst("^,", "");
    }

    private static String cross(Battlefield field, Fighter actor, Movement.Cross cross) {
        if (cross.path().isEmpty() || !field.table().holds(cross.path().last())) {
            return "";
        }
        Point end = cross.path().last();
        String what = field.table()
                .crossings()
                .filter(crossing -> crossing.feat() == cross.feat())
                .minBy(crossing -> crossing.to().squareTo(end))
                .map(Crossing::name)
                .getOrElse(cross.feat().title());
        return what + nearest(field, actor.withAt(end));
    }

    private static String charge(Battlefield field, Fighter target) {
        return target.member()
                + (field.isPinned(target) ? ", who is busy: one more die" : "")
                + (Skills.actAt(field, target, Moment.BEING_CHARGED) ? ", who is fearsome" : "");
    }

    private static String shot(Battlefield field, Fighter actor, Fighter target) {
        if (!field.areOpposed(actor, target)) {
            return "";
        }
        Seq<String> ahead =
                Obstruction.between(field, actor, target).map(each -> each.name() + " " + each.roll() + "+");
        return target.member().name() + ", " + Inches.text(field.gap(actor, target)) + " inches"
                + (ahead.isEmpty() ? ", in the open" : ahead.mkString(", past ", ", ", ""));
    }

    private static String of(Battlefield field, FighterId id, Function<Fighter, String> words) {
        return field.find(id).map(words).getOrElse("");
    }

    private static String nearest(Battlefield field, Fighter fighter) {
        return field.nearestEnemy(fighter)
                .map(enemy -> ", " + Inches.text(field.gap(fighter, enemy)) + " inches from " + enemy.id())
                .getOrElse("");
    }
}
