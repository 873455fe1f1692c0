package trece.vm.compiler.jvm;

import static trece.vm.compiler.jvm.MethodPlan.THINKER;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import javassist.bytecode.Opcode;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.flow.StateMachine;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.core.process.CallProtocol;
import trece.vm.core.process.CallRecordPool;
import trece.vm.core.process.CallStack;
import trece.vm.core.process.ProcessType;
import trece.vm.core.process.SlotReusedException;
import trece.vm.core.process.ThinkerSlot;

/**
 * Generates the compiled code's side of the {@link CallProtocol}. Each routine has two methods:
 *
 * <ul>
 *   <li>Its CALL method takes the arguments. It calls {@code enter} to create the process, stores the arguments, calls
 *       the RUN method with resume point 0, and passes the outcome to {@code leave}, which returns the value of the
 *       call.
 *   <li>Its RUN method takes a resume point and the thinker slot, jumps to that point, and returns a {@code
 *       RoutineOutcome}. The scheduler calls it directly to resume the process.
 * </ul>
 *
 * <p>A non-escaping routine that another one calls has a third. Its CACHED_CALL method does the work of both through
 * {@code CallRecordPool}, so that such a call is one JVM call.
 *
 * <p>FRAME compiles to {@code return calls.frame(thinker, point)}, followed by the point's label. After a call that may
 * suspend, the code asks {@code isUnwinding}; if so it records its own point with {@code suspendInCall} and returns,
 * and so does each caller in turn. At that point's label, {@code resumeCall} continues the callee or fetches its
 * result.
 *
 * <p>A resume point inside an outlined part is reached in steps: the RUN method jumps to its call of the part, and
 * passes the point on. Points are numbered in source order, so one comparison for each part finds it.
 */
final class ProcessEmitter {
    /** The parameter that holds the resume point. */
    private static final int POINT = 0;

    private final MethodContext context;
    private final Assembler code;
    private final ExprEmitter expressions;
    private final int routine;

    /** The label of each resume point of this method. The call of a part is keyed by the part's last point. */
    private final TreeMap<Integer, Label> entries = new TreeMap<>();

    ProcessEmitter(MethodContext context, ExprEmitter expressions) {
        this.context = context;
        this.expressions = expressions;
        code = context.code;
        routine = context.method.machine().index();
    }

    /** Starts a CALL method. */
    void enter() {
        context.push(RuntimeRef.CALLS);
        code.addIconst(routine);
        context.call(RuntimeRef.CALLS, "enter", "(I)" + THINKER);
        code.addAstore(code.thinker());
        loadId();
    }

    /** Ends a CALL method. */
    void runAndLeave() {
        Method run = context.plan.runMethod(routine);
        int start = code.currentPc();
        context.push(RuntimeRef.CALLS);
        code.addIconst(0);
        context.pushThinker();
        code.callStatic(run.owner(), run.name(), run.descriptor());
        int end = code.currentPc();
        context.pushThinker();
        code.addIconst(routine);
        context.call(RuntimeRef.CALLS, "leave", "(I" + THINKER + "I)I");
        code.returnInt();

        code.beginHandler(start, end, SlotReusedException.class);
        context.push(RuntimeRef.CALLS);
        context.pushThinker();
        context.call(RuntimeRef.CALLS, "leaveReused", "(" + THINKER + ")I");
        code.returnInt();
    }

    /** Starts a CACHED_CALL method. Its thinker parameter arrives as the caller's slot, and becomes the callee's. */
    void enterCached() {
        StateMachine machine = context.method.machine();
        callOrdinarilyIfWatched();
        context.push(RuntimeRef.WATCHDOG);
        code.addIconst(ProcessType.callFuel(machine.initialisedCells()));
        context.call(RuntimeRef.WATCHDOG, "charge", "(I)V");
        context.pushThinker();
        code.addIconst(routine);
        callRecordCache("enter", THINKER + "I", THINKER);
        code.addAstore(code.thinker());
        loadId();
        for (int offset : context.plan.assignedBy(machine)) {
            code.addIconst(machine.initialValue(offset));
            code.addIstore(context.value);
            context.storeVariable(~offset);
        }
    }

    /** Ends the body with the outcome on the stack. A CACHED_CALL method leaves the call too. */
    void returnOutcome() {
        if (isCachedCall()) {
            context.pushThinker();
            callRecordCache("leave", "I" + THINKER, "I");
        }
        code.returnInt();
    }

    /** Modules that watch processes must see every creation and removal. */
    private void callOrdinarilyIfWatched() {
        Label unwatched = new Label();
        jumpUnless("isWatched", unwatched);
        for (int i = 0; i < context.method.parameters(); i++) {
            code.addIload(i);
        }
        Method call = context.plan.ordinaryCallMethod(routine);
        code.callStatic(call.owner(), call.name(), call.descriptor());
        code.returnInt();
        code.bind(unwatched);
    }

    private void callRecordCache(String name, String parameters, String result) {
        context.push(RuntimeRef.CALL_STACK);
        context.push(RuntimeRef.RECORD_POOL);
        String constants = CallStack.class.descriptorString() + CallRecordPool.class.descriptorString();
        code.callStatic(CallRecordPool.class.getName(), name, "(" + parameters + constants + ")" + result);
    }

