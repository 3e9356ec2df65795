package io.github.hasard.docs;

import io.vavr.control.Option;

/**
 * A fenced block of a page.
 *
 * @param line the page's line on which the code starts
 * @param file the name after the language, under which the page's commands find this block
 * @param output the {@code text} block straight after it: what the page says that it prints
 */
record Snippet(String page, int line, String language, Option<String> file, String code, Option<String> output) {
    @Override
    public String toString() {
        return page + ":" + line;
    }
}
