package io.github.hasard.data;

import io.vavr.collection.Array;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Builds a tree from Jackson's tokens, remembering where each value stood. */
final class JsonReader {
    private static final int DEPTH = 64;
    private static final int VALUES = 200_000;
    private static final int DIGITS = 1000;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Otherwise the factory keeps every key that it has ever read.
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            // The limits are this class's own, so that they are refused in our words.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .build();

    private final JsonParser parser;
    private final String text;
    private final String file;
    private final List<Problem> repeats = new ArrayList<>();
    private int values;

    private JsonReader(JsonParser parser, String text, String file) {
        this.text = text;
        this.parser = parser;
        this.file = file;
    }

    static Json parse(String text, String file) {
        if (TextFiles.isTooLarge(text)) {
            throw TextFiles.tooLarge(file);
        }
        String body = text.startsWith("\uFEFF") ? text.substring(1) : text;
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), body)) {
            return new JsonReader(parser, body, file).document();
        }
    }

    private Json document() {
        try {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw new DataException(file, "", "There is no JSON here: the input is empty.");
            }
            Json json = value(first, 1);
            if (parser.nextToken() != null) {
                throw fault(parser.currentTokenLocation(), "There is more after the end of the JSON value.");
            }
            if (!repeats.isEmpty()) {
                throw new DataException(Array.ofAll(repeats));
            }
            return json;
        } catch (UnexpectedEndOfInputException e) {
            throw fault(parser.currentLocation(), "The JSON stops before its end: it was cut short.");
        } catch (JacksonException e) {
            TokenStreamLocation at = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
            throw fault(at, "This is not valid JSON" + near((int) at.getCharOffset()) + " " + advice());
        } catch (NumberFormatException e) {
            throw fault(parser.currentTokenLocation(), "This number is out of range.");
        }
    }

    /** The text on both sides of a fault, within its line. */
    private String near(int offset) {
        int at = Math.max(0, Math.min(offset, text.length()));
        int from = Math.max(at - 20, text.lastIndexOf('\n', at - 1) + 1);
        String shown = text.substring(from, Math.min(at + 20, text.length()))
                .lines()
                .findFirst()
                .orElse("")
                .strip();
        return shown.isEmpty() ? "." : ", near " + Names.quote(shown) + ".";
    }

    private String advice() {
        TokenStreamContext context = parser.streamReadContext();
        return "Keys and texts go in straight double quotes, on one line, with each backslash doubled."
                + (context.inRoot()
                        ? ""
                        : " Look for a missing comma" + (context.inArray() ? " or ]." : ", colon or }."));
    }

    private Json value(JsonToken token, int depth) {
        TokenStreamLocation at = parser.currentTokenLocation();
        if (depth > DEPTH && token.isStructStart()) {
            throw new DataException(place(at).toString(), "", "Nested deeper than the limit of " + DEPTH + " levels.");
        }
        if (++values > VALUES) {
            throw fault(at, "More values than the limit of " + VALUES + ".");
        }
        if (token.isNumeric() && parser.getStringLength() > DIGITS + 4) {
            throw fault(at, "This number is longer than the limit of " + DIGITS + " digits.");
        }
        return new Json(content(token, depth), place(at));
    }

    private @Nullable Object content(JsonToken token, int depth) {
        return switch (token) {
            case START_OBJECT -> members(depth);
            case START_ARRAY -> items(depth);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Json.number(parser.getDecimalValue());
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            case VALUE_NULL -> null;
            default -> parser.getString();
        };
    }

    private Json.Members members(int depth) {
        var members = new LinkedHashMap<String, Json>();
        var seen = new HashSet<String>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (!seen.add(Names.fold(key)) && repeats.size() < Reading.MOST_PROBLEMS) {
                repeats.add(problem(parser.currentTokenLocation(), "The key " + Names.quote(key) + " is repeated."));
            }
            members.put(key, value(parser.nextToken(), depth + 1));
        }
        return new Json.Members(members);
    }

    private Json.Items items(int depth) {
        var items = new ArrayList<Json>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            items.add(value(token, depth + 1));
        }
        return new Json.Items(Array.ofAll(items));
    }

    private Json.Place place(TokenStreamLocation at) {
        return new Json.Place(file, at.getLineNr(), at.getColumnNr());
    }

    private DataException fault(TokenStreamLocation at, String cause) {
        return new DataException(Array.of(problem(at, cause)));
    }

    private Problem problem(TokenStreamLocation at, String cause) {
        return new Problem(place(at).toString(), path(parser.streamReadContext()), cause);
    }

    private static String path(TokenStreamContext context) {
        if (context.inRoot()) {
            return "";
        }
        String parent = path(context.getParent());
        if (context.inArray()) {
            return parent + "[" + context.getCurrentIndex() + "]";
        }
        return context.hasCurrentName() ? Reading.path(parent, context.currentName()) : parent;
    }
}
