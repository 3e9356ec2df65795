package io.github.hasard.joan.internal.bot;

import static io.github.hasard.joan.internal.bot.Weight.THRIFT;

import io.github.hasard.effect.Effect;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Counsel;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.internal.rules.cards.AttackEffects;
import io.github.hasard.joan.internal.rules.cards.StockEffects;
import io.github.hasard.joan.internal.rules.cards.UnitEffects;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Selector;
import io.github.hasard.joan.internal.world.World;

/** Rates what cards, powers and levels give. A pass is worth 0. */
final class Gifts {
    /** The rating of what costs no order or action, and so comes before them. */
    static final double FIRST = 20;

    private Gifts() {}

    /** Always below a pass: Scheme Points are kept for the last scenario, so a second card is never bought. */
    static double counsel(Appraisal at, Counsel counsel) {
        return at.world.box().councilCards().get(counsel.card()).get().effect() instanceof StockEffects.Gain gain
                ? price(at, gain.amount()) - 100
                : -99.5;
    }

    static double legend(Tactics tactics, PlayLegend play) {
        Appraisal at = tactics.at;
        Box.Legend legend = at.world.box().legend(play.card());
        double best = legend.target().isEmpty() ? FIRST : 0;
        for (Selector selector : legend.target()) {
            for (Piece piece : at.world.pieces()) {
                if (selector.matches(at.world, at.side, null, piece)) {
                    best = Math.max(best, effect(tactics, legend.effect(), piece));
                }
            }
        }
        return best > (at.roundsLeft() == 0 ? 0.05 : at.weight(THRIFT)) ? FIRST + best : -1;
    }

    static double power(Appraisal at, UsePower use) {
        Piece piece = at.piece(use.unit());
        Effect<World> effect = piece.profile().power(use.power()).effect();
        if (effect instanceof UnitEffects.PlantStakes) {
            Field field = at.field();
            return field.danger(field.force(piece.side(), piece.at()), piece.at()) > 0.3 ? FIRST : -1;
        }
        // An Interruption is given in the enemy's last turn, when it can no longer be answered.
        return effect instanceof StockEffects.ChangeOrder && (at.roundsLeft() > 0 || at.orders() > 1) ? -1 : FIRST;
    }

    /** The level that adds the most. One that adds little is put off while there is time to afford a better. */
    static double level(Appraisal at, LevelUp level) {
        Piece piece = at.piece(level.unit());
        double gain = gain(at, piece, level.card());
        for (Piece other : at.world.pieces()) {
            if (at.roundsLeft() > 1
                    && other.isStanding()
                    && other.obeys(at.seat)
                    && other.recruit().upgrades()
                    && other.card()
                            .upgrade()
                            .exists(next -> next.to().exists(key -> gain(at, other, key) > 2 * gain))) {
                return -1;
            }
        }
        return FIRST + gain;
    }

    /** What an effect is worth if it is aimed at a unit. */
    static double effect(Tactics tactics, Effect<World> effect, Piece piece) {
        Appraisal at = tactics.at;
        if (!piece.isStanding()) {
            return 0.6 * at.worth(piece);
        }
        Field field = at.field();
        Force force = field.force(piece.side(), piece.at());
        if (effect instanceof UnitEffects.Boost boost) {
            return piece.side() == Side.NEUTRAL
                    ? 0
                    : boost.attack().isEmpty()
                            ? 0.5 * field.danger(force, piece.at())
                            : blow(at, force, piece) / (1 + force.melee + force.shot);
        } else if (effect instanceof UnitEffects.Heal) {
            return piece.wounds() == 0 ? 0 : at.wound(piece, false);
        } else if (effect instanceof UnitEffects.Shift) {
            return tactics.bestMove(piece);
        } else if (effect instanceof AttackEffects.Assault) {
            return piece.side() == Side.NEUTRAL ? 0 : field.bestMelee(field.alone(piece), piece.at());
        } else if (effect instanceof AttackEffects.Volley) {
            return piece.at().isIndoors() ? 0 : field.harm(0.7, 0.7, force, piece.at());
        }
        return at.worth(piece);
    }

    /** The attack that a unit's force could make this turn from where it stands. */
    private static double blow(Appraisal at, Force force, Piece piece) {
        if (at.orders() == 0 || at.world.clock().holdsOrder(piece.at(), at.seat)) {
            return 0;
        }
        Strength strength = at.strength(piece);
        return strength.shot() > 0
                ? at.field().bestVolley(force)
                : strength.melee() > 0 ? at.field().bestMelee(force, piece.at()) : 0;
    }

    private static double gain(Appraisal at, Piece piece, String card) {
        Piece raised = piece.with(at.world.box().profile(card));
        double stake = at.worth(piece) / piece.card().health();
        return at.might(raised, Strength.of(at.world, raised))
                - at.might(piece, at.strength(piece))
                + 0.3 * stake * (raised.card().health() - piece.card().health())
                + 0.6 * at.roundsLeft() * (upkeep(at, raised) - upkeep(at, piece));
    }

    private static double upkeep(Appraisal at, Piece piece) {
        double income = 0;
        for (Power power : piece.profile().powers()) {
            if (power.when() == Power.Timing.UPKEEP && !(power.effect() instanceof StockEffects.Lose)) {
                income += power.effect() instanceof StockEffects.Gain gain ? price(at, gain.amount()) : 0.8;
            }
        }
        return income;
    }

    private static double price(Appraisal at, Purse purse) {
        double sum = 0;
        for (Resource resource : Resource.values()) {
            sum += purse.get(resource) * at.price(resource);
        }
        return sum;
    }
}
