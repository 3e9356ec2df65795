package io.github.hasard.cli.bots;

import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Player;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.control.Try;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.function.Supplier;

/** A user's class that implements {@link Player} or {@link Bot}. Either way, each seat of each game gets a new one. */
final class BotClass implements KnownBots.Source {
    private final Class<?> type;
    private final Constructor<?> constructor;
    private final Chatter chatter;

    BotClass(Class<?> type, Chatter chatter) {
        if (!isBot(type)) {
            throw new IllegalArgumentException(
                    type.getName() + " is not a bot: it must implement Player or Bot, and not be abstract.");
        }
        this.type = type;
        this.chatter = chatter;
        this.constructor = Array.of(type.getDeclaredConstructors())
                .find(made -> made.getParameterCount() == 0 && made.trySetAccessible())
                .getOrElseThrow(() ->
                        new IllegalArgumentException(type.getName() + " needs a constructor with no parameters."));
    }

    /** None of its code runs yet. */
    static Class<?> named(String name) {
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    "There is no class " + Names.quote(name)
                            + ". Give its name with its package, and its jar or folder with --classpath.",
                    e);
        } catch (LinkageError e) {
            throw new IllegalArgumentException(
                    "The class " + Names.quote(name) + " cannot be loaded: " + e.getMessage(), e);
        }
    }

    static boolean isBot(Class<?> type) {
        return (Player.class.isAssignableFrom(type) || Bot.class.isAssignableFrom(type))
                && !Modifier.isAbstract(type.getModifiers());
    }

    @Override
    public <V extends View> Supplier<Player<V>> playersOf(Game<?, V> game) {
        requireFitFor(game);
        return () -> new JavaPlayer<>(this::make, chatter.newVoice());
    }

    /** A view that is declared less plainly than this can see is left to fail in play. */
    private <S> void requireFitFor(Game<S, ?> game) {
        View view = game.view(game.start(), game.seats().head());
        for (var declared : type.getGenericInterfaces()) {
            if (declared instanceof ParameterizedType bot
                    && (bot.getRawType().equals(Player.class)
                            || bot.getRawType().equals(Bot.class))
                    && bot.getActualTypeArguments()[0] instanceof Class<?> wanted
                    && !wanted.isInstance(view)) {
                throw new IllegalArgumentException(type.getName() + " cannot play " + game.id()
                        + ": it is written for a " + wanted.getSimpleName() + ".");
            }
        }
    }

    /** What the constructor throws is thrown as it is, so that the forfeit names it. */
    private Object make() {
        return Try.of(constructor::newInstance)
                .recoverWith(InvocationTargetException.class, e -> Try.failure(e.getCause()))
                .get();
    }
}
