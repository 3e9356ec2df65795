package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.field.Aftermath;
import io.github.hasard.edward.internal.bot.field.Tactician;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.load.FieldReader;
import io.github.hasard.edward.internal.rules.combat.Strength;
import io.github.hasard.edward.internal.rules.combat.TableResult;
import io.github.hasard.edward.internal.rules.field.turn.Ending;
import io.github.hasard.edward.internal.rules.field.turn.Opening;
import io.github.hasard.edward.internal.rules.muster.March;
import io.github.hasard.edward.internal.rules.muster.Recruit;
import io.github.hasard.edward.internal.rules.muster.Sally;
import io.github.hasard.edward.internal.rules.sequence.EventPhase;
import io.github.hasard.edward.internal.show.SeatView;
import io.github.hasard.edward.internal.show.field.FieldSight;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.QuickFigures;
import io.github.hasard.edward.internal.world.Secrets;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** Battles as the two-player campaign brings them about, fought out by the heuristic. */
final class Fights {
    private static final Game<EdwardState, EdwardView> GAME = EdwardI.contest();
    private static final FieldFigures FIELD = FieldReader.read(GAME.data());

    private Fights() {}

    /** The armies and the card as they stood when the field was laid, and how it went. */
    record Fight(Battle battle, Option<EntryPoint> entry, Aftermath aftermath) {
        /** Edward's lead in strength under some figures, as a percentage of the weaker side's. */
        double lead(Figures figures) {
            World world = World.of(figures, Realm.of(0), Option.some(battle)).with(Secrets.NONE.withEntry(entry));
            int edward = Strength.of(world, Side.EDWARD);
            int opponent = Strength.of(world, Side.OPPONENT);
            return 100.0 * (edward - opponent) / Math.min(edward, opponent);
        }

        double score() {
            return 1 - aftermath.verdict().ordinal() / 2.0;
        }
    }

    /** Armies of 370 to 550 points in any region, with or without a garrison, each mustered to a taste of its own. */
    static Fight of(long seed) {
        RandomGenerator random = Seed.of(seed).generator();
        Figures figures = State.of(GAME.start()).world().figures();
        Region region = Region.values()[random.nextInt(Region.values().length)];
        int edwards = 400 + 50 * random.nextInt(4);
        Realm realm = Realm.of(500)
                .withSeason(1)
                .withEdwardIn(Option.when(random.nextInt(4) > 0, region))
                .withProvince(Province.of(region)
                        .withHostile(true)
                        .withGarrison(random.nextBoolean() ? 0 : 50 + 25 * random.nextInt(2)));
        Position<World> position = Position.start(
                        World.of(figures, realm, Option.none()),
                        Agenda.of(
                                March.of(region, edwards, 370 + random.nextInt(160)),
                                new EventPhase(),
                                new Sally.SetOut(),
                                new TableResult()))
                .state();
        var heuristic = new Heuristic();
        int style = random.nextInt(9);
        while (!(position.agenda().top() instanceof TableResult)) {
            Move move;
            if (position.turn() instanceof Turn.Decision decision) {
                SeatView view = SeatView.of(position, decision.seat());
                move = position.agenda().top() instanceof Recruit
                        ? purchase(view, decision.moves(), decision.seat().index() == 0 ? style % 3 : style / 3, seed)
                        : heuristic.choose(view, decision.moves(), random);
            } else {
                move = ((Turn.Chance) position.turn()).sample(random);
            }
            position = position.play(move).get().state();
        }
        World ready = position.world();
        return new Fight(ready.inHand(), ready.secrets().entry(), fight(ready, random));
    }

    /** In one muster of three, what the heuristic buys. In the others, what it would buy if the weights were shaken. */
    private static Move purchase(SeatView view, Seq<Move> moves, int style, long seed) {
        QuickFigures usual = view.figures().quickBattle();
        RandomGenerator taste = Seed.of(seed).branch(view.seat().index()).generator();
        Map<String, Integer> troops =
                view.figures().troops().keySet().toArray().toLinkedMap(name -> name, name -> 70 + taste.nextInt(61));
        Seq<Integer> followers = usual.weights().map(weight -> weight * (50 + taste.nextInt(120)) / 100);
        var shaken = new QuickFigures(
                usual.dice(),
                usual.percentPerPip(),
                usual.margin(),
                usual.morale(),
                usual.leader(),
                usual.commanderInChief(),
                usual.terrain(),
                followers,
                troops,
                usual.ground());
        return Mustering.purchase(view.world(), view.side(), style == 0 ? usual : shaken, moves);
    }

    private static Aftermath fight(World ready, RandomGenerator random) {
        var tactician = new Tactician();
        Position<Field> position = Opening.begin(FIELD, ready).state();
        while (!(position.turn() instanceof Turn.Over)) {
            position = position.play(
                            position.turn() instanceof Turn.Decision decision
                                    ? tactician.choose(
                                            FieldSight.of(position, decision.seat()), decision.moves(), random)
                                    : ((Turn.Chance) position.turn()).sample(random))
                    .get()
                    .state();
        }
        return Ending.aftermath(position.world());
    }
}
