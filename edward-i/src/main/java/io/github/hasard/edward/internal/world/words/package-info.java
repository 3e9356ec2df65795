/** How the exported values are put into English and into JSON. */
package io.github.hasard.edward.internal.world.words;
