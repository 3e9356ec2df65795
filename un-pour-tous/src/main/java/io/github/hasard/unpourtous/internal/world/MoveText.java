package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.data.Names;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the moves that a player may spell without their being listed: paths, points, splits and targets. */
final class MoveText {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");
    private static final Pattern SHARE = Pattern.compile("(\\w+) attack ([0-9]{1,9}) parry ([0-9]{1,9})");
    private static final String LENGTH = "([-+]?(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+))[\"″”]?";
    private static final Pattern POINT = Pattern.compile("[(\\[]?" + LENGTH + "," + LENGTH + "[)\\]]?");
    private static final BigDecimal OFF_ANY_TABLE = BigDecimal.valueOf(1_000_000);
    private static final int LONGEST = 2000;

    private MoveText() {}

    static Option<Move> read(String text) {
        if (text.length() > LONGEST) {
            return Option.none();
        }
        String tidy = COMMA.matcher(text.strip().toLowerCase(Locale.ROOT)).replaceAll(",");
        Seq<String> words = Array.of(SPACES.split(tidy, -1));
        Seq<String> rest = words.tail();
        Option<FighterId> first = rest.headOption().flatMap(FighterId::tryParse);
        Option<FighterId> second = rest.drop(1).headOption().flatMap(FighterId::tryParse);
        return Option.narrow(
                switch (words.head()) {
                    case "deploy" ->
                        first.flatMap(id -> point(rest.drop(1)).map(at -> new SkirmishMove.Deploy(id, at)));
                    case "select" -> first.filter(id -> rest.size() == 1).map(SkirmishMove.Select::new);
                    case "shoot" ->
                        first.filter(id -> rest.size() == 2).map(id -> new SkirmishMove.Shoot(id, rest.last()));
                    case "charge" -> first.flatMap(id -> path(rest.drop(1)).map(path -> new Movement.Charge(id, path)));
                    case "push" ->
                        first.flatMap(by ->
                                second.flatMap(foe -> point(rest.drop(2)).map(to -> new Fencing.Push(by, foe, to))));
                    case "swap" ->
                        first.filter(by -> rest.size() == 2)
                                .flatMap(by -> second.map(foe -> new Fencing.Swap(by, foe)));
                    case "step-away" ->
                        first.flatMap(by -> point(rest.drop(1)).map(to -> new Fencing.StepAway(by, to)));
                    case "split" -> split(rest.mkString(" "));
                    case "lie-down" ->
                        path(rest).filter(path -> !path.isEmpty()).map(Movement.GoToGround::new);
                    case "retire" -> Option.when(rest.isEmpty(), SkirmishMove.Plain.RETIRE);
                    default -> path(rest).filter(path -> !path.isEmpty()).flatMap(path -> going(words.head(), path));
                });
    }

    private static Option<Move> going(String verb, Seq<Point> path) {
        Option<Move> walk = Array.of(Movement.Aim.values())
                .find(aim -> Names.of(aim).equals(verb))
                .map(aim -> new Movement.Walk(aim, path));
        return walk.orElse(() -> Array.of(Feat.values())
                .find(feat -> feat.key().equals(verb))
                .map(feat -> new Movement.Cross(feat, path)));
    }

    private static Option<Seq<Point>> path(Seq<String> words) {
        return Option.traverse(words, MoveText::point);
    }

    private static Option<Point> point(Seq<String> words) {
        return words.size() == 1 ? point(words.head()) : Option.none();
    }

    /** A point as people type it, to the nearest hundredth of an inch. */
    private static Option<Point> point(String word) {
        Matcher point = POINT.matcher(word);
        return Option.when(point.matches(), () -> new Point(length(point.group(1)), length(point.group(2))));
    }

    private static int length(String inches) {
        return new BigDecimal(inches)
                .min(OFF_ANY_TABLE)
                .max(OFF_ANY_TABLE.negate())
                .movePointRight(2)
                .setScale(0, RoundingMode.HALF_UP)
                .intValueExact();
    }

    private static Option<Fencing.Split> split(String text) {
        return Option.traverse(Array.of(text.split(" and ", -1)), part -> {
                    Matcher share = SHARE.matcher(part);
                    return share.matches()
                            ? FighterId.tryParse(share.group(1))
                                    .map(foe -> new Fencing.Share(
                                            foe, Integer.parseInt(share.group(2)), Integer.parseInt(share.group(3))))
                            : Option.none();
                })
                .map(Fencing.Split::new);
    }
}
