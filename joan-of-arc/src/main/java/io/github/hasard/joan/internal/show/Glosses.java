package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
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
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.RerollDoom;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.Target;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.ScenarioMove;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.internal.rules.stock.RerollMeans;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.Skills;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;

/** A few words on what a move means, for a menu. */
final class Glosses {

    private static final ByClass<World, Option<String>> TABLE = ByClass.<World, Option<String>>none()
            .on(
                    Counsel.class,
                    (world, it) -> world.box().councilCards().get(it.card()).map(card -> card.text()))
            .on(PlayLegend.class, Glosses::legend)
            .on(UsePower.class, Glosses::power)
            .on(
                    LevelUp.class,
                    (world, it) -> world.box().profiles().get(it.card()).map(next -> figures(next.card())))
            .on(GiveOrder.class, (world, it) -> Option.some(names(world, it.area())))
            .on(Attack.class, Glosses::attack)
            .on(Shoot.class, Glosses::shot)
            .on(Go.class, Glosses::motion)
            .on(Mark.class, (world, it) -> Option.some(ground(it.area())))
            .on(Command.class, (world, it) -> Option.some(standing(world, it.unit())))
            .on(Target.class, (world, it) -> Option.some(standing(world, it.unit())))
            .on(Join.class, (world, it) -> Option.some("adds its dice, as its action"))
            .on(Allocate.class, Glosses::hit)
            .on(
                    Amend.class,
                    (world, it) -> means(world, it.means(), "this die, and any others that you pick up")
                            .orElse(() -> ability(world, it)))
            .on(RerollDoom.class, (world, it) -> means(world, it.means(), "the Doom die"))
            .on(Motivate.class, Glosses::motivation)
            .on(ScenarioMove.class, ScenarioGlosses::of);

    private static final Map<Move, String> BETWEEN_BATTLES = LinkedHashMap.of(
            new CampaignMove.Play(), "play it here",
            new CampaignMove.Settle(CampaignMove.Way.STAND_IN), "play a house battle here, with the printed roster",
            new CampaignMove.Settle(CampaignMove.Way.REPORT), "play it at your own table, and enter the result",
            new CampaignMove.Settle(CampaignMove.Way.SKIP), "leave it out");

    private Glosses() {}

    static Option<String> of(World world, Move move) {
        return TABLE.apply(world, move).flatMap(gloss -> gloss);
    }

    static String betweenBattles(Move move) {
        return BETWEEN_BATTLES.getOrElse(move, "");
    }

    private static Option<String> legend(World world, PlayLegend legend) {
        return world.box()
                .legendCards()
                .get(legend.card())
                .map(it -> "for " + Resource.LEGEND.text(it.card().cost()) + ": "
                        + it.card().text());
    }

    private static Option<String> power(World world, UsePower use) {
        return world.piece(use.unit())
                .card()
                .abilities()
                .find(it -> it.name().equals(use.power()))
                .map(Card.Ability::text);
    }

    private static Option<String> attack(World world, Attack attack) {
        Piece piece = world.piece(attack.unit());
        return Option.some(
                piece.card().attack().plus(piece.bonusAttack()) + " against " + names(world, attack.target()));
    }

    private static Option<String> shot(World world, Shoot shot) {
        return world.piece(shot.unit()).card().shot().map(it -> it.dice() + " against " + names(world, shot.target()));
    }

    private static Option<String> motion(World world, Go go) {
        return Option.some(ground(go.to()) + (world.at(go.to()).length == 0 ? "" : "; " + names(world, go.to())));
    }

    private static String standing(World world, UnitId unit) {
        Piece piece = world.piece(unit);
        return piece.card().name() + piece.area().map(area -> " in " + area).getOrElse("") + ": attack "
                + piece.card().attack() + ", defence " + piece.card().defence() + ", health " + piece.health();
    }

    private static Option<String> hit(World world, Allocate allocate) {
        Piece piece = world.piece(allocate.unit());
        return Option.some(piece.card().name() + ", with " + piece.health() + " health left");
    }

    private static Option<String> means(World world, String means, String what) {
        if (means.equals("also")) {
            return Option.some("reroll this die too");
        }
        Option<Purse> price = means.equals(RerollMeans.DESTINY)
                ? world.scenario().schemes().map(Scenario.Schemes::destiny)
                : Option.when(means.equals(RerollMeans.TOKEN), RerollMeans.ONE_TOKEN);
        return price.map(it -> "for " + Words.amount(it) + ": reroll " + what);
    }

    /** The skill or trait may be another unit's, or the terrain's. */
    private static Option<String> ability(World world, Amend amend) {
        return world.units()
                .sortBy(unit -> !unit.id().equals(amend.unit()))
                .flatMap(unit -> unit.card().abilities())
                .find(it -> it.name().equals(amend.means()))
                .map(Card.Ability::text)
                .orElse(() -> Names.find(amend.means(), List.of(Skill.values()), Names::of)
                        .map(skill -> Skills.describe(skill, world.box().basics())));
    }

    private static Option<String> motivation(World world, Motivate motivate) {
        return world.scenario()
                .schemes()
                .map(prices -> "for " + Words.amount(prices.motivate(world.piece(motivate.unit())))
                        + ": the Doom die decides instead, and any Rally puts it back");
    }

    /** An area's terrain, scenery and marks. */
    static String ground(Area area) {
        return area.scenery()
                .map(Names::words)
                .prepend(area.isIndoors() ? "indoors" : Names.of(area.terrain()))
                .appendAll(area.marks())
                .distinct()
                .mkString(", ");
    }

    private static String figures(Card card) {
        return "attack " + card.attack() + ", defence " + card.defence() + ", health " + card.health()
                + card.skills().map(skill -> ", " + Words.title(skill)).mkString();
    }

    private static String names(World world, Area area) {
        return world.at(area, piece -> true).map(piece -> piece.id().name()).mkString(", ");
    }
}
