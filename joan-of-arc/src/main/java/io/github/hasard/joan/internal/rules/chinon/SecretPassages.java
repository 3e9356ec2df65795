package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.ScenarioMove.TakePassage;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** As an action, a unit in a marked area may pay in Legend tokens or XP to move to another. They are not adjacent. */
public record SecretPassages(Array<Area> doors, int cost) implements SpecialRule.AddsUnitMoves {

    private static final List<Resource> COINS = List.of(Resource.LEGEND, Resource.XP);

    @Override
    public String words() {
        return "As an action, a unit in " + Words.anyOf(doors) + " may take a secret passage to another of them, for "
                + Resource.LEGEND.text(cost) + " or " + Resource.XP.text(cost) + ".";
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (!actor.isFree() || !Lists.has(doors, piece.at())) {
            return;
        }
        List<Option<Resource>> ways = piece.knows(Skill.SNEAK)
                ? List.of(Option.<Resource>none())
                : Lists.map(Lists.filter(COINS, coin -> world.stock(seat, coin) >= cost), Option::some);
        for (Area door : doors) {
            if (!door.equals(piece.at()) && Movement.mayEnter(world, piece, door)) {
                for (Option<Resource> way : Lists.each(ways)) {
                    menu.add(new TakePassage(piece.id(), door, way));
                }
            }
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(TakePassage.class, this::take);
    }

    private World take(Seat seat, World world, TakePassage passage, Flow<World> flow) {
        Purse price = passage.paying().map(coin -> Purse.of(cost, coin)).getOrElse(Purse.empty());
        World paid = Stock.pay(world, seat, price, "secret-passage", flow).withActor(passage.unit(), Actor::acted);
        return Movement.go(paid, seat, new Go(Motion.PASSAGE, passage.unit(), passage.to()), flow);
    }
}
