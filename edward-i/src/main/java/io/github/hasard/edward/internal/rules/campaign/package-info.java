/** The realm from season to season: taxes, garrisons, risings, armies and victory. */
package io.github.hasard.edward.internal.rules.campaign;
