package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.Flow;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;
import trece.vm.process.Thinker;

/** Which methods a program becomes and which class each goes in, settled first so that any can call any other. */
final class MethodPlan {
    static final String THINKER = Thinker.class.descriptorString();

    /** A constant takes at least 4 bytes of the estimate, so this keeps a class within the JVM's 65,535 of them. */
    private static final int MAX_CLASS_BYTES = 200_000;

    /** Keeps a class's dispatcher small enough for HotSpot to compile. */
    private static final int MAX_CLASS_METHODS = 500;

    /** Leaves room for resetting a parked record. */
    private static final int MAX_PROLOGUE_BYTES = Outliner.MAX_BYTES - 500;

    private static final int MAX_NAME_LENGTH = 64;

    enum Role {
        /** Makes a process, stores its arguments and runs it: what a call in the source calls. */
        CALL,
        /** The same for a discreet routine that another calls: it may take over a parked record. */
        RECALL,
        /** A routine's body, from a resume point or from its start. */
        RUN,
        /** A part of a body. */
        PART;

        boolean isCall() {
            return this == CALL || this == RECALL;
        }
    }

    /** A method to generate. Its name starts with its routine's, up to a dash; {@code line} is where it starts. */
    record Method(String owner, String name, Role role, Flow flow, List<Op> ops, Survey survey, int line) {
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
    private final Discretion discretion;
    private int classBytes;

    MethodPlan(List<Flow> flows, Variables variables, CodeStyle style) {
        optimises = style == CodeStyle.OPTIMISED;
        discretion = new Discretion(flows, variables);
        classes.add(new ArrayList<>());
        for (Flow flow : flows) {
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
    Method call(Flow caller, int routine) {
        Method call = calls.get(routine);
        return isDiscreet(caller) ? Objects.requireNonNull(byName.get(name(call.flow(), "recall"))) : call;
    }

    boolean isDiscreet(Flow flow) {
        return optimises && discretion.isDiscreet(flow.index());
    }

    Set<Integer> assignedBy(Flow discreet) {
        return discretion.assignedBy(discreet.index());
    }

    Method run(int routine) {
        return runs.get(routine);
    }

    Method part(Flow flow, Op.Part part) {
        return Objects.requireNonNull(byName.get(name(flow, "part" + part.number())));
    }

    @Nullable
    Method named(String name) {
        return byName.get(name);
    }

    /** A prologue that can suspend, or is huge, goes at the start of the body and finds its arguments in the thinker. */
    private void plan(Flow flow) {
        List<Op> entry = flow.prologue();
        List<Op> body = flow.body();
        Survey prologue = new Survey(entry);
        if (prologue.lastPoint() > 0 || prologue.bytes() > MAX_PROLOGUE_BYTES) {
            body = new ArrayList<>(entry);
            body.addAll(flow.body());
            entry = new ArrayList<>();
            for (int i = 0; i < flow.routine().arity(); i++) {
                entry.add(new Op.Keep(i, new Expr.Temp(i)));
            }
        }
        int line = flow.routine().line();
        calls.add(add(flow, Role.CALL, "call", entry, line));
        if (optimises && discretion.canBeParked(flow.index())) {
            add(flow, Role.RECALL, "recall", entry, line);
        }
        runs.add(add(flow, Role.RUN, "run", new Outliner(optimises).fit(body), line));
    }

    private Method add(Flow flow, Role role, String suffix, List<Op> ops, int line) {
        Survey survey = new Survey(ops);
        if (classBytes + survey.bytes() > MAX_CLASS_BYTES || lastClass().size() == MAX_CLASS_METHODS) {
            classes.add(new ArrayList<>());
            classBytes = 0;
        }
        String owner = "trece.cartridge.Code" + classes.size();
        int first = survey.firstLine() > 0 ? survey.firstLine() : line;
        Method method = new Method(owner, name(flow, suffix), role, flow, ops, survey, first);
        classBytes += survey.bytes();
        lastClass().add(method);
        byName.put(method.name(), method);
        for (Op.Part part : survey.parts()) {
            add(flow, Role.PART, "part" + part.number(), part.body(), first);
        }
        return method;
    }

    private List<Method> lastClass() {
        return classes.get(classes.size() - 1);
    }

    private static String name(Flow flow, String suffix) {
        String routine = flow.routine().name();
        return routine.substring(0, Math.min(routine.length(), MAX_NAME_LENGTH)) + "-" + flow.index() + "-" + suffix;
    }
}
