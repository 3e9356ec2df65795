package io.github.hasard.joan.internal.rules.stock;

import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;

/** The two ways of buying a reroll of any dice, by their names in moves. */
public final class RerollMeans {
    public static final String TOKEN = "token";
    public static final String DESTINY = "destiny";
    public static final Purse ONE_TOKEN = Purse.of(1, Resource.REROLL);

    private RerollMeans() {}
}
