/**
 * The nine scenarios in order. A {@link io.github.hasard.joan.campaign.CampaignState} holds each side's Scheme Points and
 * the battle in progress, whose moves and events pass straight through it.
 */
package io.github.hasard.joan.campaign;
