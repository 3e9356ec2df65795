package io.github.hasard.data;

/**
 * One thing wrong with an input.
 *
 * @param place the file, line and column; empty for a value built in code
 * @param path the keys that lead to the value, such as {@code regions.wales.tax}; empty for the whole input
 * @param cause a sentence that says what is wrong
 */
public record Problem(String place, String path, String cause) {
    @Override
    public String toString() {
        return (place.isEmpty() ? "" : place + ": ") + (path.isEmpty() ? "" : path + ": ") + cause;
    }
}
