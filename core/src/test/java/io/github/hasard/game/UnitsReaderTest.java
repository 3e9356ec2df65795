package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsReaderTest {
    private static final Staging WORDS = new Staging() {
        @Override
        public Seq<Kind> kinds() {
            return Array.of("Pikemen", "Foot Knights", "Mounted Knights", "Two-Handed Swords", "Gascons & Bretons")
                    .appendAll(Array.of("Man-at-arms", "Musketeer", "Jean d'Alençon"))
                    .map(name -> new Kind(name, Array.empty()))
                    .append(new Kind("John Talbot", Array.of("talbot")))
                    .append(new Kind("John Talbot (talbot-2)", Array.of("talbot-2")));
        }

        @Override
        public Seq<Detail> details() {
            return Array.of(
                    Detail.number("wounds", 0, 3),
                    Detail.number("cover", 2, 6),
                    Detail.flag("forest", "wood"),
                    Detail.flag("parry"),
                    Detail.flag("musketeer"),
                    new Detail("pistol", Array.empty(), false, 1, 2));
        }

        @Override
        public int mostUnits() {
            return 4;
        }

        @Override
        public Stage<?, ?> stage(Seq<Unit> attackers, Seq<Unit> defenders, boolean shot) {
            throw new UnsupportedOperationException();
        }
    };

    private final List<String> problems = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 pikemen, Talbot                         | Pikemen 1; Pikemen 2; John Talbot
            2x PIKEMAN + the Talbot                   | Pikemen 1; Pikemen 2; John Talbot
            two pikemen, and a foot knight            | Pikemen 1; Pikemen 2; Foot Knights
            pikeman; talbot; pikeman,                 | Pikemen 1; John Talbot; Pikemen 2
            two handed swords                         | Two-Handed Swords
            gascons and bretons and footknights       | Gascons & Bretons; Foot Knights
            men at arms, d’alencon                     | Man-at-arms; Jean d'Alençon
            alencon, mount kn                         | Jean d'Alençon; Mounted Knights
            john                                      | John Talbot
            talbot 2                                  | John Talbot (talbot-2)
            talbot 2 wounds                           | John Talbot wounds=2
            talbot 2 with a wound                     | John Talbot (talbot-2) wounds=1
            talbot 2 (1 wound, parry), pikemen        | John Talbot (talbot-2) wounds=1 parry=1; Pikemen
            talbot, wounded, in a wood                | John Talbot wounds=1 forest=1
            pikemen, wounded Talbot                   | Pikemen; John Talbot wounds=1
            talbot behind cover 4+ wounds 1           | John Talbot cover=4 wounds=1
            talbot with parry and 2 pistols           | John Talbot parry=1 pistol=2
            musketeer with musketeer, musketeer       | Musketeer 1 musketeer=1; Musketeer 2
            talbot (parry, musketeer)                 | John Talbot parry=1 musketeer=1
            """)
    void unitsAreReadAsAPlayerTypesThem(String typed, String meant) {
        assertThat(read(typed)).isEqualTo(meant);
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            knights                | "knights" could be Foot Knights, Mounted Knights. Say which.
            2 pikmen with parry    | Unknown unit "pikmen". Did you mean "Pikemen"?
            talbot with pary       | Unknown detail "pary". Did you mean "parry"?
            talbot behind cover    | "cover" needs a number from 2 to 6.
            talbot 4 wounds        | "wounds" needs a number from 0 to 3.
            pikemen with 2 parry   | "parry" takes no number.
            talbot wounded 1 wound | "wounds" is given twice for one unit.
            talbot with -1 wounds  | Numbers here are whole, and not below 0.
            0 pikemen              | The count of Pikemen must be 1 or more.
            3 pikemen, 2 talbots   | A side has at most 4 units, not 5.
            pikemen 2              | A number goes before a unit's name, or beside a detail such as its wounds.
            3                      | A count needs a unit's name after it.
            ` , `                  | Name a unit, such as "Pikemen".
            """)
    void aMistakeIsNamed(String typed, String problem) {
        var unused = read(typed);
        assertThat(problems).containsExactly(problem);
    }

    @Test
    void everyMistakeIsNamed() {
        var unused = read("knights, talbot with pary, pikmen");
        assertThat(problems).hasSize(3);
    }

    @Test
    void anyTextGivesUnitsOrAProblem() {
        Seq<String> parts = Array.of("talbot", "2", "wounds", "(", ")", ",", "and", "the", "a", "of", "+", "x")
                .appendAll(Array.of("99999999999", "musketeer", "wounded", "\u001b", "with", "cover"));
        var random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            String typed = Array.fill(random.nextInt(7), () -> parts.get(random.nextInt(parts.size())))
                    .mkString(" ");
            problems.clear();
            assertThat(read(typed) + problems).as(typed).isNotEqualTo("[]").doesNotContain("\u001b", "null");
        }
    }

    private String read(String typed) {
        return UnitsReader.read(typed, WORDS, problems::add)
                .map(unit -> unit.name()
                        + unit.details()
                                .toList()
                                .map(it -> " " + it._1 + "=" + it._2)
                                .mkString())
                .mkString("; ");
    }
}
