package trece.app.window.debug;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import trece.vm.inspect.ProcessInfo;

/** Flattens the process tree into indented rows, depth first. */
final class ProcessTreeRows {
    private ProcessTreeRows() {}

    record Row(ProcessInfo process, int depth) {
        int id() {
            return process.id();
        }
    }

    /** Lists each process exactly once, even if the program has made the {@code father} links form a cycle. */
    static List<Row> of(List<ProcessInfo> processes) {
        Map<Integer, List<ProcessInfo>> sons = processes.stream().collect(Collectors.groupingBy(ProcessInfo::father));
        Set<Integer> unlisted = processes.stream().map(ProcessInfo::id).collect(Collectors.toCollection(HashSet::new));
        List<ProcessInfo> roots = new ArrayList<>(processes.stream()
                .filter(process -> !unlisted.contains(process.father()))
                .toList());
        roots.addAll(processes);
        List<Row> rows = new ArrayList<>();
        Deque<Row> stack = new ArrayDeque<>();
        roots.forEach(root -> stack.add(new Row(root, 0)));
        while (!stack.isEmpty()) {
            Row row = stack.pop();
            if (unlisted.remove(row.id())) {
                rows.add(row);
                List<ProcessInfo> children = sons.getOrDefault(row.id(), List.of());
                for (int i = children.size() - 1; i >= 0; i--) {
                    stack.push(new Row(children.get(i), row.depth() + 1));
                }
            }
        }
        return rows;
    }
}
