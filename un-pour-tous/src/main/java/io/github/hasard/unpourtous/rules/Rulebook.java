package io.github.hasard.unpourtous.rules;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Problem;
import io.github.hasard.effect.Hooks;
import io.github.hasard.game.Extensions;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.house.UnPourTousRule;
import io.github.hasard.unpourtous.internal.load.DataReader;
import io.github.hasard.unpourtous.internal.load.RosterReader;
import io.github.hasard.unpourtous.internal.load.TableReader;
import io.github.hasard.unpourtous.internal.rules.cards.PrintedHooks;
import io.github.hasard.unpourtous.internal.rules.muster.RosterCheck;
import io.github.hasard.unpourtous.internal.show.RosterJson;
import io.github.hasard.unpourtous.internal.show.RosterSheet;
import io.github.hasard.unpourtous.internal.show.TableJson;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.RuleData;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.Lazy;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the games take from data, the revision of the rules that they play it under, and any house rules.
 * Rulebooks are immutable, and equal when those three are.
 *
 * <p>A look-up by name is loose about case, spaces and hyphens, and throws {@link IllegalArgumentException}, naming the
 * nearest match, when there is none.
 */
public final class Rulebook {
    private static final Lazy<Rulebook> STANDARD =
            Lazy.of(() -> new Rulebook(DataReader.bundled(), Correction.LATEST_REVISION, Extensions.none()));

    private final Data data;
    private final int revision;
    private final Extensions extensions;
    private final int hash;
    private final Hooks<World> hooks;
    private final RuleData read;
    private final int[] figures;
    private final boolean[] rulings = new boolean[Ruling.values().length];

    private Rulebook(Data data, int revision, Extensions extensions) {
        this.data = data;
        this.revision = revision;
        this.extensions = extensions;
        hash = 31 * data.hashCode() + revision;
        read = data.json().decode(DataReader::read);
        hooks = Hooks.<World>none()
                .plus(PrintedHooks.ALL)
                .plus(read.skillHooks())
                .plus(extensions.as(UnPourTousRule.class).flatMap(UnPourTousRule::hooks));
        figures = read.figures().toJavaStream().mapToInt(figure -> figure).toArray();
        read.rulings().forEach(ruling -> rulings[ruling.ordinal()] = true);
    }

    /** The rules as shipped. */
    public static Rulebook standard() {
        return STANDARD.get();
    }

    /**
     * The rules that some data describes, at the latest revision.
     *
     * @throws io.github.hasard.data.DataException with every problem found
     */
    public static Rulebook of(Data data) {
        return at(data, Correction.LATEST_REVISION, Extensions.none());
    }

    /**
     * The rules that a set-up's data describes, at its revision and with its house rules. Its options are not applied.
     *
     * @throws io.github.hasard.data.DataException if there is no such revision, if a house rule is missing or is
     *     for another game, or with every problem in the data
     */
    public static Rulebook forSetup(Setup setup) {
        return at(
                setup.data(),
                setup.requireRevisionUpTo(Correction.LATEST_REVISION).revision(),
                setup.extensions());
    }

    private static Rulebook at(Data data, int revision, Extensions extensions) {
        return revision == standard().revision && extensions.isEmpty() && data.equals(standard().data)
                ? standard()
                : new Rulebook(data, revision, extensions);
    }

    /** The data that this was read from, with the source of every entry. */
    public Data data() {
        return data;
    }

    /** The revision of the rules. An earlier one keeps its mistakes, so that its records replay. */
    public int revision() {
        return revision;
    }

    /**
     * These rules with only what {@code overrides} names changed.
     *
     * @throws io.github.hasard.data.DataException with every problem found
     */
    public Rulebook overriddenBy(Json overrides) {
        return at(data.overriddenBy(overrides), revision, extensions);
    }

    /** These rules with a ruling switched on or off. */
    public Rulebook with(Ruling ruling, boolean on) {
        Json entry = Json.object().with(Names.of(ruling), Json.object().with("on", on));
        return on == follows(ruling) ? this : overriddenBy(Json.object().with("rulings", entry));
    }

    /** A figure; a length is in hundredths of an inch. */
    public int get(Figure figure) {
        return figures[figure.ordinal()];
    }

    /** Whether a ruling is on. */
    public boolean follows(Ruling ruling) {
        return rulings[ruling.ordinal()];
    }

    /** The rules that wait for a named moment, each of which says what it does: printed ones, skills', then house rules. */
    public Hooks<?> hooks() {
        return hooks;
    }

    /** The rolls that wound. */
    public WoundChart woundChart() {
        return read.woundChart();
    }

    /** The figures beyond which no advance takes a fighter. */
    public Profile bestProfile() {
        return read.bestProfile();
    }

    /** Every weapon, for sale or not. */
    public Seq<Weapon> weapons() {
        return read.catalogue().weapons();
    }

