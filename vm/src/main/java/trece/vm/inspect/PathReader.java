package trece.vm.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.vm.compiler.source.NearName;
import trece.vm.compiler.syntax.Names;

/** Follows a path like {@code enemies[3].route[0, 2]} to its value. */
final class PathReader {
    private final boolean caseSensitive;

    PathReader(boolean caseSensitive) {
        this.caseSensitive = caseSensitive;
    }

    /** {@code kind} says in a message what the first name should have been. */
    Value follow(String path, List<Value> roots, String kind) {
        String[] parts = path.split("\\.", -1);
        View view = part(parts[0], roots, "there is no " + kind);
        for (int i = 1; i < parts.length; i++) {
            view = part(parts[i], view.fields(), parts[i - 1].strip() + " has no field");
        }
        return view;
    }

    private View part(String part, List<Value> candidates, String missing) {
        Matcher indexed = Pattern.compile("([^\\[]*)\\[(.*)]\\s*").matcher(part);
        if (!indexed.matches()) {
            return named(part.strip(), candidates, missing);
        }
        return element(
                named(indexed.group(1).strip(), candidates, missing),
                indexed.group(2).split(",", -1));
    }

    private View named(String name, List<Value> candidates, String missing) {
        String key = Names.key(name, caseSensitive);
        List<String> known = new ArrayList<>();
        for (Value candidate : candidates) {
            if (Names.key(candidate.name(), caseSensitive).equals(key)) {
                return (View) candidate;
            }
            known.add(candidate.name());
        }
        String help = NearName.suggest(name, known, "");
        throw new IllegalArgumentException(missing + " named " + name + (help.isEmpty() ? "" : "; " + help));
    }

    private static View element(View table, String[] indexes) {
        List<Integer> bounds = table.shape().bounds();
        boolean valid = table.isTable() && indexes.length == bounds.size();
        int number = 0;
        for (int i = indexes.length - 1; valid && i >= 0; i--) {
            int index = number(indexes[i]);
            valid = index >= 0 && index <= bounds.get(i);
            number = number * (bounds.get(i) + 1) + index;
        }
        if (!valid) {
            throw new IllegalArgumentException(
                    table.name() + " is " + table.type() + ", and has no element [" + String.join(",", indexes) + "]");
        }
        return table.element(number);
    }

    /** Reads a number in decimal, or in hexadecimal after {@code 0x}. */
    static int number(String text) {
        String digits = text.strip();
        try {
            return digits.regionMatches(true, 0, "0x", 0, 2)
                    ? Integer.parseUnsignedInt(digits.substring(2), 16)
                    : Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("'" + digits + "' is not a number that fits an INT", e);
        }
    }
}
