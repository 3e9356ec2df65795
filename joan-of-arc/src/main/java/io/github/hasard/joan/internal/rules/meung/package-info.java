/** The special rules of the Battle of Meung-sur-Loire. */
package io.github.hasard.joan.internal.rules.meung;
