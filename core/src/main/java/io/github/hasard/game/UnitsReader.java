package io.github.hasard.game;

import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.game.Staging.Detail;
import io.github.hasard.game.Staging.Kind;
import io.github.hasard.game.Staging.Unit;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Reads one side of a {@link Matchup}, such as {@code 2 pikemen in a forest, Talbot (1 wound, parry)}. The game's own
 * words show where a name ends and the details begin, so brackets and small words are optional.
 */
final class UnitsReader {
    private static final Limit LENGTH = new Limit("A list of units", 1000, "characters");
    private static final int LONGEST_NAME = 10;
    private static final int LISTED = 12;
    private static final Seq<String> SMALL_WORDS =
            Array.of("with", "and", "in", "on", "at", "behind", "the", "has", "of");
    private static final Seq<String> NUMBERS =
            Array.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight");

    /**
     * @param opens whether a comma stands before it
     * @param inside whether it is in brackets
     */
    private record Word(String text, boolean opens, boolean inside) {}

    /** What some words name, and where they end. */
    private record Found<T>(T named, int end) {}

    private record Entry(int count, Kind kind, Map<String, Integer> details) {}

    private final Seq<Word> words;
    private final Seq<Tuple2<Wording, Kind>> kinds;
    private final Seq<Tuple2<Wording, Detail>> details;
    private final List<Entry> entries = new ArrayList<>();
    private int at;

    private UnitsReader(String text, Staging staging) {
        words = words(text);
        kinds = spelt(staging.kinds(), kind -> kind.aliases().prepend(kind.name()));
        details = spelt(staging.details(), detail -> detail.aliases().prepend(detail.name()));
    }

    /** The units, one for each of a count. What cannot be read is left out, and told to {@code problems}. */
    static Seq<Unit> read(String text, Staging staging, Consumer<String> problems) {
        if (text.length() > LENGTH.most()) {
            problems.accept(LENGTH.breach(text.length()));
            return Array.empty();
        }
        var reader = new UnitsReader(text, staging);
        if (reader.words.isEmpty()) {
            problems.accept(
                    "Name a unit, such as " + Names.quote(staging.kinds().head().name()) + ".");
        } else if (text.matches("(?s)(.*[^\\p{L}\\d])?[-−]\\d.*|.*\\d\\.\\d.*")) {
            problems.accept("Numbers here are whole, and not below 0.");
        }
        reader.readAll(problems);
        Seq<Entry> entries = Array.ofAll(reader.entries);
        long total = entries.map(Entry::count).sum().longValue();
        if (total > staging.mostUnits()) {
            problems.accept(new Limit("A side", staging.mostUnits(), "units").breach(total));
            return Array.empty();
        }
        Seq<Entry> each = entries.flatMap(entry -> Array.fill(entry.count(), entry));
        return each.zipWithIndex((entry, i) -> {
            String kind = entry.kind().name();
            Seq<Kind> all = each.map(Entry::kind);
            String number =
                    all.count(entry.kind()::equals) > 1 ? " " + all.take(i + 1).count(entry.kind()::equals) : "";
            return new Unit(kind, kind + number, entry.details());
        });
    }

    private static <T> Seq<Tuple2<Wording, T>> spelt(Seq<T> things, Function<T, Seq<String>> names) {
        return things.flatMap(thing -> names.apply(thing).map(name -> Tuple.of(Wording.of(name), thing)));
    }

    private static Seq<Word> words(String text) {
        var words = new ArrayList<Word>();
        boolean opens = true;
        boolean inside = false;
        for (String part : text.replaceAll("(?i)\\bwounded\\b", "1 wound").split("(?=[(),;\\n]|\\s\\+)", -1)) {
            inside = part.startsWith("(") || (inside && !part.startsWith(")"));
            opens |= part.matches("(?s)([,;\\n]|\\s\\+).*");
            for (String word : Wording.split(part)) {
                words.add(new Word(word, opens, inside));
                opens = false;
            }
        }
        return Array.ofAll(words);
    }

