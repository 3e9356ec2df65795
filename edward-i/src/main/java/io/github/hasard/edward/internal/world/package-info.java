/** What the rules act on, and the figures that they consult. It knows no rule. */
package io.github.hasard.edward.internal.world;
