package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.flow.StateMachine;
import trece.vm.compiler.ir.Expr;
import trece.vm.core.process.ThinkerSlot;

/**
 * Decides which methods a program compiles to, and which class holds each. This precedes code generation, so that any
 * method can call any other.
 */
final class MethodPlan {
    static final String THINKER = ThinkerSlot.class.descriptorString();

    /** Each constant adds at least 4 bytes to the estimate, so a class stays within the JVM's 65,535 constants. */
    private static final int MAX_CLASS_BYTES = 200_000;

    /** Keeps a class's dispatcher small enough for HotSpot to compile. */
    private static final int MAX_CLASS_METHODS = 500;

    /** Leaves room for the code that enters and leaves a call, and resets a cached record. */
    static final int MAX_CALL_BYTES = MethodSplitter.MAX_BYTES - 500;

    private static final int MAX_NAME_LENGTH = 64;

    enum Role {
        /** Creates a process, stores its arguments and runs it. A call in the source compiles to a call of this. */
        CALL,
        /** CALL and RUN in one method, for a call between two non-escaping routines. It also takes the caller's slot, may reuse a cached record, and shares the parts of RUN. */
        CACHED_CALL,
        /** A routine's body, from a resume point or from its start. */
        RUN,
        /** A part of a body that {@link MethodSplitter} has outlined. */
        PART;

        boolean isCall() {
            return this == CALL || this == CACHED_CALL;
        }
    }

    /** A method to generate. Its name is its routine's name, a dash and a suffix; {@code line} is its first line. */
    record Method(
            String owner, String name, Role role, StateMachine machine, List<Op> ops, OpSummary summary, int line) {
        /** The number of int parameters: a call's arguments, or else one, the resume point. */
        int parameters() {
            return role.isCall() ? machine.routine().arity() : 1;
        }

        String descriptor() {
            return "(" + "I".repeat(parameters()) + (role == Role.CALL ? "" : THINKER) + ")I";
        }
    }

    private final List<List<Method>> classes = new ArrayList<>();
    private final Map<String, Method> byName = new HashMap<>();
    private final List<Method> calls = new ArrayList<>();
    private final List<Method> runs = new ArrayList<>();
    private final boolean optimises;
    private final RecordEscapeAnalysis escapes;
    private int classBytes;

    MethodPlan(List<StateMachine> machines, StaticAddresses addresses, CodegenMode mode) {
        optimises = mode == CodegenMode.OPTIMISED;
        escapes = new RecordEscapeAnalysis(machines, addresses);
        classes.add(new ArrayList<>());
        for (StateMachine machine : machines) {
            plan(machine);
        }
    }

    List<List<Method>> classes() {
        return classes;
    }

    int routineCount() {
        return runs.size();
    }

    /** The method by which one routine calls another. */
    Method callMethod(StateMachine caller, int routine) {
        Method call = calls.get(routine);
        return isNonEscaping(caller) ? Objects.requireNonNull(byName.get(name(call.machine(), "cachedCall"))) : call;
    }

    Method ordinaryCallMethod(int routine) {
        return calls.get(routine);
    }

    boolean isNonEscaping(StateMachine machine) {
        return optimises && escapes.isNonEscaping(machine.index());
    }

    Set<Integer> assignedBy(StateMachine machine) {
        return escapes.assignedBy(machine.index());
    }

    Method runMethod(int routine) {
        return runs.get(routine);
    }

    Method partMethod(StateMachine machine, Op.Outlined part) {
        return Objects.requireNonNull(byName.get(name(machine, "part" + part.number())));
    }

    @Nullable
    Method named(String name) {
        return byName.get(name);
    }

    /**
     * A prologue that can suspend or is too large moves to the start of the body, and reads its arguments from the
     * thinker slot's temporaries.
     */
    private void plan(StateMachine machine) {
        List<Op> entry = machine.prologue();
        List<Op> body = machine.body();
        OpSummary prologue = new OpSummary(entry);
        if (prologue.lastPoint() > 0 || prologue.bytes() > MAX_CALL_BYTES) {
            body = new ArrayList<>(entry);
            body.addAll(machine.body());
            entry = new ArrayList<>();
            for (int i = 0; i < machine.routine().arity(); i++) {
                entry.add(new Op.Spill(i, new Expr.Temp(i)));
            }
        }
        int line = machine.routine().line();
        calls.add(add(machine, Role.CALL, "call", entry, line));
        List<Op> fitted = new MethodSplitter(optimises).fit(body);
        runs.add(add(machine, Role.RUN, "run", fitted, line));
        if (optimises && escapes.isCacheable(machine.index())) {
            List<Op> whole = new ArrayList<>(entry);
            whole.addAll(fitted);
            add(machine, Role.CACHED_CALL, "cachedCall", whole, line);
        }
    }

    private Method add(StateMachine machine, Role role, String suffix, List<Op> ops, int line) {
        OpSummary summary = new OpSummary(ops);
        if (classBytes + summary.bytes() > MAX_CLASS_BYTES || lastClass().size() == MAX_CLASS_METHODS) {
            classes.add(new ArrayList<>());
            classBytes = 0;
        }
        String owner = "trece.cartridge.Code" + classes.size();
        int first = summary.firstLine() > 0 && !role.isCall() ? summary.firstLine() : line;
        Method method = new Method(owner, name(machine, suffix), role, machine, ops, summary, first);
        classBytes += summary.bytes();
        lastClass().add(method);
        byName.put(method.name(), method);
        if (role != Role.CACHED_CALL) {
            for (Op.Outlined part : summary.parts()) {
                add(machine, Role.PART, "part" + part.number(), part.body(), first);
            }
        }
        return method;
    }

    private List<Method> lastClass() {
        return classes.get(classes.size() - 1);
    }

    private static String name(StateMachine machine, String suffix) {
        String routine = machine.routine().name();
        return routine.substring(0, Math.min(routine.length(), MAX_NAME_LENGTH)) + "-" + machine.index() + "-" + suffix;
    }
}
