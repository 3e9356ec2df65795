/** The spelling of names in moves, data and JSON. */
package io.github.hasard.joan.text;
