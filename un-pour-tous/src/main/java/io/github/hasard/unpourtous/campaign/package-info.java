/**
 * A warband's career. A {@link io.github.hasard.unpourtous.campaign.Campaign} is a series of skirmishes with all that
 * comes between them. {@link io.github.hasard.unpourtous.UnPourTous#aftermath} plays those steps alone, from a {@link
 * io.github.hasard.unpourtous.campaign.Report} of a game fought on a real table. Between games the moves are those of
 * {@link io.github.hasard.unpourtous.campaign.AftermathMove}, and the events those of {@link
 * io.github.hasard.unpourtous.campaign.CampaignEvent}.
 */
package io.github.hasard.unpourtous.campaign;
