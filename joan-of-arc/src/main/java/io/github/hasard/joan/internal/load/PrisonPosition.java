package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.liberation.Bribery;
import io.github.hasard.joan.internal.rules.liberation.Prison;
import io.github.hasard.joan.internal.rules.liberation.SiteTokens;
import io.github.hasard.joan.internal.world.Allegiance;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads how far the search for Joan has come in a position. With no tokens given, the English lay them as usual. */
record PrisonPosition(Node position, Prison prison, Map<UnitId, Node> entries) {

    /** @param entries those of the units that the position names, which are already in the world */
    static World read(Node position, World world, Map<UnitId, Node> entries) {
        Option<Prison> prison = world.rulebook().rules(Prison.class).headOption();
        entries.forEach((id, node) -> node.require(
                world.piece(id).status() != Status.CAPTIVE
                        || prison.exists(it -> it.prisoner().equals(id)),
                "Only the prisoner of the Liberation can be a captive."));
        World next = world.hasNote(Bribery.Loyal.class) ? world.with(loyal(position, world)) : world;
        return prison.map(it -> new PrisonPosition(position, it, entries).read(next))
                .getOrElse(next);
    }

    private static Bribery.Loyal loyal(Node position, World world) {
        List<UnitId> troops = world.pieces(piece -> piece.side() == Side.ENGLISH && piece.is(Kind.TROOP))
                .map(Piece::id);
        return new Bribery.Loyal(PositionReader.items(position, "loyal")
                .flatMap(item -> item.oneOf("English troop", troops, UnitId::name))
                .distinct()
                .toList());
    }

    private World read(World world) {
        boolean freed = position.or("freed", prison.joan(world).isStanding(), Node::flag);
        Option<Array<String>> faces = position.find("tokens").map(this::faces);
        Seq<Area> faceUp = PositionReader.areas(position, "faceUp", prison.sites());
        position.find("faceUp").forEach(node -> node.require(faces.isDefined(), "This needs the tokens too."));
        var tokens = new SiteTokens(
                faces.getOrElse(() -> (freed ? SiteTokens.CHOSEN : Array.<String>empty())
                        .padTo(prison.sites().size(), SiteTokens.SERGEANTS)),
                freed || faces.isDefined() ? SiteTokens.CHOSEN.size() : 0,
                freed ? List.empty() : prison.sites().removeAll(faceUp).toList());
        Option<Area> cell = faces.flatMap(
                all -> prison.sites().find(site -> tokens.in(world, site).equals(SiteTokens.JOAN)));
        World next = prison.laidOut(world.with(joan(prison.joan(world), freed, cell, faceUp)), tokens, freed);
        check(next, tokens, freed);
        return next;
    }

    private Array<String> faces(Node node) {
        Map<Area, String> named = PositionReader.table(node, "site", prison.sites(), Area::name)
                .mapValues(face -> ValueReader.name(face, "token", SiteTokens.CHOSEN.append(SiteTokens.SERGEANTS)));
        Array<String> faces = prison.sites().map(site -> named.getOrElse(site, SiteTokens.SERGEANTS));
        node.require(
                SiteTokens.CHOSEN.forAll(face -> faces.count(face::equals) == 1),
                "Name one site for joan, and one for soothsayer.");
        return faces;
    }

    /** Until she is freed she is where her token is. She cannot be attacked before she leaves that cell. */
    private Piece joan(Piece joan, boolean freed, Option<Area> cell, Seq<Area> faceUp) {
        Node entry = entries.getOrElse(joan.id(), position);
        if (!freed) {
            Option<Area> held = cell.filter(faceUp::contains);
            entry.require(
                    joan.status() == Status.RESERVE
                            || (joan.status() == Status.CAPTIVE && joan.area().equals(held)),
                    "Until " + joan.id() + " is freed, she is wherever her token is. Use tokens and faceUp, or freed.");
            return held.map(site -> joan.with(Status.CAPTIVE, site)).getOrElse(joan);
        }
        entry.require(
                joan.isStanding()
                        || (joan.status() == Status.CAPTIVE && prison.sites().contains(joan.at())),
                "Once freed, " + joan.id() + " stands in an area, or is a captive in a site.");
        entry.require(joan.side() == Side.FRENCH, joan.id() + " is French.");
        return joan.with(Allegiance.to(joan.keeper()).huntedBy(joan.area().equals(cell) ? Side.NEUTRAL : Side.ENGLISH));
    }

    private void check(World world, SiteTokens tokens, boolean freed) {
        Piece joan = prison.joan(world);
        List<Area> unsearched =
                tokens.faceDown().appendAll(joan.area().filter(site -> joan.status() == Status.CAPTIVE));
        entries.forEach((id, node) -> {
            Piece piece = world.piece(id);
            node.require(
                    !piece.isStanding() || piece.side() != Side.FRENCH || !unsearched.contains(piece.at()),
                    "A French unit in a site would have turned up its token, and freed any captive there.");
            boolean jailed =
                    id.equals(prison.prisoner()) || (prison.gaolers().contains(id) && piece.status() == Status.RESERVE);
            node.require(!jailed || !piece.isCavalry(), id + " may be put in a building, and so cannot be cavalry.");
            node.require(
                    !freed || piece.status() != Status.HIDDEN, "Nobody hides once " + joan.id() + " has been freed.");
        });
        int due = tokens.laid() == 0
                ? prison.sites().size() - SiteTokens.CHOSEN.size()
                : tokens.faceDown().count(site -> tokens.in(world, site).equals(SiteTokens.SERGEANTS));
        position.require(
                !position.isClean()
                        || prison.gaolers().count(id -> world.piece(id).status() == Status.RESERVE) >= due,
                "Each face-down token of Sergeants needs one of "
                        + Words.list(prison.gaolers().map(UnitId::name)) + " in reserve.");
        position.require(
                prison.rescuers().exists(id -> world.piece(id).status() != Status.DESTROYED),
                "With every rescuer destroyed, the battle would be over.");
    }
}
