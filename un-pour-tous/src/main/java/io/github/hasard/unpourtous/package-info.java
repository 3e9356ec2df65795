/**
 * Un pour tous!, by Olivier Perronny (Vae Victis special issue 8), on Mark Latham's Legends of the Old West. This
 * library is unofficial. Start at {@link io.github.hasard.unpourtous.UnPourTous}.
 */
package io.github.hasard.unpourtous;
