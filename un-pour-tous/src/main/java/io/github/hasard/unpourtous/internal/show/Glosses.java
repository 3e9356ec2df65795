package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Prose;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.internal.rules.campaign.Market;
import io.github.hasard.unpourtous.internal.rules.combat.Grips;
import io.github.hasard.unpourtous.internal.rules.shooting.Challenge;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.words.Words;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Crossing;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** A few words on a listed move, for a person choosing among them. */
final class Glosses {
    private static final int LONGEST = 62;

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
                                    + (field.table().isDrop(foe.at(), push.to()) ? ", over the edge" : "")))
            .on(
                    Fencing.Swap.class,
                    (field, swap) -> of(
                            field,
                            swap.foe(),
                            foe -> "changes places with " + foe.member().name()))
            .on(
                    Fencing.StepAway.class,
                    (field, step) -> of(
                            field,
                            step.winner(),
                            winner -> winner.member().name() + nearest(field, winner.withAt(step.to()))))
            .on(
                    Fencing.FreeCharge.class,
                    (field, free) ->
                            of(field, free.target(), target -> target.member() + ", at once and with one more die"))
            .on(
                    Movement.Relieve.class,
                    (field, relieve) -> of(
                            field, relieve.friend(), friend -> friend.member().name() + " steps out of the fight"))
            .on(Movement.PickUp.class, (field, pick) -> kit(field.rules(), pick.weapon()))
            .on(
                    SkirmishMove.Preach.class,
                    (field, preach) -> of(
                            field,
                            preach.target(),
                            target -> target.member().name() + " loses 1 of his " + target.pluck() + " Pluck on "
                                    + field.figure(Figure.PREACHING_ROLL) + "+"))
            .on(
                    SkirmishMove.CallOut.class,
                    (field, call) -> of(field, call.target(), target -> target.member() + ", " + fencing(target)));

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
                            target -> shot(view.field(), view.actor().get(), target)))
            .on(
                    Fencing.Wield.class,
                    (view, wield) -> wield(view.field(), view.actor().get(), wield))
            .on(
                    Fencing.Split.class,
                    (view, split) -> split(view.field(), view.actor().get(), split))
            .on(
                    SkirmishMove.SpendPanache.class,
                    (view, spend) -> left(view.actor().get(), spend.points()))
            .on(
                    Fencing.Improve.class,
                    (view, improve) ->
                            "one more success, and " + left(view.actor().get(), improve.points()))
            .on(
                    SkirmishMove.Plain.class,
                    (view, plain) -> plain(view.field(), view.actor().get(), plain));

    private static final ByClass<Ledger, String> AFTER_A_GAME = ByClass.<Ledger, String>none()
            .on(
                    AftermathMove.Learn.class,
                    (ledger, learn) -> ledger.rules()
                            .skills()
                            .find(skill -> skill.key().equals(learn.skill()))
                            .map(Skill::summary)
                            .getOrElse(""))
            .on(
                    AftermathMove.Buy.class,
                    (ledger, buy) -> Market.price(ledger, buy)
                            .map(Words::ecus)
                            .toArray()
                            .append(kit(ledger.rules(), buy.item()))
                            .reject(String::isEmpty)
                            .mkString(": "))
            .on(
                    AftermathMove.Outfit.class,
                    (ledger, outfit) -> ledger.roster()
                            .member(outfit.member())
                            .map(RosterSheet::kit)
                            .getOrElse(""))
            .on(
                    AftermathMove.Improve.class,
                    (ledger, improve) -> ledger.member()
                            .map(member -> step(member.profile(), improve.figure()))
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

    private static String wield(Battlefield field, Fighter actor, Fencing.Wield wield) {
        return Grips.of(field, actor)
                .find(grip -> grip.main().key().equals(wield.main())
                        && grip.off().map(Weapon::key).equals(wield.off()))
                .map(grip -> Prose.count(Hand.of(field, actor, grip).dice(), "die", "dice")
                        + (grip.firesPistol() ? ", one of them the shot" : ""))
                .getOrElse("");
    }

    private static String split(Battlefield field, Fighter actor, Fencing.Split split) {
        return "needs " + actor.profile().fighting() + "+"
                + split.shares()
                        .flatMap(share -> field.find(share.foe()))
                        .map(foe -> "; " + foe.member().name()
                                + foe.grip()
                                        .map(grip -> " has "
                                                + Prose.count(
                                                        Hand.of(field, foe, grip)
                                                                .dice(),
                                                        "die",
                                                        "dice"))
                                        .getOrElse("")
                                + " at " + foe.profile().fighting() + "+")
                        .mkString();
    }

    private static String fencing(Fighter fighter) {
        return "Fighting " + fighter.profile().fighting() + "+, " + Prose.count(fighter.wounds(), "wound") + " left";
    }

    private static String left(Fighter hero, int points) {
        return "leaves " + (hero.panache() - points) + " Panache";
    }

    private static String plain(Battlefield field, Fighter actor, SkirmishMove.Plain move) {
        return switch (move) {
            case SPEND_FAITH ->
                "saves the wound on " + field.figure(Figure.FAITH_ROLL) + "+, and leaves " + (actor.faith() - 1)
                        + " Faith";
            case CHALLENGE ->
                Challenge.hearers(field, actor)
                        .map(Fighter::id)
                        .mkString("a Pluck test for ", ", ", ", or they drop their weapons");
            case REFUSE -> "takes a Pluck test; if it fails, he fights to first blood";
            case STAND_UP -> "costs half his move";
            default -> "";
        };
    }

    /** As many of the first clauses of its summary as fit beside a move. */
    private static String kit(Rulebook rules, String key) {
        String summary = rules.weapons()
                .find(weapon -> weapon.key().equals(key))
                .map(Weapon::summary)
                .orElse(() ->
                        rules.armours().find(armour -> armour.key().equals(key)).map(Armour::summary))
                .getOrElse("");
        int cut = summary.lastIndexOf(", ", LONGEST);
        return summary.length() <= LONGEST || cut < 0 ? summary : summary.substring(0, cut) + "...";
    }

    private static String step(Profile profile, Characteristic figure) {
        String sign = figure.isTarget() ? "+" : "";
        return "from " + profile.get(figure) + sign + " to "
                + profile.improved(figure, 1).get(figure) + sign;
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