    private void readAll(Consumer<String> problems) {
        boolean lost = false;
        while (at < words.size()) {
            int from = at;
            try {
                if (at > 0 && SMALL_WORDS.contains(words.get(at).text())) {
                    at++;
                } else if (entries.isEmpty() || lost || beginsUnit()) {
                    readUnit();
                    lost = false;
                } else {
                    Entry last = entries.get(entries.size() - 1);
                    entries.set(entries.size() - 1, new Entry(last.count(), last.kind(), readDetail(last.details())));
                }
            } catch (IllegalArgumentException unread) {
                problems.accept(String.valueOf(unread.getMessage()));
                int next = words.indexWhere(word -> word.opens() && !word.inside(), from + 1);
                at = next < 0 ? words.size() : next;
                lost = detailAt(at).isEmpty() && detailAt(at + 1).isEmpty();
            }
        }
    }

    /** After a comma or an "and" comes a unit, unless it is a detail and no unit's whole name. */
    private boolean beginsUnit() {
        int first = words.lastIndexWhere(word -> !word.text().matches("and|the"), at - 1) + 1;
        boolean parted = words.slice(first, at + 1)
                .exists(word -> word.opens() || word.text().equals("and"));
        int name = numberAt(at).isDefined() ? at + 1 : at;
        int detailEnd = detailAt(name).map(Found::end).getOrElse(name);
        return parted
                && !words.get(at).inside()
                && (detailEnd == name
                        || longest(name, kinds).exists(kind -> kind.end() >= detailEnd)
                        || nameAfterDetail().isDefined());
    }

    /** Where the name begins, if a detail leads up to it, as in "6 stands of knights". */
    private Option<Integer> nameAfterDetail() {
        int from = numberAt(at).isDefined() ? at + 1 : at;
        return detailAt(from)
                .filter(any -> longest(from, kinds).isEmpty())
                .map(Found::end)
                .map(end -> end < words.size() && words.get(end).text().equals("of") ? end + 1 : end)
                .filter(name -> name < words.size()
                        && !words.get(name).opens()
                        && detailAt(name).isEmpty()
                        && kinds.exists(kind -> wording(name, name + 1).abridges(kind._1))
                        && mayEndAName(name));
    }

    private void readUnit() {
        at += words.get(at).text().equals("the") && at + 1 < words.size() ? 1 : 0;
        Map<String, Integer> given = LinkedHashMap.empty();
        for (int name : nameAfterDetail()) {
            given = readDetail(given);
            at = name;
        }
        Option<Integer> count = numberAt(at).filter(any -> longest(at, kinds).isEmpty());
        at += count.isDefined() ? 1 : 0;
        Found<Kind> kind = kind();
        at = kind.end();
        if (count.contains(0)) {
            throw new IllegalArgumentException("The count of " + kind.named().name() + " must be 1 or more.");
        }
        entries.add(new Entry(count.getOrElse(1), kind.named(), given));
    }

    /** The longest run of words that is a name, or abridges one. */
    private Found<Kind> kind() {
        for (int end = reach(at); end > at; end--) {
            Wording typed = wording(at, end);
            Seq<Kind> named = kinds.filter(kind -> typed.is(kind._1)).map(Tuple2::_2);
            Seq<Kind> fitting = named.isEmpty() && mayAbridge(end)
                    ? kinds.filter(kind -> typed.abridges(kind._1)).map(Tuple2::_2)
                    : named;
            if (!fitting.isEmpty() && !takesItsNumber(end)) {
                return new Found<>(theOne(fitting.distinct(), end), end);
            }
        }
        throw new IllegalArgumentException(
                at == words.size()
                        ? "A count needs a unit's name after it."
                        : Names.unknown(
                                "unit",
                                phrase(),
                                kinds.map(kind -> kind._2.name()).distinct()));
    }

    /** Of several, the one whose name begins all the others is the plain form of that unit. */
    private Kind theOne(Seq<Kind> fitting, int end) {
        return fitting.find(kind -> fitting.forAll(
                        other -> other.equals(kind) || other.name().startsWith(kind.name() + " (")))
                .getOrElseThrow(() -> new IllegalArgumentException(Names.quote(typed(at, end)) + " could be "
                        + fitting.take(LISTED).map(Kind::name).mkString(", ")
                        + (fitting.size() > LISTED ? ", or " + (fitting.size() - LISTED) + " more" : "")
                        + ". Say which."));
    }