    /** Starts a RUN or PART method: jumps to the resume point, or to the first op if that is 0. */
    void resume() {
        loadId();
        context.loadRegisters();
        OpSummary summary = context.method.summary();
        if (summary.lastPoint() == 0) {
            return;
        }
        Label start = new Label();
        Label inPart = new Label();
        List<Integer> points = new ArrayList<>(List.of(0));
        List<Label> targets = new ArrayList<>(List.of(start));
        for (int point : summary.ownPoints()) {
            points.add(point);
            targets.add(newEntry(point));
        }
        code.addIload(POINT);
        code.lookupSwitch(points, targets, inPart);
        code.bind(inPart);
        for (Op.Outlined part : summary.parts()) {
            int last = context.plan
                    .partMethod(context.method.machine(), part)
                    .summary()
                    .lastPoint();
            if (last > 0) {
                code.addIload(POINT);
                code.addIconst(last);
                code.jump(Opcode.IF_ICMPLE, newEntry(last));
            }
        }
        code.bind(start);
    }

    /** Calls a part from its start, or with this method's resume point if that lies in it, and pushes its outcome. */
    void callPart(Method part) {
        code.addIconst(0);
        if (part.summary().lastPoint() > 0) {
            code.addIstore(POINT);
            placeEntry(part.summary().lastPoint());
            code.addIload(POINT);
        }
        context.pushThinker();
        code.callStatic(part.owner(), part.name(), part.descriptor());
    }

    void spill(int temp, Expr value) {
        context.pushThinker();
        code.addIconst(temp);
        expressions.push(value);
        code.call(ThinkerSlot.class, "spill", "(II)V");
    }

    /** Emits CLONE. The copy resumes at the code that follows; the original jumps to the returned label. */
    Label fork(int point) {
        Label original = new Label();
        context.push(RuntimeRef.CALLS);
        context.pushThinker();
        code.addIconst(routine);
        code.addIconst(point);
        context.call(RuntimeRef.CALLS, "fork", "(" + THINKER + "II)V");
        code.jump(Opcode.GOTO, original);
        placeEntry(point);
        return original;
    }

    void emit(Op op) {
        if (op instanceof Op.Frame suspension) {
            frame(suspension);
        } else if (op instanceof Op.Await await) {
            await(await);
        } else if (op instanceof Op.Poll poll) {
            poll(poll.point());
        } else {
            endPrologue((Op.EndPrologue) op);
        }
    }

    private void frame(Op.Frame suspension) {
        context.push(RuntimeRef.CALLS);
        if (suspension.percent() != null) {
            expressions.push(suspension.percent());
        }
        callWithThinker("frame", (suspension.percent() != null ? "(I" : "(") + THINKER + "I)I", suspension.point());
        code.returnInt();
        placeEntry(suspension.point());
    }

    private void await(Op.Await await) {
        Label returned = new Label();
        Label done = new Label();
        expressions.push(await.call());
        code.addIstore(context.value);
        code.jump(Opcode.GOTO, returned);

        placeEntry(await.point());
        context.push(RuntimeRef.CALLS);
        context.pushThinker();
        context.call(RuntimeRef.CALLS, "resumeCall", "(" + THINKER + ")I");
        code.addIstore(context.value);

        code.bind(returned);
        jumpUnless("isUnwinding", done);
        context.push(RuntimeRef.CALLS);
        code.addIload(context.value);
        callWithThinker("suspendInCall", "(I" + THINKER + "I)I", await.point());
        code.returnInt();

        code.bind(done);
        context.pushThinker();
        code.addIconst(await.temp());
        code.addIload(context.value);
        code.call(ThinkerSlot.class, "spill", "(II)V");
    }

    private void poll(int point) {
        jumpUnless("pollsTooOften", entry(point));
        context.push(RuntimeRef.CALLS);
        callWithThinker("awaitInput", "(" + THINKER + "I)I", point);
        code.returnInt();
        placeEntry(point);
    }

    private void endPrologue(Op.EndPrologue end) {
        if (end.mayOverrunPrivates()) {
            context.push(RuntimeRef.CALLS);
            callWithThinker("resetPrivates", "(" + THINKER + "I)V", routine);
        }
        if (!isCachedCall()) {
            context.push(RuntimeRef.CALLS);
            context.pushThinker();
            context.call(RuntimeRef.CALLS, "begin", "(" + THINKER + ")V");
        }
        expressions.releaseArguments();
    }

    private boolean isCachedCall() {
        return context.method.role() == MethodPlan.Role.CACHED_CALL;
    }

    private void loadId() {
        context.pushThinker();
        code.call(ThinkerSlot.class, "id", "()I");
        code.addIstore(context.id);
    }

    private void jumpUnless(String question, Label target) {
        context.push(RuntimeRef.CALLS);
        context.call(RuntimeRef.CALLS, question, "()Z");
        code.jump(Opcode.IFEQ, target);
    }

    /** Calls a method of {@link CallProtocol} whose last two arguments are the thinker and a number. */
    private void callWithThinker(String name, String descriptor, int number) {
        context.pushThinker();
        code.addIconst(number);
        context.call(RuntimeRef.CALLS, name, descriptor);
    }

    private Label newEntry(int point) {
        Label label = new Label();
        entries.put(point, label);
        return label;
    }

    private Label entry(int point) {
        return Objects.requireNonNull(entries.get(point));
    }

    private void placeEntry(int point) {
        code.bind(entry(point));
    }
}
