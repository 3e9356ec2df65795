package io.github.hasard.edward.internal.show;

import static io.github.hasard.edward.internal.world.words.Forms.ARRIVAL;
import static io.github.hasard.edward.internal.world.words.Forms.CAPACITY;
import static io.github.hasard.edward.internal.world.words.Forms.COMMAND;
import static io.github.hasard.edward.internal.world.words.Forms.CONDITION;
import static io.github.hasard.edward.internal.world.words.Forms.ENTRY_POINT;
import static io.github.hasard.edward.internal.world.words.Forms.HEROES;
import static io.github.hasard.edward.internal.world.words.Forms.INCHES;
import static io.github.hasard.edward.internal.world.words.Forms.LEADER;
import static io.github.hasard.edward.internal.world.words.Forms.MODIFIER;
import static io.github.hasard.edward.internal.world.words.Forms.MORALE;
import static io.github.hasard.edward.internal.world.words.Forms.POINTS;
import static io.github.hasard.edward.internal.world.words.Forms.QUALITY;
import static io.github.hasard.edward.internal.world.words.Forms.REGION;
import static io.github.hasard.edward.internal.world.words.Forms.RELIC;
import static io.github.hasard.edward.internal.world.words.Forms.SIDE;
import static io.github.hasard.edward.internal.world.words.Forms.STANDS;
import static io.github.hasard.edward.internal.world.words.Forms.TERRAIN;
import static io.github.hasard.edward.internal.world.words.Forms.TOTAL;
import static io.github.hasard.edward.internal.world.words.Forms.TROOPS;
import static io.github.hasard.edward.internal.world.words.Forms.TURN;
import static io.github.hasard.edward.internal.world.words.Forms.UNIT;
import static io.github.hasard.edward.internal.world.words.Forms.UNIT_NUMBER;