    private boolean mayAbridge(int end) {
        return (mayEndAName(end - 1) || words.get(end - 1).text().matches("[0-9]"))
                && (end == at + 1 || detailAt(end - 1).isEmpty());
    }

    private boolean mayEndAName(int index) {
        return !SMALL_WORDS.contains(words.get(index).text()) && numberAt(index).isEmpty();
    }

    /** Whether the number that ends a name is rather that of the next detail, as in "Scales 2 wounds". */
    private boolean takesItsNumber(int end) {
        return numberAt(end - 1).isDefined()
                && detailAt(end)
                        .exists(detail -> !words.get(end).opens()
                                && words.get(end).inside() == words.get(end - 1).inside()
                                && detail.named().most() > 1
                                && numberAt(detail.end()).isEmpty());
    }

    private Map<String, Integer> readDetail(Map<String, Integer> given) {
        Option<Integer> before = numberAt(at).filter(any -> detailAt(at).isEmpty());
        at += before.isDefined() ? 1 : 0;
        Found<Detail> found = detailAt(at)
                .getOrElseThrow(() -> new IllegalArgumentException(
                        at == words.size() || (words.get(at).opens() && before.isDefined())
                                ? "A number goes before a unit's name, or beside a detail such as its wounds."
                                : Names.unknown(
                                        "detail",
                                        phrase(),
                                        details.map(detail -> detail._2.name()).distinct())));
        Detail detail = found.named();
        at = found.end();
        Option<Integer> after = numberAt(at)
                .filter(any -> detail.needsNumber()
                        && before.isEmpty()
                        && !words.get(at).opens());
        at += after.isDefined() ? 1 : 0;
        int number = before.orElse(after).getOrElse(detail.needsNumber() ? -1 : 1);
        String name = Names.quote(detail.name());
        if (number < detail.least() || number > detail.most()) {
            throw new IllegalArgumentException(
                    detail.least() == detail.most()
                            ? name + " takes no number."
                            : name + " needs a number from " + detail.least() + " to " + detail.most() + ".");
        }
        if (given.containsKey(detail.name())) {
            throw new IllegalArgumentException(name + " is given twice for one unit.");
        }
        return given.put(detail.name(), number);
    }

    private Option<Found<Detail>> detailAt(int from) {
        return longest(from, details);
    }

    private <T> Option<Found<T>> longest(int from, Seq<Tuple2<Wording, T>> known) {
        for (int end = reach(from); end > from; end--) {
            Wording typed = wording(from, end);
            for (Tuple2<Wording, T> found : known.find(each -> typed.is(each._1))) {
                return Option.some(new Found<>(found._2, end));
            }
        }
        return Option.none();
    }

    private Option<Integer> numberAt(int index) {
        String word = index < words.size() ? words.get(index).text() : "";
        return word.matches("[0-9]+")
                ? Option.some(word.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(word))
                : word.matches("an?") ? Option.some(1) : NUMBERS.indexOfOption(word);
    }

    /** Where a name that begins at a word must have ended. */
    private int reach(int from) {
        int comma = words.indexWhere(Word::opens, from + 1);
        return Math.min(from + LONGEST_NAME, comma < 0 ? words.size() : comma);
    }

    /** The words from here that were meant as one name, for a message. */
    private String phrase() {
        int end = at + 1;
        while (end < reach(at)
                && !SMALL_WORDS.contains(words.get(end).text())
                && numberAt(end).isEmpty()
                && detailAt(end).isEmpty()) {
            end++;
        }
        return typed(at, end);
    }

    private String typed(int from, int end) {
        return words.slice(from, end).map(Word::text).mkString(" ");
    }

    private Wording wording(int from, int end) {
        return new Wording(words.slice(from, end).map(word -> Wording.singular(word.text())));
    }
}
