package outside;

import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.edward.house.Effects;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.house.Tabletop;
import io.github.hasard.effect.Hook;
import java.util.List;

/** The house rule of {@code scripts/check-install}, which looks for its line in the story. */
public final class Toll implements EdwardRule {
    /** For the service loader. */
    public Toll() {}

    @Override
    public String id() {
        return "toll";
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(Hook.on(
                Moments.SeasonBegins.class,
                "A toll is cried each season.",
                (now, season) -> Effects.say("Pay the toll.")));
    }
}
