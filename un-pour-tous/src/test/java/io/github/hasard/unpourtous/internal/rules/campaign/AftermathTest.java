package io.github.hasard.unpourtous.internal.rules.campaign;

import static io.github.hasard.unpourtous.Scene.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.laws.Laws;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.AftermathState;
import io.github.hasard.unpourtous.campaign.AftermathView;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AftermathTest {
    private static final Rulebook RULES = Scene.RULES;
    private static final Rulebook UNDERDOG = RULES.with(Ruling.UNDERDOG, true);
    private static final Band GUARDS = RULES.band("guards");
    private static final Member CHIEF = RULES.recruit(GUARDS, "brigadier", "Chef", "rapier");
    private static final Member HERO = RULES.recruit(GUARDS, "veteran-guard", "Luc", "rapier", "helmet");
    private static final Member MAN = RULES.recruit(GUARDS, "guard", "Jean", "cutlass");

    private Match<AftermathState, AftermathView> match;

    private static Roster band(Member... more) {
        return Roster.of("Band", GUARDS, CHIEF)
                .withMembers(Array.of(more).prepend(CHIEF))
                .withGames(1)
                .withTreasury(40);
    }

    private void after(Roster roster, Report report, String... plays) {
        match = Match.startWithRealDice(UnPourTous.aftermath(roster, report));
        play(plays);
    }

    private void play(String... plays) {
        for (String text : plays) {
            match = match.play(text).getOrElseThrow(refusal -> new AssertionError(text + ": " + refusal));
        }
    }

    private Roster roster() {
        return match.state().roster();
    }

    private Member member(String name) {
        return roster().member(name).get();
    }

    private Seq<String> moves() {
        return match.moves().map(Move::text);
    }

    private String roll() {
        return ((Turn.Chance) match.turn()).roll().toString();
    }

    private void injured(String... rolls) {
        after(band(HERO), Report.defeat().withFallen("Luc"), rolls);
    }

    /** Surviving brings a member with one point to his first advance. */
    private void advancing(Member member, String... plays) {
        after(band(member.withExperience(1)), Report.defeat(), plays);
    }

    @ParameterizedTest
    @CsvSource({"1,false", "2,false", "3,true", "4,true", "5,true", "6,true"})
    void aHenchmanOrAHiredSwordWhoFellDiesOnAOneOrATwo(String roll, boolean lives) {
        after(
                band(MAN, RULES.recruit(GUARDS, "jesuit", "Father")),
                Report.defeat().withFallen("Jean", "Father"),
                roll,
                roll);
        assertThat(roster().members()).hasSize(lives ? 3 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1", "1 2", "1 3", "1 4", "1 5"})
    void aHeroDiesOnElevenToFifteen(String roll) {
        injured(roll);
        assertThat(roster().member("Luc")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 6", "2 1"})
    void multipleInjuriesAreSeveralMoreRollsNoneOfThemDeath(String roll) {
        injured(roll, "2", "1 1", "2 2", "2 1", "2 6");
        assertThat(member("Luc").injuries()).containsExactly("Leg Wound", "Chest Wound");
    }

    @ParameterizedTest
    @CsvSource({"2 2,MOVE,5", "2 5,PLUCK,2", "2 6,GRIT,2", "3 1,SHOOTING,5", "3 4,FIGHTING,5"})
    void aLastingWoundWorsensItsFigure(String roll, Characteristic figure, int value) {
        injured(roll);
        assertThat(member("Luc").profile()).isEqualTo(HERO.profile().with(figure, value));
    }

    @Test
    void anArmWoundMaimsOnAOneAndOtherwiseCostsAGame() {
        injured("2 3", "1");
        assertThat(member("Luc").at(Moment.TAKING_UP_ARMS)).isEqualTo(1);
        injured("2 3", "2");
        assertThat(member("Luc").absence()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 4", "6 5"})
    void madnessAndATrialCostAGame(String roll) {
        injured(roll);
        assertThat(member("Luc").absence()).isEqualTo(1);
    }

    @Test
    void losingTheOtherEyeRetiresAHero() {
        after(
                band(HERO.withInjuries(Array.of("Blinded in One Eye"))),
                Report.defeat().withFallen("Luc"),
                "3 1");
        assertThat(roster().member("Luc")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,0"})
    void anOldBattleWoundKeepsHimFromTheNextGameOnAOne(String roll, int absence) {
        injured("3 2", "1 1 1 1", "done", roll);
        assertThat(member("Luc").absence()).isEqualTo(absence);
    }

    @Test
    void aDeepWoundCostsUpToThreeGames() {
        injured("3 5", "3");
        assertThat(member("Luc").absence()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 6", "6 2"})
    void aHeroWhoIsRobbedOrCapturedLosesHisKit(String roll) {
        injured(roll);
        assertThat(member("Luc").cost()).isEqualTo(HERO.type().cost());
    }

    @ParameterizedTest
    @CsvSource({"3 3,Snake Oil Salesman", "6 1,Bitter Enmity", "4 1,''", "4 6,''", "5 1,''", "5 6,''"})
    void theOtherResultsLeaveAHeroAsHeWas(String roll, String mark) {
        injured(roll);
        assertThat(member("Luc").injuries().mkString()).isEqualTo(mark);
        assertThat(member("Luc").withInjuries(Array.empty())).isEqualTo(HERO.withExperience(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"6 3", "6 4"})
    void aHardenedFighterLosesHisFear(String roll) {
        injured(roll);
        assertThat(member("Luc").at(Moment.FEELING_FEAR)).isEqualTo(1);
    }

    @Test
    void survivingAgainstTheOddsIsAPointOfExperience() {
        injured("6 6");
        assertThat(member("Luc").experience()).isEqualTo(2);
    }

    @Test
    void aCoupDeJarnacTakesAnInchOfMoveForGood() {
        after(band(MAN), Report.defeat().with("Jean", Deeds.none().withLamed(true)));
        assertThat(member("Jean").profile().move()).isEqualTo(5);
    }

    @Test
    void experienceComesFromSurvivingVictimsDuelsAndLeadingToVictory() {
        Member sword = RULES.recruit(GUARDS, "jesuit", "Father");
        Report report = Report.victory()
                .withVictims("Father", 2)
                .with("Luc", Deeds.none().withDuelsWon(1).withVictims(1));
        after(band(HERO.withExperience(90), MAN, sword), report);
        assertThat(roster().members().map(Member::experience)).containsExactly(8 + 2, 90 + 1 + 2 + 1, 1, 0);
    }

    @Test
    void aManWhoMissedTheGameEarnsNothingAndIsAGameNearerToReturning() {
        after(band(HERO.withAbsence(2)), Report.defeat());
        assertThat(member("Luc")).isEqualTo(HERO.withAbsence(1));
        assertThat(roll()).contains("2d6");
        assertThatThrownBy(
                        () -> after(band(HERO.withAbsence(2)), Report.defeat().withFallen("Luc")))
                .hasMessageContaining("Luc");
    }

    @Test
    void theUnderdogEarnsMoreOnlyByRuling() {
        Report report = Report.defeat().against(13 + 51);
        assertThat(UnPourTous.aftermath(RULES, band(), report)
                        .start()
                        .roster()
                        .members()
                        .head()
                        .experience())
                .isEqualTo(9);
        assertThat(UnPourTous.aftermath(UNDERDOG, band(), report)
                        .start()
                        .roster()
                        .members()
                        .head()
                        .experience())
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"2 3,SHOOTING,3", "3 3,FIGHTING,3", "4 4,GRIT,4", "4 5,WOUNDS,2", "5 5,PLUCK,4"})
    void aHerosAdvanceImprovesTheFigureOfItsRow(String roll, Characteristic figure, int value) {
        advancing(HERO, roll);
        assertThat(member("Luc").profile()).isEqualTo(HERO.profile().with(figure, value));
    }

    @ParameterizedTest
    @CsvSource({"3 4,attacks,strength", "5 6,panache,faith"})
    void aHeroChoosesOnASevenOrAnEleven(String roll, String one, String other) {
        advancing(HERO, roll);
        assertThat(moves()).containsExactly("improve " + one, "improve " + other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1", "1 2", "2 2"})
    void aHeroRollsForAPreferredSkillOnTwoToFourAndAgainIfHeHasIt(String roll) {
        advancing(HERO.knowing(RULES.skill("duelist")), roll);
        assertThat(moves()).containsExactly("roll-on fencing", "roll-on firing", "roll-on general");
        play("roll-on general", "3", "4");
        assertThat(member("Luc").skills().map(Skill::key)).containsExactly("loyal", "duelist", "repartee");
    }

    @Test
    void aHeroPicksAnySkillOnATwelve() {
        advancing(HERO, "6 6");
        assertThat(moves()).hasSize(24);
        play("learn acrobat");
        assertThat(member("Luc").at(Moment.SPRINGING)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1,strength,STRENGTH,4",
        "1,grit,GRIT,4",
        "2,shooting,SHOOTING,4",
        "2,wounds,WOUNDS,2",
        "3,,ATTACKS,2",
        "4,,FIGHTING,3",
        "5,,PLUCK,4"
    })
    void aHenchmansAdvanceImprovesTheFigureOfItsRow(String roll, String choice, Characteristic figure, int value) {
        advancing(MAN, choice == null ? new String[] {roll} : new String[] {roll, "improve " + choice});
        assertThat(member("Jean").profile()).isEqualTo(MAN.profile().with(figure, value));
    }

    @Test
    void aHenchmanBecomesAHeroOnASixUnlessTheWarbandHasSix() {
        advancing(MAN, "6");
        assertThat(member("Jean").rank()).isEqualTo(Rank.HERO);
        assertThat(member("Jean").profile().faith()).isEqualTo(1);
        Roster full = Array.range(0, 5)
                .foldLeft(
                        band(MAN.withExperience(1)),
                        (roster, i) -> roster.plus(MAN.withName("Hero " + i).withRank(Rank.HERO)));
        after(full, Report.defeat(), "6", "5");
        assertThat(member("Jean").rank()).isEqualTo(Rank.HENCHMAN);
    }

    @Test
    void anAdvanceBeyondTheBestProfileIsRolledAgain() {
        advancing(Scene.with(HERO, Characteristic.PLUCK, 7), "5 5", "4 4");
        assertThat(member("Luc").profile().pluck()).isEqualTo(7);
        assertThat(member("Luc").profile().grit()).isEqualTo(4);
    }

    @Test
    void theHeroWithTheBestPluckSucceedsADeadLeader() {
        after(
                band(HERO.withExperience(12), Scene.with(HERO.withName("Marc"), Characteristic.PLUCK, 4), MAN),
                Report.defeat().withFallen("Chef"),
                "1 1");
        assertThat(roster().leader().get().name()).isEqualTo("Marc");
        after(band(MAN), Report.defeat().withFallen("Chef"), "1 1");
        assertThat(roster().leader().get().rank()).isEqualTo(Rank.HERO);
    }

    @Test
    void incomeIsTwoDiceAHeroAndOneForVictory() {
        after(band(HERO, MAN), Report.victory(), "1 2 3 4 5");
        assertThat(roster().treasury()).isEqualTo(40 + 15);
    }

    @Test
    void aCourtisanBringsTwoMoreDiceWhileHeLives() {
        Member courtier = HERO.knowing(RULES.skill("courtisan"));
        after(band(courtier), Report.defeat());
        assertThat(roll()).contains("6d6");
        after(band(courtier), Report.defeat().withFallen("Luc"), "1 1");
        assertThat(roll()).isEqualTo("2d6");
    }

    @Test
    void aHiredSwordStaysOnlyIfHisRetainerIsPaid() {
        Roster hired = band(RULES.recruit(GUARDS, "swordmaster", "Maître"));
        after(hired, Report.defeat(), "1 1", "pay");
        assertThat(roster().treasury()).isEqualTo(42 - 12);
        after(hired.withTreasury(9), Report.defeat(), "1 1");
        assertThat(roster().member("Maître")).isEmpty();
    }

    @Test
    void aWarbandRecruitsAndBuysWithinItsMeansAndLimitsAndSellsAtHalfPrice() {
        after(band(MAN), Report.defeat(), "1 1");
        assertThat(moves()).contains("recruit guard", "recruit puritan").doesNotContain("recruit brigadier");
        assertThat(match.play("recruit guard as jean").getLeft().code()).isEqualTo("illegal-roster");
        play("recruit guard as Petit Paul", "outfit Petit Paul", "buy musket");
        assertThat(moves()).contains("buy pistol").doesNotContain("buy caliver", "buy crossbow", "buy stone");
        play("sell musket", "done", "outfit Jean", "dismiss", "done");
        assertThat(roster().members().map(Member::name)).containsExactly("Chef", "Petit Paul");
        assertThat(roster().treasury()).isEqualTo(42 - 10 - 20 + 10);
        assertThat(match.result().scores().get("player")).contains(2 * 5 + 9);
    }

    @Test
    void kitIsHandedOverForNothingToOneWhoMayCarryIt() {
        after(
                band(HERO, MAN, RULES.recruit(GUARDS, "jesuit", "Father")),
                Report.defeat(),
                "1 1 1 1",
                "pay",
                "outfit Luc");
        assertThat(match.play("give helmet to Father").getLeft().code()).isEqualTo("illegal-roster");
        assertThat(match.play("give musket to Jean").getLeft().code()).isEqualTo("no-such-item");
        assertThat(match.play("give helmet to Luc").getLeft().code()).isEqualTo("no-such-member");
        play("give helmet to jean");
        assertThat(member("Luc").armour()).isEmpty();
        assertThat(member("Jean").armour()).containsExactly(RULES.armour("helmet"));
        assertThat(roster().treasury()).isEqualTo(40 + 4 - 7);
    }

    @Test
    void aNewWarbandKeepsWhatItLeftOfThePurse() {
        assertThat(UnPourTous.aftermath(RULES.roster("musketeers"), Report.defeat())
                        .start()
                        .roster()
                        .treasury())
                .isEqualTo(200 - 198);
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "1", tries = 6)
    void theStepsAloneKeepTheLawsAndLeaveALegalRoster(@ForAll long seed) {
        Report report = Report.victory()
                .withFallen("Castelnau", "Vic", "Basque")
                .withVictims("Lupiac", 7)
                .withVictims("Picard", 5);
        var game = UnPourTous.aftermath(RULES.roster("musketeers"), report);
        assertThat(RULES.check(Laws.of(game)
                        .every(3)
                        .check(Seed.of(seed), Bots.random())
                        .state()
                        .roster()))
                .isEmpty();
    }

    @Test
    void experienceAbsenceAndAnUnpaidRetainerAreToldWithTheirReasons() {
        Roster roster = band(MAN.withAbsence(2), RULES.recruit(GUARDS, "swordmaster", "Maître"))
                .withTreasury(1);
        after(roster, Report.victory().withVictims("Chef", 2), "5 5", "1 1 1");
        assertThat(told())
                .containsSubsequence(
                        "The treasury holds 1 écu.",
                        "Jean missed this game, and has 1 more to miss.",
                        "Chef earns 1 for surviving, 1 for leading to victory, 2 for 2 enemies put out of action.",
                        "Received 3 écus of income, on dice of 1 1 1 (2 for 1 Hero, 1 for victory); 4 in hand.",
                        "Maître is not paid his retainer of 12 écus.",
                        "Maître leaves the warband.");
    }

    private Seq<String> told() {
        return match.events().map(Event::text);
    }

    private String prompt() {
        return match.turn() instanceof Turn.Chance chance
                ? chance.what()
                : match.decision().get().prompt();
    }

    private String verdict(String text) {
        return match.play(text).fold(Refusal::code, next -> "legal");
    }

    private void withData(String campaign, Roster roster, Report report, String... plays) {
        match = Match.startWithRealDice(UnPourTous.aftermath(RULES.overriddenBy(json(campaign)), roster, report));
        play(plays);
    }

    @Test
    void theStepsAreToldInOrderFromInjuriesToRenown() {
        after(
                band(HERO.withExperience(1), MAN, RULES.recruit(GUARDS, "jesuit", "Father")),
                Report.defeat()
                        .withFallen("Luc", "Jean")
                        .with("Chef", Deeds.none().withLamed(true)));
        Seq<String> asked = Array.empty();
        for (String text : List.of(
                "3 5",
                "2",
                "1",
                "3 3",
                "1 1 1 1",
                "pay",
                "recruit guard",
                "outfit Luc",
                "buy hand-axe",
                "give hand-axe to Chef",
                "sell helmet",
                "done",
                "done")) {
            asked = asked.append(prompt());
            play(text);
        }
        assertThat(asked)
                .contains(
                        "The injury of Luc",
                        "The advance of Luc",
                        "The income of Band",
                        "Father asks his retainer of 7 écus",
                        "Recruit and outfit, with 37 écus in hand",
                        "Outfit Luc, with 27 écus in hand");
        assertThat(told())
                .containsSubsequence(
                        "After the game: Band.",
                        "Chef will always limp from that Coup de Jarnac.",
                        "Chef's Move goes from 6 to 5.",
                        "Luc rolls 3 5 for injury: Deep Wound.",
                        "Luc will miss the next 2 games.",
                        "Jean rolls 1 for injury: Dead.",
                        "Jean is lost to the warband, with all his kit.",
                        "Chef gains 1 experience, and has 9.",
                        "Luc rolls 3 3 for an advance: Fighting.",
                        "Luc's Fighting goes from 4+ to 3+.",
                        "Received 4 écus of income, on dice of 1 1 1 1 (4 for 2 Heroes); 44 in hand.",
                        "Paid 7 écus to retain Father; 37 in hand.",
                        "Paid 10 écus to take on Guard 1; 27 in hand.",
                        "Paid 2 écus for Luc's new hand axe; 25 in hand.",
                        "Luc hands his hand axe to Chef.",
                        "Received 7 écus for Luc's helmet; 32 in hand.",
                        "Band: 4 strong, 32 écus, renown 37.");
        assertThat(roster().games()).isEqualTo(2);
    }

    @Test
    void aNewSkillIsToldWithEveryRollAndExplained() {
        advancing(HERO.knowing(RULES.skill("duelist")), "1 1");
        assertThat(prompt()).isEqualTo("Choose the advance of Luc");
        AftermathView view = match.view(match.game().seats().head());
        assertThat(view.subject().map(Member::name)).contains("Luc");
        assertThat(view.explain(new AftermathMove.Learn("courtisan"))).contains("2D6");
        play("roll-on general");
        assertThat(prompt()).isEqualTo("The general skill of Luc");
        play("3", "1");
        assertThat(told())
                .endsWith(
                        "Luc rolls 1 1 for an advance: a new skill.",
                        "Luc rolls 3 for a general skill: Duelist, which he has.",
                        "Luc rolls 1 for a general skill: True Grit.",
                        "Luc gains True Grit.");
    }

    @Test
    void aTableWhoseSkillsHeHasAllIsNotOffered() {
        advancing(RULES.skills(SkillTable.FIRING).foldLeft(HERO, Member::knowing), "1 1");
        assertThat(moves()).containsExactly("roll-on fencing", "roll-on general");
    }

    @Test
    void aHeroWithNothingLeftToGainRollsNoAdvance() {
        Member paragon = Array.of(SkillTable.values()).flatMap(RULES::skills).foldLeft(HERO, Member::knowing);
        advancing(paragon.withProfile(RULES.bestProfile()));
        assertThat(told()).endsWith("Luc has nothing left to learn.");
    }

    @Test
    void eachThresholdThatExperienceReachesIsOneAdvance() {
        after(band(HERO.withExperience(2)), Report.defeat().withVictims("Luc", 3), "4 5", "4 5");
        assertThat(told()).contains("Luc's Wounds go from 2 to 3.");
        assertThat(prompt()).startsWith("The income");
        after(band(MAN.withExperience(3)), Report.defeat());
        assertThat(prompt()).startsWith("The income");
    }

    @ParameterizedTest
    @CsvSource({"50,0", "51,1", "76,2", "101,3", "151,4", "301,5"})
    void theUnderdogsBonusGrowsWithTheGapInRenown(int gap, int bonus) {
        Roster roster = band().updated(CHIEF.withExperience(100));
        var game = UnPourTous.aftermath(UNDERDOG, roster, Report.defeat().against(105 + gap));
        assertThat(game.start().roster().leader().get().experience()).isEqualTo(101 + bonus);
    }

    @Test
    void aFigureAtTheEndOfItsScaleIsNoWorseForAnotherInjury() {
        after(band(Scene.with(HERO, Characteristic.GRIT, 1)), Report.defeat().withFallen("Luc"), "2 6");
        assertThat(told()).contains("Luc's Grit stays at 1.");
    }

    @Test
    void aDeadManIsNotLamedAndBringsNoIncome() {
        after(
                band(HERO),
                Report.defeat().with("Luc", Deeds.none().withOutOfAction(true).withLamed(true)),
                "1 1");
        assertThat(told()).noneMatch(line -> line.contains("limp"));
        assertThat(roll()).contains("2d6");
    }

    @Test
    void ofTwoHeroesOfEqualPluckTheMoreExperiencedSucceedsAndNeverAHiredSword() {
        Member brave = Scene.with(MAN, Characteristic.PLUCK, 6);
        after(
                band(HERO, HERO.withName("Marc").withExperience(12), brave),
                Report.defeat().withFallen("Chef"),
                "1 1");
        assertThat(told()).endsWith("Marc now leads the warband.");
        after(band(RULES.recruit(GUARDS, "jesuit", "Father")), Report.defeat().withFallen("Chef"), "1 1");
        assertThat(roster().leader()).isEmpty();
    }

    @Test
    void theLastEcuMayBeSpent() {
        after(band(RULES.recruit(GUARDS, "jesuit", "Father")).withTreasury(5), Report.defeat(), "1 1");
        assertThat(moves()).containsExactly("pay", "dismiss");
        after(band().withTreasury(8), Report.defeat(), "1 1");
        assertThat(List.of("recruit guard", "recruit veteran-guard", "recruit gaurd", "buy club"))
                .map(this::verdict)
                .containsExactly("legal", "too-dear", "no-such-fighter", "illegal-move");
        play("outfit Chef");
        assertThat(moves()).contains("buy halberd").doesNotContain("buy pistol", "dismiss");
        assertThat(verdict("recruit guard")).isEqualTo("illegal-move");
    }

    @Test
    void aHiredSwordSellsNothingAndAnUnnamedRecruitTakesTheFirstFreeNumber() {
        after(band(RULES.recruit(GUARDS, "puritan", "Guard 1")), Report.defeat(), "1 1", "pay", "outfit Guard 1");
        assertThat(moves()).containsExactly("buy pistol", "dismiss", "done");
        play("done", "recruit guard");
        assertThat(roster().members().last().name()).isEqualTo("Guard 2");
        assertThat(match.play(new AftermathMove.Recruit("guard", Option.some(" Paul")))
                        .getLeft()
                        .code())
                .isEqualTo("illegal-roster");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "recruit guard;recruit guard;recruit guard",
                "outfit Chef;buy club;buy club",
                "outfit Chef;done;outfit Chef"
            })
    void tradingEndsWhenItsAllowanceOfMovesIsUsed(String trades) {
        withData("{'campaign': {'trading': {'most-moves': 3}}}", band(), Report.defeat(), "1 1");
        play(trades.split(";", -1));
        assertThat(match.isOver()).isTrue();
    }

    @Test
    void anInjuryInTheDataMayOfferTheOwnerAChoice() {
        withData("""
                {'campaign': {'hero-injuries': {'rows': {'bitter-enmity': {'then':
                  {'do': 'choose', 'by': 'owner', 'prompt': 'Brood?', 'options': {'brood': {'do': 'miss', 'games': 1}, 'forget': []}}}}}}}
                """, band(HERO), Report.defeat().withFallen("Luc"), "6 1", "brood");
        assertThat(told()).contains("Luc will miss the next game.");
    }

    @Test
    void aManWhoIsAlreadyLaidUpDoesNotRollForHisOldWound() {
        after(band(HERO.knowing(RULES.skill("old-battle-wound")).withAbsence(2)), Report.defeat(), "1 1", "done");
        assertThat(match.isOver()).isTrue();
    }

    @Test
    void statesAndViewsAreEqualByValue() {
        after(band(), Report.defeat(), "1 2");
        Match<AftermathState, AftermathView> one = match;
        Seat player = one.game().seats().head();
        after(band(), Report.defeat(), "2 1");
        assertThat(match.view(player)).isEqualTo(one.view(player)).hasSameHashCodeAs(one.view(player));
        assertThat(match.view(player).seat()).isEqualTo(player);
        assertThat(match.game().imagine(one.view(player), Seed.of(1).generator()))
                .isEqualTo(match.state());
        after(band(), Report.defeat(), "2 2");
        assertThat(match.state()).isNotEqualTo(one.state()).doesNotHaveSameHashCodeAs(one.state());
        assertThat(match.view(player)).isNotEqualTo(one.view(player)).asString().startsWith(RULES.sheet(roster()));
    }
}
