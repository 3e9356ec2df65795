/** What the rules act on, and the fixed components that it is played with. It knows no rule. */
package io.github.hasard.joan.internal.world;
