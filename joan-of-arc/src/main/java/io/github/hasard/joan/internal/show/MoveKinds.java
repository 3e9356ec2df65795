package io.github.hasard.joan.internal.show;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.FACE;
import static io.github.hasard.joan.internal.world.words.Forms.ORDER;
import static io.github.hasard.joan.internal.world.words.Forms.PIP;
import static io.github.hasard.joan.internal.world.words.Forms.POINTS;
import static io.github.hasard.joan.internal.world.words.Forms.SEAT;
import static io.github.hasard.joan.internal.world.words.Forms.SIDE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.BattleMove.Amend;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.Mark;
import io.github.hasard.joan.battle.BattleMove.Motivate;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Pray;
import io.github.hasard.joan.battle.BattleMove.Recolour;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.BattleMove.Share;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioMove.Abduct;
import io.github.hasard.joan.battle.ScenarioMove.Assign;
import io.github.hasard.joan.battle.ScenarioMove.Barges;
import io.github.hasard.joan.battle.ScenarioMove.Bid;
import io.github.hasard.joan.battle.ScenarioMove.Bribe;
import io.github.hasard.joan.battle.ScenarioMove.Conceal;
import io.github.hasard.joan.battle.ScenarioMove.Confuse;
import io.github.hasard.joan.battle.ScenarioMove.Distract;
import io.github.hasard.joan.battle.ScenarioMove.Emerge;
import io.github.hasard.joan.battle.ScenarioMove.FollowMe;
import io.github.hasard.joan.battle.ScenarioMove.Hep;
import io.github.hasard.joan.battle.ScenarioMove.Interrogate;
import io.github.hasard.joan.battle.ScenarioMove.Intuit;
import io.github.hasard.joan.battle.ScenarioMove.Lay;
import io.github.hasard.joan.battle.ScenarioMove.Look;
import io.github.hasard.joan.battle.ScenarioMove.Reinforce;
import io.github.hasard.joan.battle.ScenarioMove.Secrete;
import io.github.hasard.joan.battle.ScenarioMove.Substitute;
import io.github.hasard.joan.battle.ScenarioMove.Subterfuge;
import io.github.hasard.joan.battle.ScenarioMove.TakeHint;
import io.github.hasard.joan.battle.ScenarioMove.TakeInitiative;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.battle.ScenarioMove.Track;
import io.github.hasard.joan.battle.ScenarioMove.Unmask;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.CampaignMove.ReportNumber;
import io.github.hasard.joan.campaign.CampaignMove.ReportWinner;
import io.github.hasard.joan.campaign.CampaignMove.Settle;
import io.vavr.collection.Array;

/**
 * The kind and fields of every move. A kind is the first word of the move's text, but for {@code amend} and {@code settle},
 * whose first words vary, and {@code reveal-hidden}, which shares its word with Chinon's move.
 */
public final class MoveKinds {

    /** A secret passage is taken by a move of its own. */
    private static final Declaration<?>[] MOTIONS = Array.of(Motion.values())
            .remove(Motion.PASSAGE)
            .<Declaration<?>>map(motion -> Declaration.of(Names.of(motion), Go.class)
                    .when(go -> go.motion() == motion)
                    .field("unit", Go::unit, UNIT)
                    .field("to", Go::to, AREA))
            .toJavaArray(Declaration<?>[]::new);

