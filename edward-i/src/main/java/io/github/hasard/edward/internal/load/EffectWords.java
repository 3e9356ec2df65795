package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Dice;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Group;
import io.github.hasard.edward.internal.rules.cards.Battlefield;
import io.github.hasard.edward.internal.rules.cards.Church;
import io.github.hasard.edward.internal.rules.cards.Circumstances;
import io.github.hasard.edward.internal.rules.cards.Count;
import io.github.hasard.edward.internal.rules.cards.Deployments;
import io.github.hasard.edward.internal.rules.cards.Generals;
import io.github.hasard.edward.internal.rules.cards.Politics;
import io.github.hasard.edward.internal.rules.cards.RaiseMorale;
import io.github.hasard.edward.internal.rules.cards.Reinforcements;
import io.github.hasard.edward.internal.rules.cards.Supply;
import io.github.hasard.edward.internal.rules.cards.TakeStands;
import io.github.hasard.edward.internal.rules.cards.WithAmount;
import io.github.hasard.edward.internal.rules.muster.HeroJoins;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.game.Seat;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.function.Function;

/** The words in which the cards' conditions are written as data. */
public final class EffectWords {
    private final Function<Node, Troops> troops;
    private final WordOrder known = new WordOrder();
    private final Vocabulary<World> vocabulary;

    /** Troops are read by {@code troops}, which knows the data's types by name. */
    public EffectWords(Function<Node, Troops> troops) {
        this.troops = troops;
        this.vocabulary = Vocabulary.<World>basic()
                .chooser("edward", new BySide(Side.EDWARD))
                .chooser("opponent", new BySide(Side.OPPONENT))
                .condition("region", node -> new Circumstances.InRegion<>(region(node)))
                .condition("weather", node -> new Circumstances.HasWeather<>(weather(node)))
                .condition(
                        "terrain",
                        node -> new Circumstances.HasTerrain<>(
                                node.get("feature").constant(Terrain.Feature.class)))
                .condition("edward-leads", node -> new Circumstances.EdwardLeads<>())
                .condition("hostile", node -> new Circumstances.IsHostile<>(region(node)))
                .condition(
                        "counter",
                        node -> new Circumstances.CounterReaches<>(
                                node.get("key").line(), count(node.get("atLeast"))))
                .effect("count", node -> new Count(node.get("key").line(), count(node.get("by"))))
                .effect("revenue", node -> points(node, new Politics.RaiseTreasury()))
                .effect("all", this::all)
                .effect("lose-stands", node -> takeStands(node, side(node), TakeStands.Fate.LEAVE))
                .effect("lower-morale", node -> takeStands(node, side(node), TakeStands.Fate.LOSE_MORALE))
                .effect(
                        "change-sides",
                        known.bringsUnit(node -> takeStands(node, Side.EDWARD, TakeStands.Fate.CHANGE_SIDES)))
                .effect("raise-morale", node -> new RaiseMorale(side(node), group(node.get("troops")), false))
                .effect("make-fanatic", node -> new RaiseMorale(side(node), group(node.get("troops")), true))
                .effect("hero", node -> new HeroJoins(side(node)))
                .effect("new-unit", known.bringsUnit(this::newUnit))
                .effect("more-knights", known.bringsUnit(this::moreKnights))
                .effect(
                        "their-morale",
                        known.needsUnit(node ->
                                new Reinforcements.SetMorale(node.get("morale").constant(Morale.class))))
                .effect("their-hero", known.needsUnit(node -> new Reinforcements.AddHero()))
                .effect("their-secret-entry", known.needsUnit(node -> secretEntry()))
                .effect("their-arrival", known.needsUnit(this::arrival))
                .effect("their-attrition", known.needsUnit(node -> new Reinforcements.SufferAttrition()))
                .effect("chosen-leader", node -> new Generals.RegradeChosen(side(node), change(node)))
                .effect(
                        "random-leader",
                        node -> new Generals.RegradeRandom(
                                node.get("among").constant(Generals.Among.class), change(node)))
                .effect("recall-edward", node -> new Generals.Recall())
                .effect("single-out", this::singleOut)
                .effect("rush", known.needsCommand(node -> turns(node, Deployments.Hamper.RUSH)))
                .effect("half-rate", known.needsCommand(node -> turns(node, Deployments.Hamper.HALF_RATE)))
                .effect("halt-others", known.needsCommand(node -> turns(node, Deployments.Hamper.HALT_OTHERS)))
                .effect("arrive-late", known.needsCommand(node -> turn(node, Deployments.Hamper.ARRIVE_LATE)))
                .effect("others-in-reserve", known.needsCommand(node -> new Deployments.OthersInReserve()))
                .effect(
                        "rear-guard",
                        node -> new Deployments.RearGuard()
                                .of(node.get("inches").dice(1, Limits.MOST_INCHES)))
                .effect("wagon", node -> new Supply.AddWagon(side(node)))
                .effect("lose-wagon", node -> new Supply.LoseWagon())
                .effect("cap-each-wagon", node -> capacity(node, new Supply.CapEach()))
                .effect("cap-all-wagons", node -> capacity(node, new Supply.CapTotal()))
                .effect(
                        "relic",
                        node -> new Church.GainRelic(node.get("name").line(), node.or("withPriest", false, Node::flag)))
                .effect("delay-priests", node -> turn(node, new Church.DelayPriests(side(node))))
                .effect("lose-priests", node -> new Church.LosePriests(side(node)))
                .effect("terrain", EffectWords::terrain)
                .effect("weather", node -> new Battlefield.SetWeather(weather(node)))
                .effect(
                        "storm",
                        node -> new Battlefield.ShiftStorm(
                                Side.EDWARD,
                                node.get("dice").dice(0, 100),
                                node.get("on").whole(0, 100)))
                .effect("treasury", node -> points(node, new Politics.ReduceTreasury()))
                .effect("hostility", EffectWords::hostility)
                .effect("garrison", node -> new Politics.GarrisonJoins())
                .effect("marry", node -> new Politics.Marry());
    }

