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

/** Lists processes with each one's sons under it. */
final class ProcessTreeRows {
    private ProcessTreeRows() {}

    record Member(ProcessInfo process, int depth) {
        int id() {
            return process.id();
        }
    }

    /** A program may assign {@code father} anything, so each process is listed once, even if they form a ring. */
    static List<Member> of(List<ProcessInfo> processes) {
        Map<Integer, List<ProcessInfo>> sons = processes.stream().collect(Collectors.groupingBy(ProcessInfo::father));
        Set<Integer> unlisted = processes.stream().map(ProcessInfo::id).collect(Collectors.toCollection(HashSet::new));
        List<ProcessInfo> founders = new ArrayList<>(processes.stream()
                .filter(process -> !unlisted.contains(process.father()))
                .toList());
        founders.addAll(processes);
        List<Member> members = new ArrayList<>();
        Deque<Member> waiting = new ArrayDeque<>();
        founders.forEach(founder -> waiting.add(new Member(founder, 0)));
        while (!waiting.isEmpty()) {
            Member member = waiting.pop();
            if (unlisted.remove(member.id())) {
                members.add(member);
                List<ProcessInfo> own = sons.getOrDefault(member.id(), List.of());
                for (int i = own.size() - 1; i >= 0; i--) {
                    waiting.push(new Member(own.get(i), member.depth() + 1));
                }
            }
        }
        return members;
    }
}
