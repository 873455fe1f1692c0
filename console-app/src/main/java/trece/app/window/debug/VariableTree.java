package trece.app.window.debug;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import trece.vm.inspect.Value;

/** Flattens variables into rows, including the members of the tables and structs that are unfolded. */
final class VariableTree {
    /** The most rows that one level unfolds into. A longer table is split into ranges. */
    private static final int PAGE = 100;

    private static final int PREVIEW_ELEMENTS = 8;

    private final Set<String> unfolded;
    private final List<VariableRow> rows = new ArrayList<>();
    private final Map<String, Value> variables = new HashMap<>();

    /** The program's own variables come first, then those that every program has. */
    VariableTree(List<Value> values, Set<String> unfolded) {
        this.unfolded = unfolded;
        values.stream().filter(value -> !value.isPredefined()).forEach(value -> add("", 0, value));
        List<Value> predefined =
                new ArrayList<>(values.stream().filter(Value::isPredefined).toList());
        // Lists x, y and graph first: the reserved fields precede them in memory but are rarely of interest.
        Collections.rotate(
                predefined,
                -Math.max(0, predefined.stream().map(Value::name).toList().indexOf("x")));
        predefined.forEach(value -> add("", 0, value));
    }

    List<VariableRow> rows() {
        return rows;
    }

    Optional<Value> variableAt(String path) {
        return Optional.ofNullable(variables.get(path));
    }

    private void add(String parent, int depth, Value value) {
        String path = parent + "/" + value.name();
        if (value.childCount() == 0) {
            variables.put(path, value);
            rows.add(new VariableRow(path, depth, value.name(), value.type(), value.text(), VariableRow.Kind.VARIABLE));
        } else {
            addGroup(path, depth, value.name(), value.type(), value.children());
        }
    }

    private void addGroup(String path, int depth, String name, String type, List<Value> members) {
        boolean open = unfolded.contains(path);
        rows.add(new VariableRow(
                path, depth, name, type, preview(members), open ? VariableRow.Kind.UNFOLDED : VariableRow.Kind.FOLDED));
        if (!open) {
            return;
        }
        int span = 1;
        while ((long) span * PAGE < members.size()) {
            span *= PAGE;
        }
        for (int from = 0; from < members.size(); from += span) {
            List<Value> range = members.subList(from, Math.min(from + span, members.size()));
            if (range.size() == 1) {
                add(path, depth + 1, range.get(0));
            } else {
                String ends =
                        range.get(0).name() + "…" + range.get(range.size() - 1).name();
                addGroup(path + "/" + ends, depth + 1, ends, "", range);
            }
        }
    }

    static String preview(List<Value> members) {
        return members.subList(0, Math.min(members.size(), PREVIEW_ELEMENTS)).stream()
                .map(member -> member.childCount() == 0 ? member.text() : "{…}")
                .collect(Collectors.joining(", ", "", members.size() > PREVIEW_ELEMENTS ? ", …" : ""));
    }
}
