package io.github.hasard.unpourtous.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Roster;
import java.nio.file.Path;

/**
 * A series of skirmishes between two warbands, with each side's steps after every one. The warband that wins more games
 * wins the campaign, and renown breaks a tie. Its seats are {@code first} and {@code second}. Only the library
 * implements it.
 */
public interface Campaign extends Game<CampaignState, CampaignView> {
    /** The rules in force, with the options applied. */
    Rulebook rules();

    /**
     * This campaign between other warbands, new or veteran.
     *
     * @throws io.github.hasard.data.DataException with every rule that they break
     */
    Campaign between(Roster first, Roster second);

    @Override
    Campaign with(Setup setup);

    @Override
    default Campaign withOption(String key, Object value) {
        return (Campaign) Game.super.withOption(key, value);
    }

    @Override
    default Campaign extendedBy(Extension extension) {
        return (Campaign) Game.super.extendedBy(extension);
    }

    @Override
    default Campaign withData(Json overrides) {
        return (Campaign) Game.super.withData(overrides);
    }

    @Override
    default Campaign withData(Path overrides) {
        return withData(Json.read(overrides));
    }
}
