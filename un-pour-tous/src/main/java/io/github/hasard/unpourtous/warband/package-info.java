/**
 * Fighters and their kit: profiles, skills, weapons, armour, the six warbands and the hired swords.
 *
 * <p>A {@link io.github.hasard.unpourtous.warband.Band} is a list to recruit from, and a
 * {@link io.github.hasard.unpourtous.warband.Roster} is one player's warband. Skills and armour are data: each says what
 * it does at some {@link io.github.hasard.unpourtous.warband.Moment} of the rules, and the rules never ask for one by name.
 */
package io.github.hasard.unpourtous.warband;
