package io.github.hasard.joan.chronicle;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.Banked;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * The campaign's world.
 *
 * @param index the chapter in progress, or the number of chapters once they are all over
 * @param french the side's Scheme Points as the chapter began
 */
record Chronicle(
        Itinerary itinerary,
        int index,
        int french,
        int english,
        List<ChapterEnded> finished,
        Option<Position<World>> battle) {

    Itinerary.Leg leg() {
        return itinerary.legs().get(index);
    }

    int banked(Side side) {
        return side == Side.FRENCH ? french : side == Side.ENGLISH ? english : 0;
    }

    Chronicle with(Option<Position<World>> next) {
        return new Chronicle(itinerary, index, french, english, finished, next);
    }

    Chronicle withPoints(int frenchPoints, int englishPoints) {
        return new Chronicle(itinerary, index, frenchPoints, englishPoints, finished, battle);
    }

    /** Converts a chapter's outcome, and turns to the next. */
    Chronicle close(Conversion.Showing byFrench, Conversion.Showing byEnglish, Flow<Chronicle> flow) {
        Conversion conversion = leg().conversion();
        var ended = new ChapterEnded(
                leg().chapter().key(),
                conversion.earnedBy(Side.FRENCH, byFrench, byEnglish, flow),
                conversion.earnedBy(Side.ENGLISH, byEnglish, byFrench, flow));
        flow.emit(ended);
        flow.emit(new Banked(french + ended.french(), english + ended.english()));
        return new Chronicle(
                itinerary,
                index + 1,
                french + ended.french(),
                english + ended.english(),
                finished.append(ended),
                Option.none());
    }

    Chronicle skip() {
        return new Chronicle(itinerary, index + 1, french, english, finished, battle);
    }

    /** Leaves out the itinerary, which is large and the same throughout a game. */
    @Override
    public int hashCode() {
        return 31 * (31 * (31 * index + french) + english) + battle.hashCode();
    }

    @Override
    public String toString() {
        return "The campaign after " + index + " scenarios";
    }
}
