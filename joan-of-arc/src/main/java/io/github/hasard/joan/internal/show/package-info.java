/** Views, and their text and JSON. */
package io.github.hasard.joan.internal.show;
