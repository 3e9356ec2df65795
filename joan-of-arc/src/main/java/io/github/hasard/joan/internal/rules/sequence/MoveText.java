package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Locale;

/** Reads the commonest moves from text whether or not they are legal, so that a refusal can name the rule. */
final class MoveText {

    private MoveText() {}

    static Option<Move> read(World world, String text) {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("\\s+", -1));
        if (words.size() == 2 && words.head().equals("legend")) {
            return Names.find(words.last(), world.box().legendCards().keySet(), name -> name)
                    .map(PlayLegend::new);
        }
        if (words.size() != 3) {
            return Option.none();
        }
        Option<UnitId> unit = unit(world, words.get(1));
        Option<Area> area = world.scenario().board().area(words.last());
        Option<Order> order = Names.find(words.get(1), List.of(Order.values()), Names::of);
        return switch (words.head()) {
            case "order" -> order.flatMap(kind -> area.map(to -> new GiveOrder(kind, to)));

            case "move" -> unit.flatMap(id -> area.map(to -> new Go(Motion.MOVE, id, to)));
            case "attack" -> unit.flatMap(id -> area.map(to -> new Attack(id, to)));
            case "shoot" -> unit.flatMap(id -> area.map(to -> new Shoot(id, to)));
            case "command" -> unit.flatMap(id -> unit(world, words.last()).map(other -> new Command(id, other)));
            case "level" -> unit.map(id -> new LevelUp(id, words.last()));
            default -> Option.none();
        };
    }

    private static Option<UnitId> unit(World world, String name) {
        return Names.find(name, Array.of(world.pieces()).map(Piece::id), UnitId::name);
    }
}
