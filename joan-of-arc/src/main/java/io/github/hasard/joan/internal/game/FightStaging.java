package io.github.hasard.joan.internal.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Staging;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.battle.BattleMove;
import io.github.hasard.joan.battle.BattleState;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.internal.bot.Heuristic;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Profile;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** One attack between cards of the box, on three hexes in a row: the attackers, the defenders, and room behind. */
final class FightStaging implements Staging {
    private static final String WOUNDS = "wounds";
    private static final String ROCK = "rock";
    private static final String STAKES = "stakes";
    private static final String CORNERED = "cornered";
    private static final String REROLL = "reroll token";
    private static final String LEGEND = "legend tokens";
    private static final String FROM = "attackers-area";
    private static final String TARGET = "defenders-area";
    private static final Seq<Terrain> TERRAINS = Array.of(Terrain.values());
    private static final Seq<Skill> SKILLS = Array.of(Skill.values());

    private final BattleGame game;
    private final Map<String, Card> cards;

    /** Of the cards with one printed name, that of level 1 has it, and the others add their keys. */
    FightStaging(BattleGame game, Box box) {
        this.game = game;
        Seq<Card> all = box.profiles().values().map(Profile::card);
        cards = all.toLinkedMap(
                card -> {
                    Seq<Card> namesakes = all.filter(other -> other.name().equals(card.name()));
                    Card usual = namesakes.find(it -> it.level().contains(1)).getOrElse(namesakes.head());
                    return card.name() + (usual.key().equals(card.key()) ? "" : " (" + card.key() + ")");
                },
                card -> card);
    }

    @Override
    public Seq<Kind> kinds() {
        return cards.toArray().map(named -> {
            String key = named._2.key();
            Seq<String> keys = Array.of(key, key.replaceFirst("-1$", ""), key.replaceFirst("-(\\d)", "-level-$1"));
            return new Kind(named._1, keys.distinct());
        });
    }

    @Override
    public Seq<Detail> details() {
        return Array.of(Detail.number(WOUNDS, 0, 99))
                .appendAll(TERRAINS.map(terrain -> Detail.flag(Names.of(terrain))))
                .appendAll(Array.of(ROCK, STAKES, CORNERED, REROLL).map(Detail::flag))
                .append(Detail.number(LEGEND, 0, 9))
                .appendAll(SKILLS.map(skill -> Detail.flag(Names.words(skill))));
    }

    @Override
    public int mostUnits() {
        return 8;
    }

    @Override
    public Stage<?, ?> stage(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot) {
        Seq<Unit> idle = attackers.filter(
                unit -> shot ? card(unit).shot().isEmpty() : card(unit).attack().isEmpty());
        if (idle.size() == attackers.size()) {
            throw new IllegalArgumentException(
                    shot
                            ? "No attacker can shoot."
                            : "No attacker has melee dice."
                                    + (idle.exists(unit -> card(unit).shot().isDefined()) ? " Ask for a shot." : ""));
        }
        Game<BattleState, BattleView> staged = staged(attackers, defenders);
        BattleState start = staged.start();
        var lead = start.units().get(attackers.indexWhere(unit -> !idle.contains(unit)));
        Area target = start.units().last().area().get();
        for (Move move : Array.<Move>of(
                new BattleMove.GiveOrder(Order.ACTIVATION, lead.area().get()),
                shot ? new BattleMove.Shoot(lead.id(), target) : new BattleMove.Attack(lead.id(), target))) {
            start = staged.play(start, move)
                    .getOrElseThrow(refusal -> new IllegalArgumentException(refusal.message()))
                    .state();
        }
        Seq<String> assumed = idle.map(
                        unit -> unit.name() + (shot ? " cannot shoot" : " has no melee dice") + ", and stands by.")
                .append(
                        "It is one attack from the next hex, with no scenario's rules, and no cards or tokens but those named.")
                .append(
                        any(defenders, CORNERED)
                                ? "The defenders have nowhere to be pushed."
                                : "The defenders have room to be pushed.")
                .append("Each side rerolls and allocates hits as the heuristic bot does.")
                .appendAll(Option.when(!shot, "The side that loses less health wins."));
        return new Attack(staged, start, assumed);
    }

    private Card card(Unit unit) {
        return cards.get(unit.kind()).get();
    }

