/** The order of a campaign, and a warband's steps after each game. */
package io.github.hasard.unpourtous.internal.rules.campaign;
