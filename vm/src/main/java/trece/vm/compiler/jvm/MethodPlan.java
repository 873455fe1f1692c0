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

/** Which methods a program becomes and which class each goes in, settled first so that any can call any other. */
final class MethodPlan {
    static final String THINKER = ThinkerSlot.class.descriptorString();

    /** A constant takes at least 4 bytes of the estimate, so this keeps a class within the JVM's 65,535 of them. */
    private static final int MAX_CLASS_BYTES = 200_000;

    /** Keeps a class's dispatcher small enough for HotSpot to compile. */
    private static final int MAX_CLASS_METHODS = 500;

    /** Leaves room for resetting a parked record. */
    private static final int MAX_PROLOGUE_BYTES = MethodSplitter.MAX_BYTES - 500;

    private static final int MAX_NAME_LENGTH = 64;

    enum Role {
        /** Makes a process, stores its arguments and runs it: what a call in the source calls. */
        CALL,
        /** The same for a discreet routine that another calls: it may take over a parked record. */
        CACHED_CALL,
        /** A routine's body, from a resume point or from its start. */
        RUN,
        /** A part of a body. */
        PART;

        boolean isCall() {
            return this == CALL || this == CACHED_CALL;
        }
    }

    /** A method to generate. Its name starts with its routine's, up to a dash; {@code line} is where it starts. */
    record Method(String owner, String name, Role role, StateMachine flow, List<Op> ops, OpSummary summary, int line) {
        /** How many int parameters come first: a call's arguments, or else the resume point before the thinker. */
        int parameters() {
            return role.isCall() ? flow.routine().arity() : 1;
        }

        String descriptor() {
            return "(" + "I".repeat(parameters()) + (role.isCall() ? "" : THINKER) + ")I";
        }
    }

    private final List<List<Method>> classes = new ArrayList<>();
    private final Map<String, Method> byName = new HashMap<>();
    private final List<Method> calls = new ArrayList<>();
    private final List<Method> runs = new ArrayList<>();
    private final boolean optimises;
    private final RecordEscapeAnalysis escapes;
    private int classBytes;

    MethodPlan(List<StateMachine> flows, StaticAddresses variables, CodegenMode style) {
        optimises = style == CodegenMode.OPTIMISED;
        escapes = new RecordEscapeAnalysis(flows, variables);
        classes.add(new ArrayList<>());
        for (StateMachine flow : flows) {
            plan(flow);
        }
    }

    List<List<Method>> classes() {
        return classes;
    }

    int routineCount() {
        return runs.size();
    }

    /** The method by which one routine calls another. */
    Method call(StateMachine caller, int routine) {
        Method call = calls.get(routine);
        return isDiscreet(caller) ? Objects.requireNonNull(byName.get(name(call.flow(), "recall"))) : call;
    }

    boolean isDiscreet(StateMachine flow) {
        return optimises && escapes.isDiscreet(flow.index());
    }

    Set<Integer> assignedBy(StateMachine discreet) {
        return escapes.assignedBy(discreet.index());
    }

    Method run(int routine) {
        return runs.get(routine);
    }

    Method part(StateMachine flow, Op.Outlined part) {
        return Objects.requireNonNull(byName.get(name(flow, "part" + part.number())));
    }

    @Nullable
    Method named(String name) {
        return byName.get(name);
    }

    /** A prologue that can suspend, or is huge, goes at the start of the body and finds its arguments in the thinker. */
    private void plan(StateMachine flow) {
        List<Op> entry = flow.prologue();
        List<Op> body = flow.body();
        OpSummary prologue = new OpSummary(entry);
        if (prologue.lastPoint() > 0 || prologue.bytes() > MAX_PROLOGUE_BYTES) {
            body = new ArrayList<>(entry);
            body.addAll(flow.body());
            entry = new ArrayList<>();
            for (int i = 0; i < flow.routine().arity(); i++) {
                entry.add(new Op.Spill(i, new Expr.Temp(i)));
            }
        }
        int line = flow.routine().line();
        calls.add(add(flow, Role.CALL, "call", entry, line));
        if (optimises && escapes.canBeParked(flow.index())) {
            add(flow, Role.CACHED_CALL, "recall", entry, line);
        }
        runs.add(add(flow, Role.RUN, "run", new MethodSplitter(optimises).fit(body), line));
    }

    private Method add(StateMachine flow, Role role, String suffix, List<Op> ops, int line) {
        OpSummary summary = new OpSummary(ops);
        if (classBytes + summary.bytes() > MAX_CLASS_BYTES || lastClass().size() == MAX_CLASS_METHODS) {
            classes.add(new ArrayList<>());
            classBytes = 0;
        }
        String owner = "trece.cartridge.Code" + classes.size();
        int first = summary.firstLine() > 0 ? summary.firstLine() : line;
        Method method = new Method(owner, name(flow, suffix), role, flow, ops, summary, first);
        classBytes += summary.bytes();
        lastClass().add(method);
        byName.put(method.name(), method);
        for (Op.Outlined part : summary.parts()) {
            add(flow, Role.PART, "part" + part.number(), part.body(), first);
        }
        return method;
    }

    private List<Method> lastClass() {
        return classes.get(classes.size() - 1);
    }

    private static String name(StateMachine flow, String suffix) {
        String routine = flow.routine().name();
        return routine.substring(0, Math.min(routine.length(), MAX_NAME_LENGTH)) + "-" + flow.index() + "-" + suffix;
    }
}
