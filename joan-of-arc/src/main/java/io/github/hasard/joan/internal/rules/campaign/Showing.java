package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.Banked;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignEvent.Converted;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Conversion;

/** What one side did in a scenario, and the Scheme Points that it comes to. */
record Showing(boolean won, int scored, int enemyCharactersDown) {
    static final Showing NONE = new Showing(false, 0, 0);

    /** Converts a chapter's outcome, and turns to the next. */
    static CampaignWorld close(CampaignWorld world, Showing french, Showing english, Flow<CampaignWorld> flow) {
        Conversion conversion = world.leg().conversion();
        var ended = new ChapterEnded(
                world.leg().chapter().key(),
                french.earned(conversion, Side.FRENCH, english, flow),
                english.earned(conversion, Side.ENGLISH, french, flow));
        CampaignWorld next = world.after(ended);
        flow.emit(ended);
        flow.emit(new Banked(next.french(), next.english()));
        return next;
    }

    Showing withWon(boolean now) {
        return new Showing(now, scored, enemyCharactersDown);
    }

    /** What a side earns. Each part that is not simply its score is told. */
    private int earned(Conversion conversion, Side side, Showing enemy, Flow<?> flow) {
        int points = conversion.points();
        int earned = switch (conversion.basis()) {
            case POINTS -> scored;
            case LOOT ->
                side == Side.ENGLISH
                        ? scored
                        : told(
                                side,
                                Math.max(0, points - enemy.scored),
                                "the Loot that the English did not take, out of " + points,
                                flow);
            case VICTORY -> told(side, won ? points : 0, "winning", flow);
        };
        return earned
                + told(
                        side,
                        conversion.perCharacter() * enemyCharactersDown,
                        "enemy characters out of the fight",
                        flow);
    }

    private static int told(Side side, int points, String reason, Flow<?> flow) {
        if (points > 0) {
            flow.emit(new Converted(side, points, reason));
        }
        return points;
    }
}
