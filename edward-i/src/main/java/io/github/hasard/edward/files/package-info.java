/** Reading the game's data and battle files. */
package io.github.hasard.edward.files;
