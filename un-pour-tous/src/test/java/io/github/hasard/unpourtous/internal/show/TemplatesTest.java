package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.apart;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Template;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.Setups;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class TemplatesTest {
    /** A point on the edge counts as inside. */
    private static boolean holds(Template.Blank blank, double x, double y) {
        return Array.of(-0.001, 0.001)
                .crossProduct()
                .exists(nudge -> blank.region().exists(corners -> surrounds(corners, x + nudge._1(), y + nudge._2())));
    }

    /** Seen from a point inside, the edges sweep a whole turn, and from one outside, none. */
    private static boolean surrounds(Seq<Template.Corner> corners, double x, double y) {
        Seq<Double> bearings = corners.map(corner -> Math.atan2(corner.y() - y, corner.x() - x));
        Seq<Double> sweeps =
                bearings.zipWith(bearings.rotateLeft(1), (from, to) -> Math.IEEEremainder(to - from, 2 * Math.PI));
        return Math.abs(sweeps.sum().doubleValue()) > Math.PI;
    }

    @Test
    void aWalkMayEndWithinHisMoveAndWithHisBaseOnTheTable() {
        Template walk = GAME.templates(new Scene()
                        .a(man(), "2,10")
                        .b(man(), "30,10")
                        .move("select A1")
                        .state())
                .head();
        Template.Blank to = walk.blanks().single();

        assertThat(walk.pattern()).isEqualTo("move {to}");
        assertThat(walk.pieces()).containsExactly("A1");
        assertThat(Array.of(holds(to, 8, 10), holds(to, 2, 16), holds(to, 0.5, 10)))
                .containsOnly(true);
        assertThat(Array.of(holds(to, 8.1, 10), holds(to, 6.4, 14.4), holds(to, 0.48, 10)))
                .containsOnly(false);
    }

    @Test
    void aChargeEndsAgainstItsTargetsBase() {
        Template charge =
                GAME.templates(apart(man(), 3, man()).move("select A1").state()).last();
        Template.Blank to = charge.blanks().last();

        assertThat(charge.pieces()).containsExactly("A1", "B1");
        assertThat(Array.of(holds(to, 13, 10), holds(to, 14, 11.05), holds(to, 14, 8.95)))
                .containsOnly(true);
        assertThat(Array.of(holds(to, 12.9, 10), holds(to, 13.1, 10))).containsOnly(false);
    }

    @Test
    void aManOnTheGroundMayOnlyCrawl() {
        assertThat(GAME.templates(apart(man(), 2, man())
                                .where("A1", Status.LYING)
                                .move("select A1")
                                .state())
                        .map(Template::kind))
                .containsOnly("move");
    }

    @Test
    void aSplitHasABlankForEachStrokeAgainstEachFoe() {
        Template split = GAME.templates(contact(man("rapier", "dagger"), man())
                        .b(man(), "9,10")
                        .fight()
                        .state())
                .single();

        assertThat(split.pattern())
                .isEqualTo("split B1 attack {attacksB1} parry {parriesB1} and B2 attack {attacksB2} parry {parriesB2}");
        assertThat(split.blanks()).hasSize(4).allMatch(blank -> blank.min() == 0 && blank.max() == 2);
    }

    @Test
    void aWarbandMayNameARecruitAndHandKitOver() {
        var game = UnPourTous.aftermath(RULES.roster("guards"), Report.defeat());
        var market = Match.startWithRealDice(game).playAll("6 6 6 6 6 6");
        Template give = game.templates(market.playAll("outfit Odon").state()).single();

        assertThat(game.templates(market.state()).single().blanks().head().values())
                .contains("guard")
                .doesNotContain("brigadier");
        assertThat(give.blanks().head().values()).containsExactly("halberd");
        assertThat(give.blanks().last().values()).hasSize(7).doesNotContain("Odon");
    }

    @Test
    void everyOpenDecisionHasTemplatesAndNoPointOutsideARegionIsLegal() {
        RandomGenerator random = Seed.of(1).generator();
        Skirmish game = Setups.skirmish(24).withOption("turn-limit", 14);
        var accepted = new TreeSet<String>();
        for (Ply<SkirmishState> ply :
                Match.start(game, Seed.of(3)).playOut(Bots.heuristic(game)).history()) {
            SkirmishState state = ply.transition().state();
            Seq<Template> templates = game.templates(state);
            assertThat(templates.isEmpty())
                    .isEqualTo(!(game.turn(state) instanceof Turn.Decision asked && asked.openEnded()));
            for (Template template :
                    templates.filter(each -> each.blanks().exists(blank -> blank.takes() == Template.Takes.POINT))) {
                for (int trial = 0; trial < 12; trial++) {
                    String text = template.pattern();
                    boolean inside = true;
                    for (Template.Blank blank : template.blanks()) {
                        Point point = near(
                                blank.region().get(random.nextInt(blank.region().size())), random);
                        text = text.replace("{" + blank.name() + "}", point.text());
                        inside &= holds(blank, point.x() / 100.0, point.y() / 100.0);
                    }
                    Move move = game.parse(state, text).get();
                    assertThat(game.kinds().describe(move).kind()).isEqualTo(template.kind());
                    if (game.play(state, move).isRight()) {
                        assertThat(inside).as(text).isTrue();
                        accepted.add(template.kind());
                    }
                }
            }
        }
        assertThat(accepted).contains("move", "go-to-ground", "push", "step-away", "deploy");
    }

    /** Close to an edge of a polygon, on either side of it. */
    private static Point near(Seq<Template.Corner> corners, RandomGenerator random) {
        int index = random.nextInt(corners.size());
        Template.Corner from = corners.get(index);
        Template.Corner to = corners.get((index + 1) % corners.size());
        double part = random.nextDouble();
        return new Point(
                (int) (100 * (from.x() + part * (to.x() - from.x()))) + random.nextInt(-8, 9),
                (int) (100 * (from.y() + part * (to.y() - from.y()))) + random.nextInt(-8, 9));
    }
}
