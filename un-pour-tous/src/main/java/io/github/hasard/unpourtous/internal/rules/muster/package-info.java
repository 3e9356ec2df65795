/** The rules of recruiting a warband. */
package io.github.hasard.unpourtous.internal.rules.muster;
