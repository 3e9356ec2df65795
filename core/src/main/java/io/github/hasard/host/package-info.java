/**
 * A match as JSON, for a program in any language, and the schema of that JSON. {@link io.github.hasard.host.Protocol}
 * writes what {@code hasard serve} sends, so that a web back end can send the same.
 */
package io.github.hasard.host;
