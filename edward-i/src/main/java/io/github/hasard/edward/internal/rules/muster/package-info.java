/** From points to an order of battle: attrition, leaders and buying troops. */
package io.github.hasard.edward.internal.rules.muster;
