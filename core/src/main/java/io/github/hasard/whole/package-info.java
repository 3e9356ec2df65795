/** Arithmetic that dice and chains share. Not exported. */
package io.github.hasard.whole;
