package io.github.hasard.edward.internal.rules.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Encounter;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.campaign.Verdict;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Match;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The odds of a rising and of a quick battle, for any realm and any two armies. */
class OddsPropertiesTest extends Generators {
    /** The only battle of a one-season campaign, with Edward to report it or leave it to the quick resolver. */
    private static final Script REPORT = Script.of(
                    EdwardI.tableCampaign()
                            .withData(
                                    Script.json(
                                            "{'length': {'seasons': 1}, 'hostility': {'dice': 0, 'hostileOn': {'france': 1}}, 'attrition': {'dice': 0}, 'leaders': {'roll': {'dice': 7}}}")))
            .then(
                    "edward: tax france full | edward: garrison france 0 | edward: tax wales full | edward: garrison wales 0")
            .then(
                    "edward: tax scotland full | edward: garrison scotland 0 | edward: tax england full | edward: garrison england 0")
            .then("edward: army france 500 | edward: fill | opponent: fill | 8C | 1 | opponent: command 1 | 1");

    @Property(seed = "1", tries = 40)
    void aLargerArmyNeverHasWorseOdds(
            @ForAll("armies") Army edward, @ForAll("troops") Troops troops, @ForAll Weather weather) {
        Command chief = edward.commands().head();
        Army larger = edward.withCommands(edward.commands()
                .update(0, chief.withUnits(chief.units().append(Unit.of(99, troops, 2)))));

        // Its own double is the closest of enemies, against whom the least change shows.
        Distribution<Verdict> before = odds(edward, edward, weather);
        Distribution<Verdict> after = odds(larger, edward, weather);

        assertThat(after.probability(Verdict.VICTORY)).isGreaterThanOrEqualTo(before.probability(Verdict.VICTORY));
        assertThat(after.probability(Verdict.DEFEAT)).isLessThanOrEqualTo(before.probability(Verdict.DEFEAT));
    }

    @Property(seed = "2", tries = 40)
    void swappingTheSidesMirrorsTheOdds(
            @ForAll("armies") Army one, @ForAll("armies") Army extra, @ForAll Weather weather) {
        // Two armies taken at random are seldom a match, so these differ only in their leaders and followers.
        Army other = extra.withCommands(one.commands().map(command -> command.withLeader(extra.commanderInChief())));

        assertThat(odds(one, other, weather))
                .isEqualTo(odds(other, one, weather).map(verdict -> switch (verdict) {
                    case VICTORY -> Verdict.DEFEAT;
                    case DRAW -> Verdict.DRAW;
                    case DEFEAT -> Verdict.VICTORY;
                }));
    }

    @Property(seed = "3", tries = 50)
    void pickingEachTurnIsWorthTheBestOrderThatEdwardCouldHaveFixed(@ForAll("encounters") Encounter any) {
        Script picked = any.plain().draw("10D");
        var game = picked.match().game();

        assertThat(strength(picked.match()))
                .isEqualTo(best(Script.of(game.with(game.setup().withRevision(1)))
                        .then("10D")
                        .match()));
    }

    @Property(seed = "4", tries = 80)
    void aRegionRisesOnAsManyFacesAsItsTaxGarrisonAndCardsAllow(@ForAll("provinces") Province province) {
        Army none = Army.of(0, Command.of(Leader.of("A", Quality.POOR)));
        var game = EdwardI.event(province.region(), none, none, Realm.of(500).withProvince(province));
        int modifier = (province.tax() == Tax.FULL ? 1 : 0)
                - List.of(0, 50, 75).indexOf(province.garrison())
                + (province.winsInARow() >= 2 ? -2 : province.hostilityModifier());
        int faces =
                List.rangeClosed(1, 6).count(face -> face + modifier >= (province.region() == Region.ENGLAND ? 6 : 5));

        assertThat(game.view(game.start(), Side.EDWARD.seat()).chanceOfRising(province.region()))
                .isEqualTo(Fraction.of(faces, 6));
    }

    /** The exact odds, by the rules that play the battle, with these armies in place of those mustered. */
    private static Distribution<Verdict> odds(Army edward, Army opponent, Weather weather) {
        Position<World> position = State.of(REPORT.match().state()).position();
        Battle battle =
                REPORT.battle().withEdward(edward).withOpponent(opponent).withWeather(weather);
        EdwardState state = new State(Position.of(position.world().with(battle), position.agenda()));
        return Forecast.of(REPORT.match().game())
                .after(state, new CampaignMove.QuickBattle())
                .by(end -> end.victories() > 0
                        ? Verdict.VICTORY
                        : end.realm().base() < state.realm().base() ? Verdict.DEFEAT : Verdict.DRAW);
    }

    private static int best(Match<EdwardState, EdwardView> match) {
        return match.isOver()
                ? strength(match)
                : match.moves().map(move -> best(match.play(move).get())).max().get();
    }

    private static int strength(Match<EdwardState, EdwardView> match) {
        return match.view(Side.EDWARD.seat()).strength(Side.EDWARD).get();
    }
}