    private Game<BattleState, BattleView> staged(Seq<Unit> attackers, Seq<Unit> defenders) {
        Json hexes = Json.object().with(FROM, hex(0, FROM, attackers)).with(TARGET, hex(1, TARGET, defenders));
        Json units = Json.object();
        Json states = Json.object();
        Seq<Unit> all = attackers.appendAll(defenders);
        for (int i = 0; i < all.size(); i++) {
            Unit unit = all.get(i);
            boolean attacks = i < attackers.size();
            units = units.with(
                    "unit-" + i,
                    Json.object()
                            .with("card", card(unit).key())
                            .with("side", attacks ? "french" : "english")
                            .with("at", Array.of(attacks ? FROM : TARGET))
                            .with("gains", SKILLS.filter(skill -> unit.has(Names.words(skill)))));
            states = states.with(
                    "unit-" + i, Json.object().with(WOUNDS, unit.upTo(card(unit).health() - 1, WOUNDS)));
        }
        if (!any(defenders, CORNERED)) {
            hexes = hexes.with("behind", hex(2, "behind", Array.empty()));
        }
        Json scenario = Json.object()
                .with("title", "A fight")
                .with("rounds", Json.object().with("count", 1))
                .with("map", Json.object().with("hexes", hexes))
                .with("units", units);
        Json position = Json.object()
                .with("turn", "french")
                .with("units", states)
                .with(STAKES, Json.object().with("english", any(defenders, STAKES) ? Array.of(TARGET) : Array.empty()))
                .with(
                        "players",
                        Json.object()
                                .with("french", purse(attackers).with("activation", 1))
                                .with("english", purse(defenders)));
        return game.with(game.setup()
                .withData(new Data(game.data()
                        .json()
                        .without("example")
                        .without("scenario")
                        .with("scenario", scenario)))
                .withOptions(Json.object().with("position", position)));
    }

    private static Json hex(int column, String name, Seq<Unit> side) {
        Seq<Terrain> named = TERRAINS.filter(terrain -> any(side, Names.of(terrain)));
        if (named.size() > 1) {
            throw new IllegalArgumentException("A side stands in one area, which cannot be "
                    + named.map(Names::of).mkString(" and ") + ".");
        }
        Json area = Json.object()
                .with("terrain", named.headOption().getOrElse(Terrain.PLAIN))
                .with("scenery", any(side, ROCK) ? Array.of(ROCK) : Array.empty());
        return Json.object()
                .with("at", Array.of(column, 0))
                .with("areas", Json.object().with(name, area));
    }

    /** Tokens are a player's, whichever of his units they are named with. */
    private static Json purse(Seq<Unit> side) {
        return Json.object()
                .with("reroll", any(side, REROLL) ? 1 : 0)
                .with(
                        "legend",
                        side.flatMap(unit -> unit.details().get(LEGEND)).max().getOrElse(0));
    }

    private static boolean any(Seq<Unit> side, String detail) {
        return side.exists(unit -> unit.has(detail));
    }

    private record Attack(Game<BattleState, BattleView> game, BattleState start, Seq<String> assumptions)
            implements Stage<BattleState, BattleView> {
        @Override
        public boolean isOver(BattleState state) {
            return game.isSettled(state);
        }

        /** Everyone joins, and nobody advances who need not: that would begin another fight. */
        @Override
        public Bot<BattleView> policy() {
            var heuristic = new Heuristic();
            return (view, moves, random) -> moves.find(BattleMove.Join.class::isInstance)
                    .orElse(() -> moves.find(BattleMove.PASS::equals).filter(pass -> moves.exists(Attack::advances)))
                    .getOrElse(() -> heuristic.choose(view, moves, random));
        }

        private static boolean advances(Move move) {
            return move instanceof BattleMove.Go go && go.motion() == Motion.ADVANCE;
        }

        @Override
        public Seq<Toll> tolls(BattleState end) {
            return start.units().zipWith(end.units(), (was, now) -> {
                boolean felled = now.status() != Status.STANDING;
                boolean pushed = !felled
                        && was.area().get().name().equals(TARGET)
                        && !now.area().equals(was.area());
                return new Toll(
                        Math.max(0, now.wounds() - was.wounds()),
                        felled,
                        now.status() == Status.DESTROYED
                                ? Array.of("destroyed")
                                : pushed ? Array.of("pushed") : Array.empty());
            });
        }
    }
}
