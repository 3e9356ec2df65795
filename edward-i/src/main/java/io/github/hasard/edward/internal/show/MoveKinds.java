package io.github.hasard.edward.internal.show;

import static io.github.hasard.edward.internal.world.words.Forms.CAPACITY;
import static io.github.hasard.edward.internal.world.words.Forms.CONDITION;
import static io.github.hasard.edward.internal.world.words.Forms.ENTRY_POINT;
import static io.github.hasard.edward.internal.world.words.Forms.MODIFIER;
import static io.github.hasard.edward.internal.world.words.Forms.POINTS;
import static io.github.hasard.edward.internal.world.words.Forms.REGION;
import static io.github.hasard.edward.internal.world.words.Forms.SIDE;
import static io.github.hasard.edward.internal.world.words.Forms.UNIT_NUMBER;

import io.github.hasard.data.Form;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kind and fields of every move. A kind is the first word of the move's text, the storm's shifts aside. */
public final class MoveKinds {
    static final Declaration<MusterMove.Raise> RAISE =
            Declaration.of("raise", MusterMove.Raise.class).field("troops", MusterMove.Raise::troops, Form.text());

    static final Declaration<MusterMove.Enlarge> ENLARGE = Declaration.of("enlarge", MusterMove.Enlarge.class)
            .field("side", MusterMove.Enlarge::side, SIDE)
            .field("unit", MusterMove.Enlarge::unit, UNIT_NUMBER)
            .with(form -> form.piece(it -> it.side().label(it.unit())));

    public static final Kinds ALL = Kinds.none()
            .withMoves(
                    Declaration.of("tax", CampaignMove.SetTax.class)
                            .field("region", CampaignMove.SetTax::region, REGION)
                            .field("tax", CampaignMove.SetTax::tax, Form.constant(Tax.class)),
                    Declaration.of("garrison", CampaignMove.Garrison.class)
                            .field("region", CampaignMove.Garrison::region, REGION)
                            .field("points", CampaignMove.Garrison::points, POINTS),
                    Declaration.of("army", CampaignMove.SendArmy.class)
                            .field("region", CampaignMove.SendArmy::region, REGION)
                            .field("points", CampaignMove.SendArmy::points, POINTS),
                    Declaration.of("lead", CampaignMove.Lead.class)
                            .field("region", CampaignMove.Lead::region, REGION)
                            .with(form -> form.piece(it -> Forms.KING)),
                    Declaration.of("fight", CampaignMove.Fight.class)
                            .field("region", CampaignMove.Fight::region, REGION),
                    Declaration.of("report", CampaignMove.Report.class)
                            .field("verdict", CampaignMove.Report::verdict, Form.constant(Verdict.class)),
                    Declaration.of("quick", CampaignMove.QuickBattle.class),
                    RAISE,
                    ENLARGE,
                    Declaration.of("hire", MusterMove.Hire.class)
                            .field("follower", follower -> follower, Form.constant(MusterMove.Hire.class)),
                    Declaration.of("drop", MusterMove.Drop.class)
                            .field("side", MusterMove.Drop::side, SIDE)
                            .field("unit", MusterMove.Drop::unit, UNIT_NUMBER)
                            .with(form -> form.piece(it -> it.side().label(it.unit()))),
                    Declaration.of("trim", MusterMove.Trim.class),
                    Declaration.of("fill", MusterMove.Finish.class).when(MusterMove.Finish.FILL::equals),
                    Declaration.of("done", MusterMove.Finish.class).when(MusterMove.Finish.DONE::equals),
                    Declaration.of("cancel", BattleMove.Cancel.class)
                            .field("condition", BattleMove.Cancel::condition, CONDITION),
                    Declaration.of("keep", BattleMove.KeepAll.class),
                    Declaration.of("unit", BattleMove.ChooseUnit.class)
                            .field("side", BattleMove.ChooseUnit::side, SIDE)
                            .field("unit", BattleMove.ChooseUnit::unit, UNIT_NUMBER)
                            .with(form -> form.piece(it -> it.side().label(it.unit()))),
                    Declaration.of("command", BattleMove.ChooseCommand.class)
                            .field("side", BattleMove.ChooseCommand::side, SIDE)
                            .field(
                                    "command",
                                    it -> it.index() + 1,
                                    Form.whole("number of a command in its army, from 1"))
                            .with(form -> form.piece(it -> Forms.commandId(it.side(), it.index()))),
                    Declaration.of("capacity", BattleMove.ChooseCapacity.class)
                            .field("capacity", BattleMove.ChooseCapacity::capacity, CAPACITY),
                    Declaration.of("shift-storm", BattleMove.ShiftStorm.class)
                            .field("shift", BattleMove.ShiftStorm::shift, MODIFIER),
                    Declaration.of("enter", BattleMove.NoteEntry.class)
                            .field("point", BattleMove.NoteEntry::point, ENTRY_POINT));

    private MoveKinds() {}
}
