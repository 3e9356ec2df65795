package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.rules.WoundChart;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * What a rulebook's data holds, read and checked. The rulebook is its exported face.
 *
 * @param figures by the order of {@link Figure}
 * @param rulings those that are on
 * @param skillHooks the effects that the data gives to skills
 */
public record RuleData(
        Seq<Integer> figures,
        Seq<Ruling> rulings,
        Scale scale,
        WoundChart woundChart,
        Profile bestProfile,
        Catalogue catalogue,
        Seq<Hook<World>> skillHooks,
        Weapon fists,
        Map<String, Table> tables,
        CampaignTables campaign,
        Map<String, Roster> rosters) {}
