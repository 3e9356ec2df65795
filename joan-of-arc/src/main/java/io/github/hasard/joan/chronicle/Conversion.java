package io.github.hasard.joan.chronicle;

import io.github.hasard.data.Node;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.Converted;

/**
 * How a scenario's outcome becomes Scheme Points.
 *
 * @param points the French total that Loot is taken from, or what the winner earns
 * @param perCharacter what each Disrupted or destroyed enemy character earns
 */
record Conversion(Basis basis, int points, int perCharacter) {

    /** What is converted. */
    enum Basis {
        /** Each side earns what it scored. */
        POINTS,
        /** The English earn what they scored, and the French what is left of a total. */
        LOOT,
        /** The winner earns a fixed number. */
        VICTORY
    }

    /** What one side did in a scenario. */
    record Showing(boolean won, int scored, int enemyCharactersDown) {}

    static Conversion read(Node node) {
        Basis basis = node.get("rule").constant(Basis.class);
        return new Conversion(
                basis,
                basis == Basis.POINTS ? 0 : node.get("points").whole(0, 99),
                node.or("perCharacter", 0, n -> n.whole(0, 99)));
    }

    /** What a side earns. Each part that is not simply its score is told. */
    int earnedBy(Side side, Showing own, Showing enemy, Flow<?> flow) {
        int earned = switch (basis) {
            case POINTS -> own.scored();
            case LOOT ->
                side == Side.ENGLISH
                        ? own.scored()
                        : told(
                                side,
                                Math.max(0, points - enemy.scored()),
                                "the Loot that the English did not take, out of " + points,
                                flow);
            case VICTORY -> told(side, own.won() ? points : 0, "winning", flow);
        };
        return earned + told(side, perCharacter * own.enemyCharactersDown(), "enemy characters out of the fight", flow);
    }

    private static int told(Side side, int points, String reason, Flow<?> flow) {
        if (points > 0) {
            flow.emit(new Converted(side, points, reason));
        }
        return points;
    }
}