import io.github.hasard.data.Form;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.BattleEvent.Bought;
import io.github.hasard.edward.battle.BattleEvent.CampPitched;
import io.github.hasard.edward.battle.BattleEvent.CardDrawn;
import io.github.hasard.edward.battle.BattleEvent.CommandHampered;
import io.github.hasard.edward.battle.BattleEvent.ConditionCancelled;
import io.github.hasard.edward.battle.BattleEvent.ConditionsKept;
import io.github.hasard.edward.battle.BattleEvent.EdwardRecalled;
import io.github.hasard.edward.battle.BattleEvent.EntryNoted;
import io.github.hasard.edward.battle.BattleEvent.EntryRevealed;
import io.github.hasard.edward.battle.BattleEvent.HeroJoined;
import io.github.hasard.edward.battle.BattleEvent.LeaderAppointed;
import io.github.hasard.edward.battle.BattleEvent.LeaderRegraded;
import io.github.hasard.edward.battle.BattleEvent.MinimumApplied;
import io.github.hasard.edward.battle.BattleEvent.MoraleChanged;
import io.github.hasard.edward.battle.BattleEvent.Mustered;
import io.github.hasard.edward.battle.BattleEvent.NoEffect;
import io.github.hasard.edward.battle.BattleEvent.PriestsDelayed;
import io.github.hasard.edward.battle.BattleEvent.RelicGained;
import io.github.hasard.edward.battle.BattleEvent.RelicHandedOver;
import io.github.hasard.edward.battle.BattleEvent.SecretKept;
import io.github.hasard.edward.battle.BattleEvent.StandsLost;
import io.github.hasard.edward.battle.BattleEvent.StormShiftChosen;
import io.github.hasard.edward.battle.BattleEvent.StormShiftsRevealed;
import io.github.hasard.edward.battle.BattleEvent.SupplyChanged;
import io.github.hasard.edward.battle.BattleEvent.TerrainAdded;
import io.github.hasard.edward.battle.BattleEvent.TooFewStands;
import io.github.hasard.edward.battle.BattleEvent.UnitDelayed;
import io.github.hasard.edward.battle.BattleEvent.UnitJoined;
import io.github.hasard.edward.battle.BattleEvent.WeatherSet;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.battle.UnitEvent.CoreLevied;
import io.github.hasard.edward.battle.UnitEvent.Draft;
import io.github.hasard.edward.battle.UnitEvent.RanksFilled;
import io.github.hasard.edward.battle.UnitEvent.UnitFormed;
import io.github.hasard.edward.battle.UnitEvent.UnitRegraded;
import io.github.hasard.edward.battle.UnitEvent.UnitThinned;
import io.github.hasard.edward.battle.UnitEvent.UnitsMerged;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.CampaignEvent.ArmySent;
import io.github.hasard.edward.campaign.CampaignEvent.AttritionRolled;
import io.github.hasard.edward.campaign.CampaignEvent.BattleEnded;
import io.github.hasard.edward.campaign.CampaignEvent.CardsRemoved;
import io.github.hasard.edward.campaign.CampaignEvent.DiscardsChanged;
import io.github.hasard.edward.campaign.CampaignEvent.EdwardLeads;
import io.github.hasard.edward.campaign.CampaignEvent.GarrisonJoined;
import io.github.hasard.edward.campaign.CampaignEvent.HostilityModified;
import io.github.hasard.edward.campaign.CampaignEvent.HostilityRolled;
import io.github.hasard.edward.campaign.CampaignEvent.HostilityWeighed;
import io.github.hasard.edward.campaign.CampaignEvent.LeftUnfought;
import io.github.hasard.edward.campaign.CampaignEvent.Married;
import io.github.hasard.edward.campaign.CampaignEvent.ModifierIgnored;
import io.github.hasard.edward.campaign.CampaignEvent.PolicySet;
import io.github.hasard.edward.campaign.CampaignEvent.SeasonBegan;
import io.github.hasard.edward.campaign.CampaignEvent.SeasonEnded;
import io.github.hasard.edward.campaign.CampaignEvent.ShortfallSettled;
import io.github.hasard.edward.campaign.CampaignEvent.StrengthsWeighed;
import io.github.hasard.edward.campaign.CampaignEvent.TotalsCompared;
import io.github.hasard.edward.campaign.CampaignEvent.TreasuryRaised;
import io.github.hasard.edward.campaign.CampaignEvent.TreasuryReduced;
import io.github.hasard.edward.campaign.CampaignEvent.VictoriesCounted;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.edward.house.Group;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.effect.Rolled;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.vavr.collection.Seq;

/** The kind and fields of every event. */
public final class EventKinds {
    private static final Form<Number> SEASON = Form.whole("season, from 1");
    private static final Form<Number> VICTORIES = Form.whole("victories");
    private static final Form<Draft> DRAFT = Form.object("Draft", Draft.class)
            .field("leader", Draft::leader, Form.text())
            .field("unit", Draft::unit, UNIT_NUMBER)
            .field("troops", Draft::troops, Form.text())
            .field("stands", Draft::stands, STANDS);

    private static final Form<Lack> LACK = Form.object("Lack", Lack.class)
            .field("cause", Lack::cause, Form.constant(Lack.Cause.class))
            .field("side", Lack::side, SIDE.orNull())
            .field("troops", Lack::troops, Form.constant(Group.class).list())
            .field("region", Lack::region, REGION.orNull())
            .field("percent", Lack::percent, Form.whole("percent").orNull())
            .field("stands", Lack::stands, STANDS.orNull());

    public static final Kinds ALL = ofTheRealm().plus(ofTheBattle()).plus(ofUnits());

    private EventKinds() {}

