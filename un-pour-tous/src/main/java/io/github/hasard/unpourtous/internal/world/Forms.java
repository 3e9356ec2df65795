package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.vavr.collection.Array;
import java.math.BigDecimal;

/** How the values that decisions, moves and events share are written. */
public final class Forms {
    public static final Form<Object> TEXT = Form.text();
    public static final Form<Object> KEY = TEXT.help("A key in the data.");
    public static final Form<FighterId> TAG =
            TEXT.<FighterId>of(FighterId::text).piece(FighterId::text);
    public static final Form<Who> WHO =
            Form.object("Who", Who.class).field("id", Who::id, TAG).field("name", Who::name, TEXT);

    /** A member of a roster, by the name that moves use. */
    public static final Form<String> MEMBER = TEXT.<String>of(name -> name).piece(name -> name);

    public static final Form<Integer> INCHES = Form.number("inches").of(length -> new BigDecimal(Inches.text(length)));
    public static final Form<Point> POINT = INCHES.list()
            .<Point>of(point -> Array.of(point.x(), point.y()))
            .help("East, then north, of the table's south-west corner.");
    public static final Form<Number> PIPS = Form.whole("pips");
    public static final Form<Number> DICE = Form.whole("dice");
    public static final Form<Number> ECUS = Form.whole("écus");
    public static final Form<Number> PANACHE = Form.whole("points of Panache");
    public static final Form<Side> SIDE = Form.constant(Side.class);
    public static final Form<Phase> PHASE = Form.constant(Phase.class);
    public static final Form<Terms> TERMS = Form.constant(Terms.class);
    public static final Form<Trial> TRIAL = Form.constant(Trial.class);
    public static final Form<Fencing.Stroke> STROKE = Form.constant(Fencing.Stroke.class);
    public static final Form<Characteristic> FIGURE = Form.constant(Characteristic.class);

    public static final Form<Fencing.Share> SHARE = Form.object("Share", Fencing.Share.class)
            .field("foe", Fencing.Share::foe, TAG)
            .field("attacks", Fencing.Share::attacks, DICE)
            .field("parries", Fencing.Share::parries, DICE);

    public static final Form<Fencing.Split> SPLIT =
            Form.object("Split", Fencing.Split.class).field("shares", Fencing.Split::shares, SHARE.list());

    public static final Form<Hand> HAND = Form.object("Hand", Hand.class)
            .field("dice", Hand::dice, DICE)
            .field("mustAttack", Hand::mustAttack, DICE)
            .field("mustParry", Hand::mustParry, DICE)
            .field(
                    "sources",
                    Hand::sources,
                    Form.object("HandPart", Hand.Part.class)
                            .field("reason", Hand.Part::reason, TEXT)
                            .field("dice", Hand.Part::dice, DICE)
                            .list());

    private Forms() {}

    /** The id in a scene of a side's deployment zone. */
    public static String zone(Side side) {
        return "zone:" + side.seat().name();
    }

    /** A kind of decision whose one fact is the fighter that it is about. */
    public static Declaration<Who> about(String kind) {
        return Declaration.of(kind, Who.class).field("fighter", who -> who, WHO);
    }

    /** A kind of decision whose one fact is the side that makes it. */
    public static Declaration<Side> ofSide(String kind) {
        return Declaration.of(kind, Side.class).field("side", side -> side, SIDE);
    }
}
