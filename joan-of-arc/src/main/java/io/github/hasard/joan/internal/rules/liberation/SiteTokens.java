package io.github.hasard.joan.internal.rules.liberation;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Secret;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The tokens in the sites, in the order of {@link Prison#sites()}. Both English players know them all.
 *
 * @param laid how many of Joan's and the Soothsayer's tokens have been set, in that order
 * @param faceDown the sites whose tokens have not been revealed
 */
public record SiteTokens(Array<String> faces, int laid, List<Area> faceDown) implements Secret {

    public static final String JOAN = "joan";
    public static final String SOOTHSAYER = "soothsayer";
    public static final String SERGEANTS = "sergeants";
    public static final String UNKNOWN = "?";

    /** The tokens that the English place by choice. The Sergeants' fill the other sites. */
    public static final Array<String> CHOSEN = Array.of(JOAN, SOOTHSAYER);

    public String in(World world, Area site) {
        return faces.get(Prison.of(world).sites().indexOf(site));
    }

    SiteTokens with(World world, Area site, String face) {
        return new SiteTokens(faces.update(Prison.of(world).sites().indexOf(site), face), laid, faceDown);
    }

    SiteTokens turningUp(Area site) {
        return new SiteTokens(faces, laid, faceDown.remove(site));
    }

    @Override
    public SiteTokens knownTo(Seat seat, World world) {
        if (Side.of(seat) == Side.ENGLISH) {
            return this;
        }
        Array<Area> sites = Prison.of(world).sites();
        Array<String> known = faces;
        for (Area site : Lists.each(faceDown)) {
            known = known.update(sites.indexOf(site), UNKNOWN);
        }
        return new SiteTokens(known, laid, faceDown);
    }

    @Override
    public SiteTokens imagined(Seat seat, World world, RandomGenerator random) {
        java.util.List<String> unseen = CHOSEN.take(laid)
                .reject(faces::contains)
                .padTo(faces.count(UNKNOWN::equals), SERGEANTS)
                .toJavaList();
        return new SiteTokens(
                faces.map(face -> face.equals(UNKNOWN) ? unseen.remove(random.nextInt(unseen.size())) : face),
                laid,
                faceDown);
    }

    @Override
    public void mark(World world, Consumer<Marker> out) {
        faceDown.forEach(site -> out.accept(new Marker("face-down", Option.some(site), Option.none(), in(world, site))
                .with(new Marker.Token(Option.some(in(world, site)).filter(face -> !face.equals(UNKNOWN)), false))));
    }
}
