/**
 * Data files: an immutable {@link io.github.hasard.data.Json} tree, a {@link io.github.hasard.data.Node} that reads one
 * and reports every problem at once, and a game's {@link io.github.hasard.data.Data}, whose entries carry their source
 * and can be overridden from a user's file.
 */
package io.github.hasard.data;