    private static Kinds ofTheRealm() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("season-began", SeasonBegan.class)
                                .field("season", SeasonBegan::season, SEASON)
                                .field("base", SeasonBegan::base, POINTS)
                                .field("savings", SeasonBegan::savings, POINTS)
                                .field("debt", SeasonBegan::debt, POINTS),
                        Declaration.of("season-ended", SeasonEnded.class)
                                .field("season", SeasonEnded::season, SEASON)
                                .field("unspent", SeasonEnded::unspent, POINTS)
                                .field("saved", SeasonEnded::saved, POINTS)
                                .field("garrisonsLapsed", SeasonEnded::garrisonsLapsed, REGION.list()),
                        Declaration.of("policy-set", PolicySet.class)
                                .field("region", PolicySet::region, REGION)
                                .field("tax", PolicySet::tax, Form.constant(Tax.class))
                                .field("garrison", PolicySet::garrison, POINTS),
                        Declaration.of("hostility-weighed", HostilityWeighed.class)
                                .field("region", HostilityWeighed::region, REGION)
                                .field("tax", HostilityWeighed::tax, MODIFIER)
                                .field("garrison", HostilityWeighed::garrison, MODIFIER)
                                .field("subdued", HostilityWeighed::subdued, MODIFIER)
                                .field("cards", HostilityWeighed::cards, MODIFIER),
                        Declaration.of("hostility-rolled", HostilityRolled.class)
                                .field("region", HostilityRolled::region, REGION)
                                .field("roll", HostilityRolled::roll, Rolled.FORM)
                                .field("modifier", HostilityRolled::modifier, MODIFIER)
                                .field("hostileOn", HostilityRolled::hostileOn, TOTAL)
                                .field("tax", HostilityRolled::tax, POINTS)
                                .field("hostile", HostilityRolled::hostile, Form.flag()),
                        Declaration.of("modifier-ignored", ModifierIgnored.class)
                                .field("region", ModifierIgnored::region, REGION)
                                .field("modifier", ModifierIgnored::modifier, MODIFIER),
                        Declaration.of("army-sent", ArmySent.class)
                                .field("region", ArmySent::region, REGION)
                                .field("points", ArmySent::points, POINTS),
                        Declaration.of("edward-leads", EdwardLeads.class)
                                .field("region", EdwardLeads::region, REGION)
                                .with(form -> form.piece(it -> Forms.KING)),
                        Declaration.of("left-unfought", LeftUnfought.class)
                                .field("region", LeftUnfought::region, REGION)
                                .field("baseLost", LeftUnfought::baseLost, POINTS),
                        Declaration.of("attrition-rolled", AttritionRolled.class)
                                .field("side", AttritionRolled::side, SIDE)
                                .field("region", AttritionRolled::region, REGION)
                                .field("roll", AttritionRolled::roll, Rolled.FORM)
                                .field("modifier", AttritionRolled::modifier, MODIFIER)
                                .field("before", AttritionRolled::before, POINTS)
                                .field("after", AttritionRolled::after, POINTS),
                        Declaration.of("strengths-weighed", StrengthsWeighed.class)
                                .field("edward", StrengthsWeighed::edward, POINTS)
                                .field("opponent", StrengthsWeighed::opponent, POINTS)
                                .field("edge", StrengthsWeighed::edge, MODIFIER),
                        Declaration.of("totals-compared", TotalsCompared.class)
                                .field("edward", TotalsCompared::edward, TOTAL)
                                .field("opponent", TotalsCompared::opponent, TOTAL),
                        Declaration.of("battle-ended", BattleEnded.class)
                                .field("region", BattleEnded::region, REGION)
                                .field("verdict", BattleEnded::verdict, Form.constant(Verdict.class))
                                .field("baseLost", BattleEnded::baseLost, POINTS),
                        Declaration.of("victories-counted", VictoriesCounted.class)
                                .field("region", VictoriesCounted::region, REGION)
                                .field("there", VictoriesCounted::there, VICTORIES)
                                .field("inAll", VictoriesCounted::inAll, VICTORIES),
                        Declaration.of("treasury-reduced", TreasuryReduced.class)
                                .field("points", TreasuryReduced::points, POINTS)
                                .field("shortfall", TreasuryReduced::shortfall, POINTS),
                        Declaration.of("treasury-raised", TreasuryRaised.class)
                                .field("points", TreasuryRaised::points, POINTS),
                        Declaration.of("adjusted", Adjusted.class)
                                .field("figure", Adjusted::figure, Form.constant(Adjusted.Figure.class))
                                .field("region", Adjusted::region, REGION)
                                .field("side", Adjusted::side, SIDE.orNull())
                                .field(
                                        "by",
                                        Adjusted::by,
                                        Form.whole("points of tax or strength, or added to the dice")),
                        Declaration.of("shortfall-settled", ShortfallSettled.class)
                                .field("debt", ShortfallSettled::debt, POINTS)
                                .field("baseLost", ShortfallSettled::baseLost, POINTS),
                        Declaration.of("hostility-modified", HostilityModified.class)
                                .field("region", HostilityModified::region, REGION)
                                .field("modifier", HostilityModified::modifier, MODIFIER),
                        Declaration.of("garrison-joined", GarrisonJoined.class)
                                .field("region", GarrisonJoined::region, REGION)
                                .field("points", GarrisonJoined::points, POINTS),
                        Declaration.of("married", Married.class)
                                .field("region", Married::region, REGION)
                                .field("again", Married::again, Form.flag())
                                .field("father", it -> it.region().ruler(), Form.text()),
                        Declaration.of("cards-removed", CardsRemoved.class)
                                .field("cards", CardsRemoved::cards, Form.text().list()),
                        Declaration.of("discards-changed", DiscardsChanged.class)
                                .field(
                                        "discards",
                                        DiscardsChanged::discards,
                                        Form.text().list()));
    }

    private static Kinds ofTheBattle() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("leader-appointed", LeaderAppointed.class)
                                .field("side", LeaderAppointed::side, SIDE)
                                .field("leader", LeaderAppointed::leader, LEADER)
                                .field("rolls", LeaderAppointed::rolls, Rolled.FORM.list())
                                .field("modifier", LeaderAppointed::modifier, MODIFIER)
                                .field(
                                        "total",
                                        it -> it.rolls()
                                                        .map(Rolled::total)
                                                        .max()
                                                        .getOrElse(0)
                                                + it.modifier(),
                                        TOTAL),
                        bought("unit-bought", MusterMove.Raise.class, MoveKinds.RAISE.form()),
                        bought("stand-bought", MusterMove.Enlarge.class, MoveKinds.ENLARGE.form()),
                        bought("follower-bought", MusterMove.Hire.class, Form.constant(MusterMove.Hire.class)),
                        Declaration.of("mustered", Mustered.class)
                                .field("side", Mustered::side, SIDE)
                                .field("stands", Mustered::stands, STANDS)
                                .field("units", Mustered::units, Form.whole("units"))
                                .field("pointsLost", Mustered::pointsLost, POINTS),
                        Declaration.of("card-drawn", CardDrawn.class)
                                .field("card", CardDrawn::card, Form.text())
                                .field("region", CardDrawn::region, REGION)
                                .field("passed", CardDrawn::passed, Form.text().list()),
                        Declaration.of("condition-cancelled", ConditionCancelled.class)
                                .field("number", ConditionCancelled::number, CONDITION)
                                .field("condition", ConditionCancelled::condition, Form.text())
                                .field("effect", ConditionCancelled::effect, Forms.EFFECT),
                        Declaration.of("conditions-kept", ConditionsKept.class),
                        Declaration.of("no-effect", NoEffect.class)
                                .field("reason", NoEffect::reason, Form.text())
                                .field("lack", NoEffect::lack, LACK),
                        Declaration.of("minimum-applied", MinimumApplied.class)
                                .field("rolled", MinimumApplied::rolled, STANDS)
                                .field("stands", MinimumApplied::stands, STANDS),
                        Declaration.of("too-few-stands", TooFewStands.class)
                                .field("side", TooFewStands::side, SIDE)
                                .field("rolled", TooFewStands::rolled, STANDS)
                                .field("stands", TooFewStands::stands, STANDS),
                        Declaration.of("stands-lost", StandsLost.class)
                                .field("side", StandsLost::side, SIDE)
                                .field("troops", StandsLost::troops, TROOPS)
                                .field("stands", StandsLost::stands, STANDS)
                                .field("changeSides", StandsLost::changeSides, Form.flag()),
                        Declaration.of("morale-changed", MoraleChanged.class)
                                .field("side", MoraleChanged::side, SIDE)
                                .field("troops", MoraleChanged::troops, TROOPS)
                                .field("stands", MoraleChanged::stands, STANDS)
                                .field("morale", MoraleChanged::morale, MORALE),
                        Declaration.of("unit-joined", UnitJoined.class)
                                .field("side", UnitJoined::side, SIDE)
                                .field("unit", UnitJoined::unit, UNIT)
                                .field("leader", UnitJoined::leader, LEADER)
                                .with(form -> form.piece(
                                        it -> it.side().label(it.unit().number()))),
                        Declaration.of("unit-delayed", UnitDelayed.class)
                                .field("side", UnitDelayed::side, SIDE)
                                .field("unit", UnitDelayed::unit, UNIT_NUMBER)
                                .field("arrival", UnitDelayed::arrival, ARRIVAL)
                                .with(form -> form.piece(it -> it.side().label(it.unit()))),
                        Declaration.of("hero-joined", HeroJoined.class)
                                .field("side", HeroJoined::side, SIDE)
                                .field("unit", HeroJoined::unit, UNIT_NUMBER.orNull())
                                .with(form -> form.piece(it ->
                                        it.unit().map(it.side()::label).getOrElse(Forms.commandId(it.side(), 0)))),
                        Declaration.of("leader-regraded", LeaderRegraded.class)
                                .field("side", LeaderRegraded::side, SIDE)
                                .field("leader", LeaderRegraded::leader, LEADER)
                                .field("quality", LeaderRegraded::quality, QUALITY),
                        Declaration.of("edward-recalled", EdwardRecalled.class)
                                .with(form -> form.piece(it -> Forms.KING)),
                        Declaration.of("command-hampered", CommandHampered.class)
                                .field("side", CommandHampered::side, SIDE)
                                .field("command", CommandHampered::command, COMMAND)
                                .with(form -> form.mentioning((it, out) -> it.command()
                                        .units()
                                        .forEach(unit -> out.piece(it.side().label(unit.number()))))),
                        Declaration.of("camp-pitched", CampPitched.class).field("inches", CampPitched::inches, INCHES),
                        Declaration.of("supply-changed", SupplyChanged.class)
                                .field("side", SupplyChanged::side, SIDE)
                                .field(
                                        "wagons",
                                        SupplyChanged::wagons,
                                        CAPACITY.of(Wagon::capacity).list()),
                        Declaration.of("priests-delayed", PriestsDelayed.class)
                                .field("side", PriestsDelayed::side, SIDE)
                                .field("turn", PriestsDelayed::turn, TURN.orNull()),
                        Declaration.of("relic-gained", RelicGained.class)
                                .field("side", RelicGained::side, SIDE)
                                .field("relic", RelicGained::relic, RELIC),
                        Declaration.of("relic-handed-over", RelicHandedOver.class)
                                .field("side", RelicHandedOver::side, SIDE)
                                .field("relic", RelicHandedOver::relic, RELIC)
                                .with(form -> form.piece(it -> Forms.commandId(it.side(), 0))),
                        Declaration.of("weather-set", WeatherSet.class)
                                .field("weather", WeatherSet::weather, Form.constant(Weather.class)),
                        Declaration.of("terrain-added", TerrainAdded.class)
                                .field("terrain", TerrainAdded::terrain, TERRAIN),
                        Declaration.of("secret-kept", SecretKept.class)
                                .field("side", SecretKept::side, SIDE)
                                .field("subject", SecretKept::subject, Form.text())
                                .field(
                                        "secret",
                                        it -> it.side() == Side.EDWARD ? "storm-shift" : "entry-point",
                                        Form.oneOf("storm-shift", "entry-point")),
                        Declaration.of("storm-shift-chosen", StormShiftChosen.class)
                                .field("shift", StormShiftChosen::shift, MODIFIER),
                        Declaration.of("storm-shifts-revealed", StormShiftsRevealed.class)
                                .field("edward", StormShiftsRevealed::edward, MODIFIER)
                                .field("opponent", StormShiftsRevealed::opponent, MODIFIER),
                        Declaration.of("entry-noted", EntryNoted.class).field("point", EntryNoted::point, ENTRY_POINT),
                        Declaration.of("entry-revealed", EntryRevealed.class)
                                .field("point", EntryRevealed::point, ENTRY_POINT));
    }

    private static Kinds ofUnits() {
        return Kinds.none()
                .withEvents(
                        Declaration.of("core-levied", CoreLevied.class)
                                .field("side", CoreLevied::side, SIDE)
                                .field("drafts", CoreLevied::drafts, DRAFT.list())
                                .field("heroes", CoreLevied::heroes, HEROES)
                                .field("priests", CoreLevied::priests, Form.whole("priests"))
                                .field("wagons", CoreLevied::wagons, Form.whole("wagons"))
                                .field("points", CoreLevied::points, POINTS)
                                .with(form -> form.mentioning((it, out) -> mention(it.side(), it.drafts(), out))),
                        Declaration.of("army-fielded", UnitEvent.ArmyFielded.class)
                                .field("side", UnitEvent.ArmyFielded::side, SIDE)
                                .field("points", UnitEvent.ArmyFielded::points, POINTS)
                                .field("allowed", UnitEvent.ArmyFielded::allowed, POINTS),
                        Declaration.of("ranks-filled", RanksFilled.class)
                                .field("side", RanksFilled::side, SIDE)
                                .field("drafts", RanksFilled::drafts, DRAFT.list())
                                .field("points", RanksFilled::points, POINTS)
                                .with(form -> form.mentioning((it, out) -> mention(it.side(), it.drafts(), out))),
                        Declaration.of("unit-thinned", UnitThinned.class)
                                .field("side", UnitThinned::side, SIDE)
                                .field("unit", UnitThinned::unit, UNIT_NUMBER)
                                .field("stands", UnitThinned::stands, STANDS)
                                .field("left", UnitThinned::left, STANDS)
                                .field("heroes", UnitThinned::heroes, HEROES)
                                .with(form -> form.piece(it -> it.side().label(it.unit()))),
                        Declaration.of("units-merged", UnitsMerged.class)
                                .field("side", UnitsMerged::side, SIDE)
                                .field("unit", UnitsMerged::unit, UNIT_NUMBER)
                                .field("into", UnitsMerged::into, UNIT_NUMBER)
                                .field("heroes", UnitsMerged::heroes, HEROES)
                                .with(form -> form.piece(it -> it.side().label(it.unit())))
                                .with(form -> form.piece(it -> it.side().label(it.into()))),
                        Declaration.of("unit-formed", UnitFormed.class)
                                .field("side", UnitFormed::side, SIDE)
                                .field("unit", UnitFormed::unit, UNIT)
                                .field("leader", UnitFormed::leader, LEADER)
                                .with(form -> form.piece(
                                        it -> it.side().label(it.unit().number()))),
                        Declaration.of("unit-regraded", UnitRegraded.class)
                                .field("side", UnitRegraded::side, SIDE)
                                .field("unit", UnitRegraded::unit, UNIT_NUMBER)
                                .field("morale", UnitRegraded::morale, MORALE)
                                .with(form -> form.piece(it -> it.side().label(it.unit()))));
    }

    /** A purchase's form depends on what is bought, so each has a kind of its own under the one type. */
    private static <M extends MusterMove> Declaration<Bought> bought(String kind, Class<M> purchase, Form<M> form) {
        return Declaration.of(kind, Bought.class)
                .withType("Bought")
                .when(it -> purchase.isInstance(it.purchase()))
                .field("side", Bought::side, SIDE)
                .field("purchase", it -> purchase.cast(it.purchase()), form)
                .field("points", Bought::points, POINTS);
    }

    private static void mention(Side side, Seq<Draft> drafts, Form.Mentions out) {
        drafts.forEach(draft -> out.piece(side.label(draft.unit())));
    }
}
