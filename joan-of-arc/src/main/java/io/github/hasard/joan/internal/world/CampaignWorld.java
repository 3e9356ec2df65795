package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Position;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * What the campaign's rules act on.
 *
 * @param index the chapter in progress, or the number of chapters once they are all over
 * @param french the side's Scheme Points as the chapter began
 */
public record CampaignWorld(
        Itinerary itinerary,
        int index,
        int french,
        int english,
        List<ChapterEnded> finished,
        Option<Position<World>> battle) {

    /** A campaign before its first chapter. */
    public static CampaignWorld before(Itinerary itinerary) {
        return new CampaignWorld(itinerary, 0, 0, 0, List.empty(), Option.none());
    }

    public Itinerary.Leg leg() {
        return itinerary.legs().get(index);
    }

    public boolean isAtLastChapter() {
        return index == itinerary.legs().size() - 1;
    }

    public int banked(Side side) {
        return side == Side.FRENCH ? french : side == Side.ENGLISH ? english : 0;
    }

    public CampaignWorld with(Option<Position<World>> next) {
        return new CampaignWorld(itinerary, index, french, english, finished, next);
    }

    public CampaignWorld withPoints(int frenchPoints, int englishPoints) {
        return new CampaignWorld(itinerary, index, frenchPoints, englishPoints, finished, battle);
    }

    /** The campaign at its next chapter, with what this one earned. */
    public CampaignWorld after(ChapterEnded ended) {
        return new CampaignWorld(
                itinerary,
                index + 1,
                french + ended.french(),
                english + ended.english(),
                finished.append(ended),
                Option.none());
    }

    public CampaignWorld skip() {
        return new CampaignWorld(itinerary, index + 1, french, english, finished, battle);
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
