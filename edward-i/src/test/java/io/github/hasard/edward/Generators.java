package io.github.hasard.edward;

import io.github.hasard.data.Json;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.Nationality;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.load.DataReader;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.game.Game;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Legal armies, realms, battles and options, for the properties that extend it. Each shrinks towards the plainest. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
public abstract class Generators {
    public static final Figures FIGURES = DataReader.read(EdwardI.event().setup());

    protected Generators() {}

    /** Mostly the types that cards single out, so that an army often has several of one group. */
    private static final Seq<Troops> TYPES = List.of(
                    "knights",
                    "household knights",
                    "zealous knights",
                    "shire militia",
                    "Welsh longbowmen",
                    "Welsh spearmen",
                    "Irish kerns",
                    "bolt shooters",
                    "foot sergeants")
            .map(name -> FIGURES.troops().get(name).get());

    private static final Seq<Json> RULINGS = List.of(
                    "{}",
                    "{'rulings': {'usedCardsReturn': false, 'firstAceAffectsBattle': false, 'shortfall': 'base', 'queenRegion': 'suit'}}",
                    "{'rulings': {'everyMarriageCounts': false, 'campaignConditionsCancellable': false, 'shortfall': 'forgiven', 'aceRegion': 'battle', 'moraleLadder': ['poor', 'warband', 'warrior', 'fanatic']}}")
            .map(Script::json);

    /** A bundled type, or a group's own variant of one. */
    @Provide
    public static Arbitrary<Troops> troops() {
        Arbitrary<Troops> bundled = Arbitraries.of(TYPES.asJava());
        Arbitrary<Troops> variant = Combinators.combine(
                        bundled, Arbitraries.of(Morale.class), Arbitraries.of(Nationality.class), upTo(25))
                .as((like, morale, nationality, points) ->
                        like.withMorale(morale).withNationality(nationality).withPoints(points));
        return Arbitraries.frequencyOf(Tuple.of(4, bundled), Tuple.of(1, variant));
    }

    @Provide
    public static Arbitrary<Army> armies() {
        return Combinators.combine(
                        commands().list().ofMinSize(1).ofMaxSize(3),
                        Arbitraries.of(450, 449, 451, 200),
                        upTo(2),
                        upTo(4).map(Wagon::new).list().ofMaxSize(3),
                        Arbitraries.of(false, true))
                .as((commands, points, priests, wagons, relic) -> Army.of(points)
                        .withCommands(numbered(Array.ofAll(commands)))
                        .withPriests(priests)
                        .withWagons(Array.ofAll(wagons))
                        .withRelics(relic ? List.of(new Relic("a cross", priests > 0)) : List.empty()));
    }

    @Provide
    public static Arbitrary<Province> provinces() {
        return Combinators.combine(
                        Arbitraries.of(Region.class),
                        Arbitraries.of(Tax.class),
                        Arbitraries.of(0, 50, 75),
                        Arbitraries.integers().between(-2, 3),
                        upTo(3))
                .as((region, tax, garrison, modifier, wins) -> Province.of(region)
                        .withTax(tax)
                        .withGarrison(garrison)
                        .withHostilityModifier(modifier)
                        .withWins(wins)
                        .withWinsInARow(wins));
    }

    @Provide
    public static Arbitrary<Realm> realms() {
        Arbitrary<Card> cards = Arbitraries.of(Card.PACK.asJava());
        return Combinators.combine(
                        upTo(70),
                        provinces().list().ofMaxSize(8),
                        Arbitraries.of(Region.class).optional(0.5),
                        cards.list().uniqueElements().ofMaxSize(4),
                        cards.optional(0.3))
                .as((treasury, provinces, wife, removed, discard) -> Array.ofAll(provinces)
                        .foldLeft(Realm.of(500), Realm::withProvince)
                        .withTreasury(treasury)
                        .withWife(Option.ofOptional(wife))
                        .withRemovedCards(Array.ofAll(removed))
                        .withDiscards(Option.ofOptional(discard).toList().removeAll(removed)));
    }

    @Provide
    public static Arbitrary<Encounter> encounters() {
        return Combinators.combine(
                        Arbitraries.of(Region.class),
                        armies(),
                        armies(),
                        realms(),
                        Arbitraries.of(RULINGS.asJava()),
                        Arbitraries.of(false, true),
                        upTo(999))
                .as((region, edward, opponent, realm, rulings, king, seed) ->
                        new Encounter(region, king ? ledByEdward(edward) : edward, opponent, realm, rulings, seed));
    }

    /** Short campaigns of either revision, on a table or not, under other rulings and other figures. */
    @Provide
    public static Arbitrary<Campaign> campaigns() {
        return Combinators.combine(
                        Arbitraries.of(2, 1),
                        Arbitraries.of("quick", "table"),
                        Arbitraries.of(RULINGS.asJava()),
                        Arbitraries.integers().between(1, 3),
                        Arbitraries.integers().between(250, 900),
                        upTo(100),
                        Arbitraries.integers().between(50, 600),
                        upTo(999))
                .as((revision, battles, rulings, seasons, base, savings, enemy, seed) -> new Campaign(
                        revision,
                        battles,
                        rulings.with("length", Json.object().with("seasons", seasons))
                                .with(
                                        "revenues",
                                        Json.object().with("openingBase", base).with("savingsPercent", savings))
                                .with("hostility", Script.json("{'hostileOn': {'wales': 2, 'england': 4}}"))
                                .with(
                                        "armies",
                                        Json.object()
                                                .with(
                                                        "enemyPoints",
                                                        Json.object().with("wales", enemy))),
                        seed));
    }

    public record Campaign(int revision, String battles, Json overrides, long seed) {
        public Game<EdwardState, EdwardView> game() {
            var game = EdwardI.campaign();
            return game.with(game.setup()
                    .withRevision(revision)
                    .withOptions(Json.object().with("battles", battles))
                    .withData(game.data().overriddenBy(overrides)));
        }
    }

    public static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(0, most).withDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Command> commands() {
        Arbitrary<Unit> units = Combinators.combine(
                        troops(), upTo(4), Arbitraries.of(0, 0, 1), Arbitraries.of(0, 0, 0, 0, 3))
                .as((troops, more, heroes, turn) -> Unit.of(0, troops, troops.smallestUnit() + more)
                        .withHeroes(heroes)
                        .withArrival(Option.when(turn > 0, new Arrival(turn, Entry.BASELINE_OR_FLANKS))));
        return Combinators.combine(
                        Arbitraries.of(Quality.class),
                        units.list().ofMaxSize(4).withSizeDistribution(RandomDistribution.uniform()),
                        Arbitraries.of(Deployment.class),
                        upTo(2))
                .as((quality, held, deployment, turn) -> Command.of(Leader.of("", quality))
                        .withUnits(Array.ofAll(held))
                        .withDeployment(deployment)
                        .withArrivalTurn(
                                deployment == Deployment.COLUMN
                                        ? turn
                                        : deployment == Deployment.MARKED_ENTRY ? turn + 1 : 0));
    }

    private static Seq<Command> numbered(Seq<Command> commands) {
        var numbers = Iterator.from(1);
        return commands.zipWithIndex((command, i) -> command.withLeader(
                        Leader.of("Earl " + (i + 1), command.leader().quality()))
                .withUnits(command.units().map(unit -> unit.withNumber(numbers.next()))));
    }

    private static Army ledByEdward(Army army) {
        return army.withCommands(army.commands()
                .update(
                        0,
                        chief -> chief.withLeader(Leader.edward(chief.leader().quality()))));
    }
}