    /** The weapon of a name. */
    public Weapon weapon(String key) {
        return named("weapon", key, weapons(), Weapon::key);
    }

    /** What a fighter with no weapon in hand fights with. */
    public Weapon fists() {
        return read.fists();
    }

    /** Every piece of armour. */
    public Seq<Armour> armours() {
        return read.catalogue().armours();
    }

    /** The armour of a name. */
    public Armour armour(String key) {
        return named("armour", key, armours(), Armour::key);
    }

    /** Every skill, special rule and lasting effect. */
    public Seq<Skill> skills() {
        return read.catalogue().skills();
    }

    /** The skills of one table, in the order of the die that picks among them. */
    public Seq<Skill> skills(SkillTable table) {
        return read.catalogue().skillTables().get(table.ordinal());
    }

    /** The skill of a name. */
    public Skill skill(String key) {
        return named("skill", key, skills(), Skill::key);
    }

    /** The lists that warbands are recruited from. */
    public Seq<Band> bands() {
        return read.catalogue().bands();
    }

    /** The list of a name. */
    public Band band(String key) {
        return named("warband", key, bands(), Band::key);
    }

    /** The hired swords, whom any warband may take on. */
    public Seq<FighterType> hiredSwords() {
        return read.catalogue().hiredSwords();
    }

    /** A new member of a warband, of one of its own types or a hired sword, with some weapons and armour. */
    public Member recruit(Band band, String type, String name, String... kit) {
        Member member =
                Member.recruit(name, named("fighter", type, read.catalogue().typesFor(band), FighterType::key));
        for (String item : kit) {
            member = read.catalogue()
                    .equip(member, named("item", item, read.catalogue().items(), key -> key));
        }
        return member;
    }

    /** The tables, by key. */
    public Map<String, Table> tables() {
        return read.tables();
    }

    /** The table of a key. */
    public Table table(String key) {
        return named("table", key, tables().toArray(), Tuple2::_1)._2;
    }

    /**
     * The table that some JSON describes, in the form of the data's own.
     *
     * @throws io.github.hasard.data.DataException with every problem found
     */
    public Table readTable(Json json) {
        return json.decode(node -> TableReader.read(node, read.scale(), weapons()));
    }

    /** A table in the form that {@link #readTable} reads. */
    public Json write(Table table) {
        return TableJson.of(table);
    }

    /** The ready-made rosters, by key. */
    public Map<String, Roster> rosters() {
        return read.rosters();
    }

    /** The ready-made roster of a key. */
    public Roster roster(String key) {
        return named("roster", key, rosters().toArray(), Tuple2::_1)._2;
    }

    /**
     * The legal roster that some JSON describes.
     *
     * @throws io.github.hasard.data.DataException with every problem of form and every rule broken, each at its place
     */
    public Roster readRoster(Json json) {
        return RosterReader.legal(json, this, read);
    }

    /** A roster in the form that {@link #readRoster} reads. */
    public Json write(Roster roster) {
        return RosterJson.FORM.write(roster);
    }

    /** Every rule that a roster breaks; empty if it is legal. */
    public Seq<Problem> check(Roster roster) {
        return RosterCheck.problems(this, roster);
    }

    /** Whether a member's weapons and armour are ones that he may have in a warband of some list. */
    public boolean mayCarry(Band band, Member member) {
        return RosterCheck.mayCarry(this, band, member);
    }

    /** A warband's renown: so much a member, all their experience, and what its hired swords add. */
    public int renown(Roster roster) {
        return roster.members()
                .map(member -> member.rank() == Rank.HIRED_SWORD
                        ? member.type().renown()
                        : get(Figure.RENOWN_PER_MEMBER) + member.experience())
                .sum()
                .intValue();
    }

    /** The écus that a warband has in hand: what a new one left of the purse, or a veteran's treasury. */
    public int treasury(Roster roster) {
        return roster.games() == 0 ? get(Figure.PURSE) - roster.cost() : roster.treasury();
    }

    /** A roster as lines of plain text: each fighter's profile, kit and skills, then its cost and renown. */
    public String sheet(Roster roster) {
        return RosterSheet.of(this, roster);
    }

    private static <T> T named(String what, String typed, Seq<T> all, Function<T, String> key) {
        return Names.<T>find(typed, all, key)
                .getOrElseThrow(() -> new IllegalArgumentException(Names.unknown(what, typed, all.map(key))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // Data is equal in any order, but the order of the catalogue is that of the moves.
        return this == other
                || (other instanceof Rulebook that
                        && hash == that.hash
                        && revision == that.revision
                        && extensions.equals(that.extensions)
                        && data.equals(that.data)
                        && read.catalogue().equals(that.read.catalogue()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Rulebook";
    }
}
