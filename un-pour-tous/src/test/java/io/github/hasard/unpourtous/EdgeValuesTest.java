package io.github.hasard.unpourtous;

import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.json;
import static io.github.hasard.unpourtous.Scene.man;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.DataException;
import io.github.hasard.dice.Fraction;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.campaign.Report;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.swordplay.Stance;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whatever numbers and lists an exported call is given, it answers or refuses in our own words. */
class EdgeValuesTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final int MOST_CALLS = 64;

    private static final Scene FIGHT = contact(hero(1, 1, "rapier", "botte-gasconne"), man("bow"))
            .withReserves()
            .fight("pass");
    private static final Battlefield FIELD = FIGHT.state().field();
    private static final Fighter MAN = FIELD.fighters().head();
    private static final Fighter STRANGER = MAN.withWho(new Who(new FighterId(Side.SECOND, 9), ""));
    private static final Member NOBODY = man().withName("").withProfile(Profile.of(figure -> -1));
    private static final Roster GUARDS = Scene.RULES.roster("guards");
    private static final Table STREET = Scene.RULES.table("street");
    private static final Point HERE = MAN.at();

    /** The values that stand in for a parameter, or a receiver, of any type that they have. */
    private static final Seq<Object> VALUES = Array.of(
            0,
            1,
            -1,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE,
            true,
            "",
            "guard",
            Array.empty(),
            Option.none(),
            HERE,
            new Point(Integer.MAX_VALUE, Integer.MIN_VALUE),
            MAN.id(),
            STRANGER.id(),
            new FighterId(Side.FIRST, Integer.MIN_VALUE),
            MAN.who(),
            MAN,
            STRANGER,
            MAN.grip().get(),
            MAN.statuses(),
            FIELD,
            FIELD.withFighters(Array.empty()),
            FIELD.withFighters(FIELD.fighters().take(3)),
            FIELD.withFighters(FIELD.fighters().reverse()),
            FIELD.withWarbands(Array.empty()),
            FIELD.with(MAN.withDuel(Option.some(new Duel(STRANGER.id(), Terms.DEATH, true)))),
            FIELD.with(MAN.withMember(NOBODY)),
            Scene.RULES,
            MAN.member(),
            NOBODY,
            NOBODY.profile(),
            NOBODY.type(),
            Scene.RULES.weapon("stone"),
            GUARDS,
            GUARDS.withMembers(Array.empty()),
            GUARDS.plus(NOBODY),
            GUARDS.band(),
            STREET,
            STREET.zone(Side.FIRST),
            STREET.scale(),
            STREET.features().head(),
            Scene.GAME,
            UnPourTous.campaign(),
            FIGHT.view(),
            FIGHT.state(),
            new Stance(0, 0, 7),
            Fraction.ONE,
            Report.victory(),
            Deeds.none().withVictims(-1),
            json("[]"),
            Movement.Walk.through(),
            Movement.Walk.through(new Point(Integer.MIN_VALUE, 0)),
            new Movement.Cross(Feat.CLIMB, Array.empty()),
            new Movement.Charge(STRANGER.id(), Array.empty()),
            new Fencing.Split(Array.empty()),
            new Fencing.Push(MAN.id(), FighterId.parse("B1"), new Point(Integer.MAX_VALUE, 0)));

    private final TreeMap<String, String> bare = new TreeMap<>();
    private int calls;

    @Test
    void theLimitOfALengthIsNamed() {
        assertThat(Point.inches(21_474_836, -21_474_836)).isEqualTo(new Point(2_147_483_600, -2_147_483_600));
        assertThatThrownBy(() -> Point.inches(42_949_676, 42_949_676))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("21474836", "42949676");
    }

    @Test
    void noExportedCallThrowsABareException() throws Exception {
        for (Class<?> type : exported()) {
            Seq<Object> receivers = valuesOf(type)
                    .appendAll(Array.<Executable>of(type.getConstructors()).flatMap(make -> call(make, null)));
            for (Method method : Array.of(type.getDeclaredMethods())
                    .reject(each -> each.isBridge() || each.getName().equals("valueOf"))) {
                if (Modifier.isStatic(method.getModifiers())) {
                    call(method, null);
                } else {
                    receivers.forEach(receiver -> call(method, receiver));
                }
            }
        }
        assertThat(calls).isGreaterThan(5000);
        assertThat(bare.entrySet()).isEmpty();
    }

    private static Seq<Class<?>> exported() throws IOException, ClassNotFoundException {
        Seq<Class<?>> types = Array.empty();
        for (Matcher export = Pattern.compile("exports ([\\w.]+);")
                        .matcher(Files.readString(SOURCES.resolve("module-info.java")));
                export.find(); ) {
            for (String file : Array.of(SOURCES.resolve(export.group(1).replace('.', '/'))
                            .toFile()
                            .list())
                    .filter(name -> name.matches("[A-Z]\\w+\\.java"))
                    .sorted()) {
                Class<?> type = Class.forName(export.group(1) + "." + file.replace(".java", ""));
                types = Modifier.isPublic(type.getModifiers())
                        ? types.append(type).appendAll(Array.of(type.getDeclaredClasses()))
                        : types;
            }
        }
        return types.filter(type -> Modifier.isPublic(type.getModifiers()));
    }

    private static Seq<Object> valuesOf(Class<?> type) {
        if (type.isEnum()) {
            return Array.<Object>of(type.getEnumConstants()).take(3);
        }
        Class<?> boxed = type == int.class ? Integer.class : type == boolean.class ? Boolean.class : type;
        return VALUES.filter(boxed::isInstance);
    }

    /** What the calls with up to so many mixtures of arguments return. */
    @CanIgnoreReturnValue
    private Seq<Object> call(Executable code, Object receiver) {
        Seq<Seq<Object>> choices = Array.of(code.getParameterTypes()).map(EdgeValuesTest::valuesOf);
        long mixtures =
                Modifier.isPublic(code.getModifiers()) ? choices.foldLeft(1L, (count, each) -> count * each.size()) : 0;
        var returned = new ArrayList<Object>();
        for (long i = 0; i < Math.min(mixtures, MOST_CALLS); i++) {
            long rest = i * 1_000_003 % mixtures;
            Object[] arguments = new Object[choices.size()];
            for (int j = 0; j < arguments.length; rest /= choices.get(j++).size()) {
                arguments[j] = choices.get(j).get((int) (rest % choices.get(j).size()));
            }
            try {
                calls++;
                returned.add(
                        code instanceof Method method
                                ? method.invoke(receiver, arguments)
                                : ((Constructor<?>) code).newInstance(arguments));
            } catch (InvocationTargetException failure) {
                Throwable cause = failure.getCause();
                boolean ours = (cause instanceof IllegalArgumentException || cause instanceof DataException)
                        && cause.getStackTrace()[0].getClassName().startsWith("io.github.hasard");
                if (!ours) {
                    bare.putIfAbsent(
                            code.getDeclaringClass().getSimpleName() + "." + code.getName(),
                            cause + " at "
                                    + Array.of(cause.getStackTrace())
                                            .find(frame -> frame.getClassName().contains("unpourtous"))
                                            .get());
                }
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError(code.toString(), impossible);
            }
        }
        return Array.ofAll(returned);
    }
}
