package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The forms of other dice tools that the notation does not take, and what to write for each. */
final class OtherTools {
    /** How far from a refusal a form is looked for, in characters. */
    private static final int REACH = 60;

    private static final String AFTER_DICE = "(?<=[\\dd%f}])";
    private static final String MARK = "([<>=]*\\d+)";
    private static final String WORD_ENDS = "(?![a-z])";

    /** With a replacement, the advice goes on to quote the whole text with that made. */
    private record Form(Pattern pattern, @Nullable String replacement, String advice) {}

    /** The first that touches the place of the refusal is the one. */
    private static final Seq<Form> FORMS = Array.of(
            form("^ *(?:[/!.]?roll|[/!.]r|output) +", "", "For the roll alone"),
            form("\\[\\[(.*)]]", "$1", "For the roll alone"),
            form("\\[(h|l)(?:ighest|owest) (\\d+) of (\\w+)]", "$3k$1$2", "To keep dice"),
            form("\\[explode (\\w+)]", "$1!", "For exploding dice"),
            form(" *(?:\\[[^\\[\\]]*]|# *[a-z].*)", "", "Labels are not read"),
            form("(?<!\\d)1?d20 *(?:with )?adv(?:antage)?", "2d20kh1", "For advantage"),
            form("(?<!\\d)1?d20 *(?:with )?dis(?:adv(?:antage)?)?", "2d20kl1", "For disadvantage"),
            form("(?<![a-z\\d%])(\\d*)[wt](?=\\d)", "$1d", "A die is d"),
            form(AFTER_DICE + "xo" + MARK + "?", "!$1depth1", "To explode once"),
            form(AFTER_DICE + "ra" + MARK, "!$1depth1", "To throw again once and add"),
            form(AFTER_DICE + "(?:x(?! *[\\d(d½{])|e" + WORD_ENDS + ")", "!", "For exploding dice"),
            form("!p", "!", "No die penetrates; to explode with nothing taken off"),
            form(AFTER_DICE + "r" + MARK, "rr$1", "Use ro to reroll once; to reroll until it stands"),
            form(AFTER_DICE + "r" + WORD_ENDS, "rr1", "Use ro to reroll once; to reroll until it stands"),
            form(AFTER_DICE + "(?<reroll>r[or])(?! *[\\d<>=])", "${reroll}1", "To reroll each 1"),
            form(AFTER_DICE + "mi(?=\\d)", "min", "For the least that a die counts as"),
            form(AFTER_DICE + "ma(?=\\d)", "max", "For the most that a die counts as"),
            form(AFTER_DICE + "p([hl])", "d$1", "To drop dice"),
            form(" *- *(\\d+)([hl])" + WORD_ENDS, "d$2$1", "To drop dice"),
            form(AFTER_DICE + "[bh]" + WORD_ENDS, "kh", "To keep the highest"),
            form(AFTER_DICE + "[wl]" + WORD_ENDS, "kl", "To keep the lowest"),
            form(AFTER_DICE + "c[sf](?=[<>=])", "", "To count the dice that meet the mark"),
            form(AFTER_DICE + " +(\\d+)\\+ *$", ">=$1", "To count the dice that meet the mark"),
            form(AFTER_DICE + "s[ad]?" + WORD_ENDS, "", "Sorting changes no total"),
            form("=([<>])", "$1=", "The equals sign comes second"),
            form("df\\.1", "d{-1,0,0,0,0,1}", "For a Fate die with four blanks"),
            form("df\\.2", "dF", "For a Fate die"),
            form("//", "/", "Division rounds down"),
            form("[*x] *0?\\.5(?!\\d)", "/2", "To halve"),
            form("round\\(([^()]*)\\)", "floor($1+1/2)", "To round to the nearest"),
            form("\\((\\d*d[\\d%f]*)\\)(?=k|d[hl]|r[or]|!)", "$1", "A suffix goes straight after its dice"),
            form("(?<![a-z])\\(([^()]*,[^()]*)\\)", "{$1}", "For a mixed pool"),
            form("(\\d) +1/2 *d", "$1½D", "For whole dice and a half"),
            form("d +(?=\\d+(?![\\dd]))", "d", "The sides go straight after the d"),
            form("(?<=[\\d%]) +(?=\\d*d[\\d%f])", "+", "To add dice"),
            form("(?<=[\\d)]) *\\(", "*(", "To multiply"),
            form("d\\(", null, "The sides are a plain number, though the dice may be rolled for: (d4)d6"),
            form("\\d\\.\\.\\d", null, "List every face, as in d{2,3,4}"),
            form("\\d?\\.\\d", null, "Numbers are whole: for one and a half times, write *3/2"),
            form("\\*\\*|\\^|(?<!d)%", null, "There are no powers or remainders: the operators are +, -, * and /"),
            form("<>|(?<=\\))!=", null, "There is no sign for unequal: take a test with = from 1, as in 1-((2d6)=7)"),
            form("k[<>=]", null, "Dice are kept by rank, as in 4d6kh3, and counted by face, as in 4d6>3"),
            form(AFTER_DICE + "d?f[<>=\\d]", null, "Failures follow a count, as in 4d10>=8f=1"),
            form(
                    AFTER_DICE + "uo?" + WORD_ENDS,
                    null,
                    "Dice are rerolled by face, with ro or rr, and not for being alike"),
            form("[a-z]{3,} *\\(", null, "The functions are max, min, ceil and floor"));

    private OtherTools() {}

    private static Form form(String pattern, @Nullable String replacement, String advice) {
        return new Form(Pattern.compile(pattern), replacement, advice);
    }

    /** What to add to a refusal at this position, from the full stop before it; nothing if the form is not known. */
    static String advice(String text, int position) {
        int from = Math.max(0, position - REACH);
        String near = Text.plain(text.substring(from, Math.min(text.length(), position + REACH)));
        for (Form form : FORMS) {
            for (Matcher match = form.pattern().matcher(near); match.find() && from + match.start() <= position; ) {
                if (position <= from + match.end()) {
                    return ". " + form.advice() + rewritten(text, from, match, form.replacement());
                }
            }
        }
        return "";
    }

    private static String rewritten(String text, int from, Matcher match, @Nullable String replacement) {
        if (replacement == null) {
            return "";
        }
        StringBuilder replaced = new StringBuilder();
        match.appendReplacement(replaced, replacement);
        return ": write "
                + Text.quote(text.substring(0, from + match.start())
                        + replaced.substring(match.start())
                        + text.substring(from + match.end()));
    }
}
