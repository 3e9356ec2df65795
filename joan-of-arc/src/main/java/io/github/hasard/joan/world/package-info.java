/** The state of a battle, and the fixed components that it is played with. Nothing here takes a step. */
package io.github.hasard.joan.world;
