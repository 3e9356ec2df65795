package io.github.hasard.unpourtous;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishView;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** Games for the laws and the soaks to play. */
public final class Setups {
    private static final Rulebook RULES = Scene.RULES;

    /** The 21 pairings of the six warbands. */
    public static final Seq<Tuple2<String, String>> PAIRINGS = RULES.rosters()
            .keySet()
            .toArray()
            .crossProduct()
            .filter(pair -> pair._1.compareTo(pair._2) <= 0)
            .toArray();

    private Setups() {}

    /** One of the 63 skirmishes of a pairing and a table. */
    public static Skirmish skirmish(int number) {
        Tuple2<String, String> pairing = PAIRINGS.get(number % PAIRINGS.size());
        String table = RULES.tables().keySet().toArray().get(number / PAIRINGS.size() % 3);
        return Scene.GAME.with(Scene.GAME
                .setup()
                .withOptions(Json.object()
                        .with("first", pairing._1)
                        .with("second", pairing._2)
                        .with("table", table)));
    }

    /** Veterans with skills and kit of every kind, and a hired sword each, under rulings drawn at random. */
    public static Skirmish veterans(RandomGenerator random) {
        return skirmish(random.nextInt(63))
                .between(veteranRoster(random), veteranRoster(random))
                .withOption("trapped", random.nextBoolean());
    }

    private static Roster veteranRoster(RandomGenerator random) {
        Roster roster = any(RULES.rosters().values(), random);
        Seq<Skill> skills = RULES.skills().filter(skill -> !skill.key().equals("leader"));
        return roster.withGames(3)
                .withMembers(roster.members().map(member -> {
                    Member armed = member.carrying(any(RULES.weapons(), random), RULES.weapon("pistol"))
                            .wearing(any(RULES.armours(), random));
                    Member kitted = RULES.mayCarry(roster.band(), armed) && random.nextBoolean() ? armed : member;
                    return Array.range(0, 5).foldLeft(kitted, (learner, i) -> learner.knowing(any(skills, random)));
                }))
                .plus(Member.recruit("Hireling", any(RULES.hiredSwords(), random)));
    }

    private static <T> T any(Seq<T> all, RandomGenerator random) {
        return all.get(random.nextInt(all.size()));
    }

    /** Half of the time the heuristic player, and otherwise any listed move or a path of its own, so that fights are many and odd. */
    public static Bot<SkirmishView> reckless() {
        return (view, moves, random) -> {
            if (random.nextBoolean()) {
                return Bots.heuristic(Scene.GAME).choose(view, moves, random);
            }
            for (Fighter actor : view.actor()) {
                Point near = new Point(
                        actor.at().x() + random.nextInt(601) - 300, actor.at().y() + random.nextInt(601) - 300);
                Point far = new Point(near.x() + random.nextInt(401) - 200, near.y() + random.nextInt(401) - 200);
                Move own = random.nextBoolean()
                        ? Movement.Walk.through(near, far)
                        : new Movement.Cross(Feat.values()[random.nextInt(3)], Array.of(near, far));
                if (random.nextBoolean() && view.refusal(own).isEmpty()) {
                    return own;
                }
            }
            return moves.get(random.nextInt(moves.size()));
        };
    }
}
