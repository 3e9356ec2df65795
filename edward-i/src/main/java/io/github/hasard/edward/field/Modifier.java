package io.github.hasard.edward.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;

/** Something added to each die of a volley, a blow or a test of morale. */
public record Modifier(Reason reason, int by) {
    /** Why it is added. */
    public enum Reason {
        /** The missile weapon's own. */
        AIM,
        /** Archers changed square this turn. */
        MOVED,
        /** The target is skirmishers, has pavises or is in cover. */
        SHELTER,
        /** The target of a volley is a schiltron. */
        PACKED,
        /** The morale class's own. */
        SKILL,
        CHARGE,
        /** A charge with lances. */
        LANCE,
        /** The blow comes from a side or the rear. */
        FLANK,
        AXE,
        /** Pikes strike at horse. */
        PIKES,
        /** A schiltron strikes at horse. */
        SCHILTRON,
        /** Archers or skirmishers are in close combat. */
        LIGHT_TROOPS,
        WEARY,
        DISORDER,
        /** The target is defending, and faces the blow. */
        BRACED,
        /** Only the target is on strong ground. */
        STRONG_GROUND,
        /** Only the target is on high ground. */
        HIGH_GROUND,
        /** The unit stands on treacherous ground. */
        FOOTING,
        /** Horse fight in mud. */
        MUD,
        /** Its general's bonus, within his radius. */
        GENERAL,
        /** Its general is out of reach. */
        NO_GENERAL,
        TRAINED,
        HERO,
        RELIC,
        /** The unit that tests is on strong ground. */
        STRONGHOLD,
        /** It has half its stands or fewer. */
        DEPLETED,
        /** It took more hits than it scored. */
        LOSING,
        /** What house rules add. */
        HOUSE_RULE
    }

    /** Such as {@code lance +3}. */
    @Override
    public String toString() {
        return Names.words(reason) + " " + Prose.signed(by);
    }
}