    public static final Kinds OF_BATTLE = Kinds.none()
            .withMoves(MOTIONS)
            .withMoves(
                    Declaration.of("pass", Pass.class),
                    Declaration.of("give", Share.class)
                            .field("order", Share::order, ORDER)
                            .field("to", Share::to, SEAT),
                    Declaration.of("council", Counsel.class).field("card", Counsel::card, TEXT),
                    Declaration.of("order", GiveOrder.class)
                            .field("order", GiveOrder::order, ORDER)
                            .field("area", GiveOrder::area, AREA),
                    Declaration.of("attack", Attack.class)
                            .field("unit", Attack::unit, UNIT)
                            .field("target", Attack::target, AREA),
                    Declaration.of("shoot", Shoot.class)
                            .field("unit", Shoot::unit, UNIT)
                            .field("target", Shoot::target, AREA),
                    Declaration.of("join", Join.class).field("unit", Join::unit, UNIT),
                    Declaration.of("command", Command.class)
                            .field("commander", Command::commander, UNIT)
                            .field("unit", Command::unit, UNIT),
                    Declaration.of("pray", Pray.class)
                            .field("unit", Pray::unit, UNIT)
                            .field("gain", Pray::gain, Form.constant(Resource.class)),
                    Declaration.of("level", LevelUp.class)
                            .field("unit", LevelUp::unit, UNIT)
                            .field("card", LevelUp::card, TEXT),
                    Declaration.of("power", UsePower.class)
                            .field("unit", UsePower::unit, UNIT)
                            .field("power", UsePower::power, TEXT),
                    Declaration.of("legend", PlayLegend.class).field("card", PlayLegend::card, TEXT),
                    Declaration.of("target", Target.class).field("unit", Target::unit, UNIT),
                    Declaration.of("mark", Mark.class).field("area", Mark::area, AREA),
                    Declaration.of("allocate", Allocate.class)
                            .field("hit", Allocate::hit, FACE)
                            .field("unit", Allocate::unit, UNIT),
                    Declaration.of("amend", Amend.class)
                            .field("means", Amend::means, TEXT)
                            .field("unit", Amend::unit, UNIT)
                            .field("pip", Amend::pip, PIP),
                    Declaration.of("reroll", RerollDoom.class).field("means", RerollDoom::means, TEXT),
                    Declaration.of("motivate", Motivate.class).field("unit", Motivate::unit, UNIT),
                    Declaration.of("change", Recolour.class)
                            .field("from", Recolour::from, ORDER)
                            .field("to", Recolour::to, ORDER),
                    Declaration.of("barges", Barges.class).field("unit", Barges::unit, UNIT),
                    Declaration.of("reinforce", Reinforce.class).field("group", Reinforce::group, TEXT),
                    Declaration.of("lay", Lay.class)
                            .field("token", Lay::token, TEXT)
                            .field("protagonist", Lay::protagonist, UNIT),
                    Declaration.of("reveal", Unmask.class).field("protagonist", Unmask::protagonist, UNIT),
                    Declaration.of("interrogate", Interrogate.class)
                            .field("unit", Interrogate::unit, UNIT)
                            .field("protagonist", Interrogate::protagonist, UNIT),
                    Declaration.of("substitute", Substitute.class).field("protagonist", Substitute::protagonist, UNIT),
                    Declaration.of("intuit", Intuit.class).field("protagonist", Intuit::protagonist, UNIT),
                    Declaration.of("confuse", Confuse.class)
                            .field("one", Confuse::one, UNIT)
                            .field("other", Confuse::other, UNIT),
                    Declaration.of("hint", TakeHint.class).field("unit", TakeHint::unit, UNIT),
                    Declaration.of("look", Look.class).field("protagonist", Look::protagonist, UNIT),
                    Declaration.of("passage", TakePassage.class)
                            .field("unit", TakePassage::unit, UNIT)
                            .field("to", TakePassage::to, AREA)
                            .field(
                                    "paying",
                                    TakePassage::paying,
                                    Form.constant(Resource.class).orNull()),
                    Declaration.of("follow-me", FollowMe.class).field("unit", FollowMe::unit, UNIT),
                    Declaration.of("abduct", Abduct.class).field("unit", Abduct::unit, UNIT),
                    Declaration.of("initiative", TakeInitiative.class).field("order", TakeInitiative::order, ORDER),
                    Declaration.of("hide", Secrete.class)
                            .field("token", Secrete::token, TEXT)
                            .field("site", Secrete::site, AREA),
                    Declaration.of("subterfuge", Subterfuge.class)
                            .field("one", Subterfuge::one, AREA)
                            .field("other", Subterfuge::other, AREA),
                    Declaration.of("conceal", Conceal.class).field("unit", Conceal::unit, UNIT),
                    Declaration.of("reveal-hidden", Emerge.class).field("unit", Emerge::unit, UNIT),
                    Declaration.of("distract", Distract.class).field("unit", Distract::unit, UNIT),
                    Declaration.of("track", Track.class)
                            .field("unit", Track::unit, UNIT)
                            .field("area", Track::area, AREA),
                    Declaration.of("bribe", Bribe.class)
                            .field("unit", Bribe::unit, UNIT)
                            .field("troop", Bribe::troop, UNIT),
                    Declaration.of("bid", Bid.class).field("points", Bid::points, POINTS),
                    Declaration.of("hep", Hep.class)
                            .field("unit", Hep::unit, UNIT)
                            .field("peasants", Hep::peasants, UNIT),
                    Declaration.of("assign", Assign.class)
                            .field("unit", Assign::unit, UNIT)
                            .field("to", Assign::to, SEAT));

    public static final Kinds OF_CAMPAIGN = Kinds.none()
            .withMoves(
                    Declaration.of("settle", Settle.class)
                            .field("way", Settle::way, Form.constant(CampaignMove.Way.class)),
                    Declaration.of("play", CampaignMove.Play.class),
                    Declaration.of("winner", ReportWinner.class).field("side", ReportWinner::side, SIDE.orNull()),
                    Declaration.of("report", ReportNumber.class)
                            .field(
                                    "number",
                                    ReportNumber::number,
                                    Form.whole("points or characters, as the decision asks")));

    private MoveKinds() {}
}