    /** Reads one condition: an effect, a list of them, or an effect with the flags of a {@link CardCondition}. */
    public CardCondition condition(Node node) {
        known.beginCondition();
        boolean flagged = node.json().isObject();
        return new CardCondition(
                vocabulary.read(node),
                flagged && node.or("campaign", false, Node::flag),
                flagged && node.or("afterRemarriage", false, Node::flag),
                node.json());
    }

    /** One side makes a choice. */
    record BySide(Side side) implements Chooser<World> {
        @Override
        public Seat seat(World world) {
            return side.seat();
        }

        @Override
        public String describe() {
            return side.toString();
        }
    }

    private Effect<World> newUnit(Node node) {
        Troops type = troops.apply(node.get("troops"));
        return stands(node, new Reinforcements.Raise(type));
    }

    private Effect<World> moreKnights(Node node) {
        Troops fallback = troops.apply(node.get("ifNone"));
        return stands(node, new Reinforcements.RaiseCommonestKnights(fallback));
    }

    private Effect<World> secretEntry() {
        known.noteSecretEntry();
        return new Reinforcements.NoteEntry();
    }

    private Effect<World> arrival(Node node) {
        Entry entry = node.get("entry").constant(Entry.class);
        if (entry == Entry.SECRET) {
            known.requireSecretEntry(node);
        }
        return turn(node, new Reinforcements.Arrive(entry));
    }

    /** A sequence as an object, so that it can carry a condition's flags. */
    private Effect<World> all(Node node) {
        return vocabulary.read(node.get("of"));
    }

    private Effect<World> singleOut(Node node) {
        return new Deployments.SingleOut(
                node.get("by").constant(Side.class),
                node.or("subordinate", false, Node::flag),
                known.withCommand(node.get("then"), vocabulary::read));
    }

    private static Effect<World> takeStands(Node node, Side side, TakeStands.Fate fate) {
        var takeStands = new TakeStands(
                side,
                group(node.get("troops")),
                node.find("ifNone").map(EffectWords::group),
                node.or("chosenBy", side, chooser -> chooser.constant(Side.class)),
                fate,
                node.or("loneStandGoes", false, Node::flag));
        return stands(node, takeStands);
    }

    private static Effect<World> hostility(Node node) {
        return new Politics.ModifyHostility(
                node.find("region").map(region -> region.constant(Region.class)),
                node.get("by").whole(-Limits.MOST_MODIFIER, Limits.MOST_MODIFIER));
    }

    private static Effect<World> terrain(Node node) {
        Terrain terrain = Terrain.of(
                        node.get("feature").constant(Terrain.Feature.class),
                        node.get("by").constant(Side.class),
                        node.get("when").constant(Terrain.Timing.class))
                .withCourse(
                        node.or("course", Terrain.Course.ANYWHERE, course -> course.constant(Terrain.Course.class)));
        Seq<Tuple2<Terrain.Measure, Dice>> measures = Array.of(Terrain.Measure.values())
                .flatMap(measure -> node.find(Names.of(measure))
                        .map(inches -> Tuple.of(measure, inches.dice(0, Limits.MOST_INCHES))));
        Seq<Tuple2<Terrain.Measure, Dice>> rolled = measures.filter(measure -> !measure._2.isCertain());
        node.require(rolled.size() <= 1, "Only one of a feature's measures can be rolled.");
        var fixed = TreeMap.ofEntries(measures.removeAll(rolled).map(measure -> measure.map2(Dice::min)));
        var place = new Battlefield.Place(terrain.withInches(fixed), node.or("clearOfEnglish", false, Node::flag));
        return rolled.isEmpty()
                ? place
                : Effect.roll(
                        "Inches for the " + Names.words(terrain.feature()),
                        rolled.head()._2,
                        new Battlefield.PlaceRolled(place, rolled.head()._1));
    }

    private static Effect<World> stands(Node node, WithAmount effect) {
        return effect.of(node.get("stands").dice(1, Limits.MOST_STANDS_ROLLED));
    }

    private static Effect<World> turn(Node node, WithAmount effect) {
        return effect.of(node.get("turn").dice(1, Limits.MOST_TURNS));
    }

    private static Effect<World> turns(Node node, WithAmount effect) {
        return effect.of(node.get("turns").dice(1, Limits.MOST_TURNS));
    }

    private static Effect<World> capacity(Node node, WithAmount effect) {
        return effect.of(node.get("capacity").dice(1, Limits.MOST_CAPACITY));
    }

    private static Effect<World> points(Node node, WithAmount effect) {
        return effect.of(node.get("points").dice(1, Limits.MOST_POINTS_ROLLED));
    }

    private static int count(Node node) {
        return node.whole(-Limits.MOST_COUNT, Limits.MOST_COUNT);
    }

    private static Region region(Node node) {
        return node.get("region").constant(Region.class);
    }

    private static Weather weather(Node node) {
        return node.get("weather").constant(Weather.class);
    }

    private static Side side(Node node) {
        return node.get("side").constant(Side.class);
    }

    private static Group group(Node node) {
        return node.constant(Group.class);
    }

    private static Generals.Change change(Node node) {
        return node.get("change").constant(Generals.Change.class);
    }
}
