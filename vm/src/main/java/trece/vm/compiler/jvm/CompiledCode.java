package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program as class files. They are independent of any console, and can be linked to many. */
public final class CompiledCode {
    private final MethodPlan plan;
    private final Map<String, GeneratedClass> classes = new LinkedHashMap<>();

    CompiledCode(MethodPlan plan, List<GeneratedClass> classes) {
        this.plan = plan;
        for (GeneratedClass generated : classes) {
            this.classes.put(generated.name, generated);
        }
    }

    public LinkedCode link(LinkResolver resolver) {
        return new LinkedCode(this, resolver);
    }

    /** The class files, for tools that look at the bytecode. */
    public List<byte[]> classFiles() {
        List<byte[]> files = new ArrayList<>();
        for (GeneratedClass generated : classes.values()) {
            files.add(generated.bytes.clone());
        }
        return files;
    }

    /**
     * The current line of each routine on this thread's stack, innermost first. They are read from the JVM's stack
     * frames, so generated code does not track them.
     */
    public List<Integer> linesOnStack() {
        List<Integer> lines = new ArrayList<>();
        MethodPlan.Method inner = null;
        for (StackWalker.StackFrame frame : StackWalker.getInstance().walk(frames -> frames.toList())) {
            MethodPlan.Method method =
                    classes.containsKey(frame.getClassName()) ? plan.named(frame.getMethodName()) : null;
            if (method != null && isInnermostOfItsCall(method, inner)) {
                // The line table holds the low 16 bits. The method's first line supplies the rest.
                lines.add(method.line() + (short) (frame.getLineNumber() - method.line()));
            }
            inner = method;
        }
        return lines;
    }

    /** A CACHED_CALL method calls a CALL method only to pass its own call on. */
    private static boolean isInnermostOfItsCall(MethodPlan.Method method, MethodPlan.@Nullable Method inner) {
        if (inner == null) {
            return true;
        }
        boolean passedOn = method.role() == MethodPlan.Role.CACHED_CALL && inner.role() == MethodPlan.Role.CALL;
        return inner.role().isCall() && !passedOn;
    }

    int routineCount() {
        return plan.routineCount();
    }

    String classOf(int routine) {
        return plan.runMethod(routine).owner();
    }

    @Nullable
    GeneratedClass find(String name) {
        return classes.get(name);
    }
}
