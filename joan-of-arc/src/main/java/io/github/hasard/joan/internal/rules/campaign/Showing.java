package io.github.hasard.joan.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Result;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.Banked;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.CampaignEvent.Converted;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.Conversion;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.LinkedHashMap;
import io.vavr.control.Option;

/** What one side did in a scenario, and the Scheme Points that it comes to. */
record Showing(boolean won, int scored, int enemyCharactersDown) {
    static final Showing NONE = new Showing(false, 0, 0);

    /** The ending of a scenario that was played at the players' own table. */
    static final String REPORTED = "reported";

    /** Converts a chapter's outcome, and turns to the next. The winner of the last wins the campaign. */
    static CampaignWorld close(
            CampaignWorld world, Showing french, Showing english, String ending, Flow<CampaignWorld> flow) {
        Conversion conversion = world.leg().conversion();
        var ended = new ChapterEnded(
                world.leg().chapter().key(),
                french.earned(conversion, Side.FRENCH, english, flow),
                english.earned(conversion, Side.ENGLISH, french, flow));
        CampaignWorld next = world.after(ended);
        flow.emit(ended);
        flow.emit(new Banked(next.french(), next.english()));
        if (world.isAtLastChapter()) {
            Option<Side> winner = Option.when(french.won || english.won, french.won ? Side.FRENCH : Side.ENGLISH);
            flow.end(new Result(
                    ending,
                    winner.map(Names::of).toList(),
                    LinkedHashMap.of("french", next.french(), "english", next.english()),
                    winner.map(side -> "The " + side.adjective() + " win").getOrElse("Neither side wins")
                            + " the campaign" + (ending.equals(REPORTED) ? ", as reported" : " " + Words.ending(ending))
                            + "."));
        } else {
            flow.then(new NextChapter());
        }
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
                                new Converted(
                                        side,
                                        Math.max(0, points - enemy.scored),
                                        "the Loot that the English did not take, out of " + points,
                                        Option.some("loot"),
                                        Option.some(points)),
                                flow);
            case VICTORY ->
                told(new Converted(side, won ? points : 0, "winning", Option.some("victory"), Option.none()), flow);
        };
        return earned
                + told(
                        new Converted(
                                side,
                                conversion.perCharacter() * enemyCharactersDown,
                                "enemy characters out of the fight",
                                Option.some("characters"),
                                Option.none()),
                        flow);
    }

    private static int told(Converted part, Flow<?> flow) {
        if (part.points() > 0) {
            flow.emit(part);
        }
        return part.points();
    }
}
