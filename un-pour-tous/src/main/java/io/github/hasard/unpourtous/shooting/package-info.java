/** Shooting and throwing: who may aim at whom, the flight of a shot, misfires and reloading. */
package io.github.hasard.unpourtous.shooting;
