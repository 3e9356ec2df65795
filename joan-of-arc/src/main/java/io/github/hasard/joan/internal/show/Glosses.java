package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Effect;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.control.Option;

/** A few words on what a move means, for a menu. */
final class Glosses {

    private static final ByClass<World, Option<String>> TABLE = ByClass.<World, Option<String>>none()
            .on(
                    Counsel.class,
                    (world, it) -> world.box().councilCards().get(it.card()).map(Effect::describe))
            .on(PlayLegend.class, Glosses::legend)
            .on(UsePower.class, Glosses::power)
            .on(
                    LevelUp.class,
                    (world, it) -> world.box().profiles().get(it.card()).map(next -> figures(next.card())))
            .on(GiveOrder.class, (world, it) -> Option.some(names(world, it.area())))
            .on(Attack.class, Glosses::attack)
            .on(Shoot.class, Glosses::shot)
            .on(Go.class, Glosses::motion);

    private Glosses() {}

    static Option<String> of(World world, Move move) {
        return TABLE.apply(world, move).flatMap(gloss -> gloss);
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
