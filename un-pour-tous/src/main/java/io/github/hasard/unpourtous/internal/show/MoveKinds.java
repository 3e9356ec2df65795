package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.FIGURE;
import static io.github.hasard.unpourtous.internal.world.Forms.KEY;
import static io.github.hasard.unpourtous.internal.world.Forms.MEMBER;
import static io.github.hasard.unpourtous.internal.world.Forms.PANACHE;
import static io.github.hasard.unpourtous.internal.world.Forms.POINT;
import static io.github.hasard.unpourtous.internal.world.Forms.SPLIT;
import static io.github.hasard.unpourtous.internal.world.Forms.STROKE;
import static io.github.hasard.unpourtous.internal.world.Forms.TAG;
import static io.github.hasard.unpourtous.internal.world.Forms.TERMS;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.SkillTable;
import java.util.Arrays;
import java.util.function.Function;

/** The kind and fields of every move. A kind is the first word of the move's text, unless another move has that word. */
public final class MoveKinds {
    private static final Form<Iterable<? extends Point>> PATH = POINT.list();

    public static final Kinds OF_A_SKIRMISH = Kinds.none()
            .withMoves(each(
                    SkirmishMove.Plain.values(),
                    plain -> Declaration.of(plain.text(), SkirmishMove.Plain.class)
                            .when(plain::equals)))
            .withMoves(each(
                    Movement.Aim.values(),
                    aim -> Declaration.of(Names.of(aim), Movement.Walk.class)
                            .when(walk -> walk.aim() == aim)
                            .field("path", Movement.Walk::path, PATH)))
            .withMoves(each(
                    Feat.values(),
                    feat -> Declaration.of(feat.key(), Movement.Cross.class)
                            .when(cross -> cross.feat() == feat)
                            .field("path", Movement.Cross::path, PATH)))
            .withMoves(
                    Declaration.of("deploy", SkirmishMove.Deploy.class)
                            .field("fighter", SkirmishMove.Deploy::fighter, TAG)
                            .field("at", SkirmishMove.Deploy::at, POINT),
                    Declaration.of("select", SkirmishMove.Select.class)
                            .field("fighter", SkirmishMove.Select::fighter, TAG),
                    Declaration.of("heroic", SkirmishMove.Heroic.class).field("hero", SkirmishMove.Heroic::hero, TAG),
                    Declaration.of("spend-panache", SkirmishMove.SpendPanache.class)
                            .field("points", SkirmishMove.SpendPanache::points, PANACHE),
                    Declaration.of("shoot", SkirmishMove.Shoot.class)
                            .field("target", SkirmishMove.Shoot::target, TAG)
                            .field("weapon", SkirmishMove.Shoot::weapon, KEY),
                    Declaration.of("preach", SkirmishMove.Preach.class)
                            .field("target", SkirmishMove.Preach::target, TAG),
                    Declaration.of("call-out", SkirmishMove.CallOut.class)
                            .field("duellist", SkirmishMove.CallOut::duellist, TAG)
                            .field("target", SkirmishMove.CallOut::target, TAG)
                            .field("terms", SkirmishMove.CallOut::terms, TERMS),
                    Declaration.of("accept", SkirmishMove.Accept.class)
                            .field("terms", SkirmishMove.Accept::terms, TERMS),
                    Declaration.of("go-to-ground", Movement.GoToGround.class)
                            .field("path", Movement.GoToGround::path, PATH),
                    Declaration.of("charge", Movement.Charge.class)
                            .field("target", Movement.Charge::target, TAG)
                            .field("path", Movement.Charge::path, PATH),
                    Declaration.of("pick-up", Movement.PickUp.class).field("weapon", Movement.PickUp::weapon, KEY),
                    Declaration.of("to-me-monsieur", Movement.Relieve.class)
                            .field("friend", Movement.Relieve::friend, TAG),
                    Declaration.of("fight", Fencing.Fight.class).field("fighter", Fencing.Fight::fighter, TAG),
                    Declaration.of("wield", Fencing.Wield.class)
                            .field("main", Fencing.Wield::main, KEY)
                            .field("off", Fencing.Wield::off, KEY.orNull()),
                    Declaration.of("split", Fencing.Split.class).with(form -> form.fieldsOf(split -> split, SPLIT)),
                    Declaration.of("mend-die", Fencing.Improve.class)
                            .field("stroke", Fencing.Improve::stroke, STROKE)
                            .field("foe", Fencing.Improve::foe, TAG)
                            .field("points", Fencing.Improve::points, PANACHE),
                    Declaration.of("push", Fencing.Push.class)
                            .field("winner", Fencing.Push::winner, TAG)
                            .field("foe", Fencing.Push::foe, TAG)
                            .field("to", Fencing.Push::to, POINT),
                    Declaration.of("swap", Fencing.Swap.class)
                            .field("winner", Fencing.Swap::winner, TAG)
                            .field("foe", Fencing.Swap::foe, TAG),
                    Declaration.of("step-away", Fencing.StepAway.class)
                            .field("winner", Fencing.StepAway::winner, TAG)
                            .field("to", Fencing.StepAway::to, POINT),
                    Declaration.of("free-charge", Fencing.FreeCharge.class)
                            .field("charger", Fencing.FreeCharge::charger, TAG)
                            .field("target", Fencing.FreeCharge::target, TAG));

    public static final Kinds AFTER_A_GAME = Kinds.none()
            .withMoves(each(
                    AftermathMove.Plain.values(),
                    plain -> Declaration.of(
                                    plain == AftermathMove.Plain.DONE ? "done-trading" : plain.text(),
                                    AftermathMove.Plain.class)
                            .when(plain::equals)))
            .withMoves(
                    Declaration.of("improve", AftermathMove.Improve.class)
                            .field("figure", AftermathMove.Improve::figure, FIGURE),
                    Declaration.of("roll-on", AftermathMove.RollOn.class)
                            .field("table", AftermathMove.RollOn::table, Form.constant(SkillTable.class)),
                    Declaration.of("learn", AftermathMove.Learn.class).field("skill", AftermathMove.Learn::skill, KEY),
                    Declaration.of("recruit", AftermathMove.Recruit.class)
                            .field("type", AftermathMove.Recruit::type, KEY)
                            .field("name", AftermathMove.Recruit::name, TEXT.orNull()),
                    Declaration.of("outfit", AftermathMove.Outfit.class)
                            .field("member", AftermathMove.Outfit::member, MEMBER),
                    Declaration.of("buy", AftermathMove.Buy.class).field("item", AftermathMove.Buy::item, KEY),
                    Declaration.of("give", AftermathMove.Give.class)
                            .field("item", AftermathMove.Give::item, KEY)
                            .field("member", AftermathMove.Give::member, MEMBER),
                    Declaration.of("sell", AftermathMove.Sell.class).field("item", AftermathMove.Sell::item, KEY));

    private MoveKinds() {}

    private static <E> Declaration<?>[] each(E[] constants, Function<E, Declaration<?>> kind) {
        return Arrays.stream(constants).map(kind).toArray(Declaration<?>[]::new);
    }
}
