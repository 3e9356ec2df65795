/**
 * A warband's career. {@link io.github.hasard.unpourtous.campaign.Campaign} plays a series of skirmishes with all that
 * comes between them; {@link io.github.hasard.unpourtous.campaign.Aftermath} plays those steps alone, from a
 * {@link io.github.hasard.unpourtous.campaign.Report} of a game fought on a real table.
 */
package io.github.hasard.unpourtous.campaign;
