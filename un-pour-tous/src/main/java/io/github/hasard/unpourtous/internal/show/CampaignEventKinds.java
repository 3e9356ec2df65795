package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.ECUS;
import static io.github.hasard.unpourtous.internal.world.Forms.FIGURE;
import static io.github.hasard.unpourtous.internal.world.Forms.MEMBER;
import static io.github.hasard.unpourtous.internal.world.Forms.PIPS;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.vavr.control.Option;

/** The kind and fields of every event between games. */
public final class CampaignEventKinds {
    private static final Form<Number> GAMES = Form.whole("games");
    private static final Form<Number> EXPERIENCE = Form.whole("points of experience");
    private static final Form<Number> VALUE = Form.whole("points of that figure");
    private static final Form<CampaignEvent.Portion> PORTION = Form.object("Portion", CampaignEvent.Portion.class)
            .field("amount", CampaignEvent.Portion::amount, Form.whole("points of experience, or dice of income"))
            .field(
                    "reason",
                    CampaignEvent.Portion::reason,
                    Form.oneOf(
                            "surviving",
                            "leading-to-victory",
                            "victims",
                            "duels",
                            "underdog",
                            "heroes",
                            "victory",
                            "skill"))
            .field("count", CampaignEvent.Portion::count, Form.whole("victims, duels or Heroes"))
            .field("member", CampaignEvent.Portion::member, MEMBER.orNull())
            .field("skill", CampaignEvent.Portion::skill, TEXT.orNull());

    private CampaignEventKinds() {}

    public static Kinds of(Keys keys) {
        return Kinds.none()
                .withEvents(
                        Declaration.of("game-began", CampaignEvent.GameBegan.class)
                                .field("game", CampaignEvent.GameBegan::game, GAMES)
                                .field("games", CampaignEvent.GameBegan::games, GAMES),
                        Declaration.of("forfeited", CampaignEvent.Forfeited.class)
                                .field("warband", CampaignEvent.Forfeited::warband, TEXT)
                                .field("side", it -> Option.some(it.warband()), keys.side()),
                        Declaration.of("regrouped", CampaignEvent.Regrouped.class)
                                .field("warband", CampaignEvent.Regrouped::warband, TEXT)
                                .field("side", it -> Option.some(it.warband()), keys.side()),
                        Declaration.of("rolled-on-table", CampaignEvent.RolledOnTable.class)
                                .field("member", CampaignEvent.RolledOnTable::member, MEMBER)
                                .field(
                                        "purpose",
                                        CampaignEvent.RolledOnTable::purpose,
                                        Form.oneOf(
                                                "for injury",
                                                "for an advance",
                                                "for a moving skill",
                                                "for a fencing skill",
                                                "for a firing skill",
                                                "for a general skill"))
                                .field("dice", CampaignEvent.RolledOnTable::dice, TEXT.list())
                                .field("row", CampaignEvent.RolledOnTable::row, TEXT)
                                .field("results", CampaignEvent.RolledOnTable::results, TEXT.list())
                                .field("again", CampaignEvent.RolledOnTable::again, Form.flag()),
                        Declaration.of("distinguished", CampaignEvent.Distinguished.class)
                                .field("member", CampaignEvent.Distinguished::member, MEMBER)
                                .field("awards", CampaignEvent.Distinguished::awards, TEXT.list())
                                .field("portions", CampaignEvent.Distinguished::portions, PORTION.list()),
                        Declaration.of("sat-out", CampaignEvent.SatOut.class)
                                .field("member", CampaignEvent.SatOut::member, MEMBER)
                                .field("games", CampaignEvent.SatOut::games, GAMES),
                        Declaration.of("opened-books", CampaignEvent.OpenedBooks.class)
                                .field("treasury", CampaignEvent.OpenedBooks::treasury, ECUS),
                        Declaration.of("unpaid", CampaignEvent.Unpaid.class)
                                .field("member", CampaignEvent.Unpaid::member, MEMBER)
                                .field("retainer", CampaignEvent.Unpaid::retainer, ECUS),
                        Declaration.of("gained-experience", CampaignEvent.GainedExperience.class)
                                .field("member", CampaignEvent.GainedExperience::member, MEMBER)
                                .field("points", CampaignEvent.GainedExperience::points, EXPERIENCE)
                                .field("total", CampaignEvent.GainedExperience::total, EXPERIENCE),
                        Declaration.of("figure-changed", CampaignEvent.FigureChanged.class)
                                .field("member", CampaignEvent.FigureChanged::member, MEMBER)
                                .field("figure", CampaignEvent.FigureChanged::figure, FIGURE)
                                .field("from", CampaignEvent.FigureChanged::from, VALUE)
                                .field("to", CampaignEvent.FigureChanged::to, VALUE),
                        Declaration.of("gained-skill", CampaignEvent.GainedSkill.class)
                                .field("member", CampaignEvent.GainedSkill::member, MEMBER)
                                .field("skill", CampaignEvent.GainedSkill::skill, TEXT)
                                .field("skillKey", CampaignEvent.GainedSkill::skill, keys.skill()),
                        Declaration.of("laid-up", CampaignEvent.LaidUp.class)
                                .field("member", CampaignEvent.LaidUp::member, MEMBER)
                                .field("games", CampaignEvent.LaidUp::games, GAMES),
                        Declaration.of("member-befell", CampaignEvent.Befell.class)
                                .withType("Befell")
                                .field("member", CampaignEvent.Befell::member, MEMBER)
                                .field("lot", CampaignEvent.Befell::lot, Form.constant(CampaignEvent.Lot.class)),
                        Declaration.of("handed-over", CampaignEvent.HandedOver.class)
                                .field("from", CampaignEvent.HandedOver::from, MEMBER)
                                .field("item", CampaignEvent.HandedOver::item, TEXT)
                                .field("itemKey", CampaignEvent.HandedOver::item, keys.item())
                                .field("to", CampaignEvent.HandedOver::to, MEMBER),
                        Declaration.of("transacted", CampaignEvent.Transacted.class)
                                .field(
                                        "account",
                                        CampaignEvent.Transacted::account,
                                        Form.constant(CampaignEvent.Account.class))
                                .field("ecus", CampaignEvent.Transacted::ecus, ECUS)
                                .field("what", CampaignEvent.Transacted::what, TEXT)
                                .field("treasury", CampaignEvent.Transacted::treasury, ECUS)
                                .field("member", CampaignEvent.Transacted::member, MEMBER.orNull())
                                .field("item", CampaignEvent.Transacted::item, TEXT.orNull())
                                .field("itemKey", CampaignEvent.Transacted::item, keys.itemIfAny())
                                .field("dice", CampaignEvent.Transacted::dice, PIPS.list())
                                .field("portions", CampaignEvent.Transacted::portions, PORTION.list()),
                        Declaration.of("tallied", CampaignEvent.Tallied.class)
                                .field("warband", CampaignEvent.Tallied::warband, TEXT)
                                .field("side", it -> Option.some(it.warband()), keys.side())
                                .field("members", CampaignEvent.Tallied::members, Form.whole("members"))
                                .field("treasury", CampaignEvent.Tallied::treasury, ECUS)
                                .field("renown", CampaignEvent.Tallied::renown, Form.whole("points of renown")),
                        Declaration.of("campaign-ended", CampaignEvent.Ended.class)
                                .withType("Ended")
                                .field("result", CampaignEvent.Ended::result, EventKinds.RESULT));
    }
}
