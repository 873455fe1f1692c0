package trece.vm.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.source.Suggestions;
import trece.vm.compiler.syntax.Identifiers;

/** Follows a path like {@code enemies[3].route[0, 2]} to its value, through pointers and ids as a program would. */
final class VariablePathReader {
    private final boolean caseSensitive;

    /** The variables of the process with a given id; empty if there is no such process. */
    private final IntFunction<List<Value>> variablesOf;

    VariablePathReader(boolean caseSensitive, IntFunction<List<Value>> variablesOf) {
        this.caseSensitive = caseSensitive;
        this.variablesOf = variablesOf;
    }

    /** {@code kind} names what the roots are, such as "global", for error messages. */
    Value follow(String path, List<Value> roots, String kind) {
        String[] parts = path.split("\\.", -1);
        MemoryBackedValue view = part(parts[0], roots, "there is no " + kind);
        for (int i = 1; i < parts.length; i++) {
            view = part(parts[i], members(view), parts[i - 1].strip() + " has no field");
        }
        return view;
    }

    /** A field of a struct, or a variable of the process whose id is {@code owner}. */
    MemoryBackedValue member(Value owner, String name) {
        List<Value> members = owner instanceof MemoryBackedValue view ? members(view) : variablesOf.apply(owner.get());
        if (members.isEmpty()) {
            throw new IllegalArgumentException(owner.text() + " is not the id of a process");
        }
        return named(name, members, "there is no field or variable");
    }

    private List<Value> members(MemoryBackedValue owner) {
        DataType type = owner.dataType();
        if (type.kind() == DataType.Kind.STRUCT) {
            return (type.pointer() ? owner.target(0) : owner).fields();
        }
        return variablesOf.apply(owner.get());
    }

    private MemoryBackedValue part(String part, List<Value> candidates, String missing) {
        Matcher indexed = Pattern.compile("([^\\[]*)\\[(.*)]\\s*").matcher(part);
        if (!indexed.matches()) {
            return named(part.strip(), candidates, missing);
        }
        return element(
                named(indexed.group(1).strip(), candidates, missing),
                Stream.of(indexed.group(2).split(",", -1))
                        .map(VariablePathReader::number)
                        .toList());
    }

    MemoryBackedValue named(String name, List<Value> candidates, String missing) {
        String key = Identifiers.key(name, caseSensitive);
        List<String> known = new ArrayList<>();
        for (Value candidate : candidates) {
            if (Identifiers.key(candidate.name(), caseSensitive).equals(key)) {
                return (MemoryBackedValue) candidate;
            }
            known.add(candidate.name());
        }
        String help = Suggestions.suggest(name, known, "");
        throw new IllegalArgumentException(missing + " named " + name + (help.isEmpty() ? "" : "; " + help));
    }

    static MemoryBackedValue element(MemoryBackedValue table, List<Integer> indexes) {
        List<Integer> bounds = table.dataType().bounds();
        boolean pointer = table.dataType().pointer();
        if (pointer && bounds.isEmpty() && indexes.size() == 1) {
            return table.target(indexes.get(0));
        }
        boolean valid = indexes.size() == bounds.size();
        int number = 0;
        for (int i = indexes.size() - 1; valid && i >= 0; i--) {
            int index = indexes.get(i);
            valid = index >= 0 && index <= bounds.get(i);
            number = number * (bounds.get(i) + 1) + index;
        }
        if (!valid) {
            throw new IllegalArgumentException(
                    table.name() + " is " + table.type() + ", and has no element " + indexes);
        }
        return pointer ? table.target(number) : table.element(number);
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
