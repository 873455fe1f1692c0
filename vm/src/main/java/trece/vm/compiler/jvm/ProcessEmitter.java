package trece.vm.compiler.jvm;

import static trece.vm.compiler.jvm.MethodPlan.THINKER;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import javassist.bytecode.Opcode;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.process.Calls;
import trece.vm.process.Displaced;
import trece.vm.process.Thinker;

/** Generates a method's side of the protocol in {@link Calls}: starting, suspending and resuming. */
final class ProcessEmitter {
    /** The parameter that holds the resume point. */
    private static final int POINT = 0;

    private final Frame frame;
    private final Assembler code;
    private final ExprEmitter expressions;
    private final int routine;

    /** Where to resume at each of this method's points; for a part, filed under its last point. */
    private final TreeMap<Integer, Label> entries = new TreeMap<>();

    ProcessEmitter(Frame frame, ExprEmitter expressions) {
        this.frame = frame;
        this.expressions = expressions;
        code = frame.code;
        routine = frame.method.flow().index();
    }

    /** Starts a CALL or RECALL method. */
    void enter() {
        frame.push(doorkeeper());
        code.addIconst(routine);
        frame.call(doorkeeper(), "enter", "(I)" + THINKER);
        code.addAstore(code.thinker());
        loadId();
        if (doorkeeper() == Fixture.PARKING) {
            for (int offset : frame.plan.assignedBy(frame.method.flow())) {
                code.addIconst(frame.method.flow().initialValue(offset));
                code.addIstore(frame.value);
                frame.storeVariable(~offset);
            }
        }
    }

    /** Ends a CALL or RECALL method. */
    void runAndLeave() {
        Method run = frame.plan.run(routine);
        int start = code.currentPc();
        frame.push(doorkeeper());
        code.addIconst(0);
        frame.pushThinker();
        code.callStatic(run.owner(), run.name(), run.descriptor());
        int end = code.currentPc();
        frame.pushThinker();
        code.addIconst(routine);
        frame.call(doorkeeper(), "leave", "(I" + THINKER + "I)I");
        code.returnInt();

        code.beginHandler(start, end, Displaced.class);
        frame.push(Fixture.CALLS);
        frame.pushThinker();
        frame.call(Fixture.CALLS, "abandon", "(" + THINKER + ")I");
        code.returnInt();
    }

    /** Starts a RUN or PART method: goes to the resume point, or on to the first op if that is 0. */
    void resume() {
        loadId();
        frame.loadRegisters();
        Survey survey = frame.method.survey();
        if (survey.lastPoint() == 0) {
            return;
        }
        Label start = new Label();
        Label inPart = new Label();
        List<Integer> points = new ArrayList<>(List.of(0));
        List<Label> targets = new ArrayList<>(List.of(start));
        for (int point : survey.ownPoints()) {
            points.add(point);
            targets.add(newEntry(point));
        }
        code.addIload(POINT);
        code.select(points, targets, inPart);
        code.place(inPart);
        for (Op.Part part : survey.parts()) {
            int last = frame.plan.part(frame.method.flow(), part).survey().lastPoint();
            if (last > 0) {
                code.addIload(POINT);
                code.addIconst(last);
                code.jump(Opcode.IF_ICMPLE, newEntry(last));
            }
        }
        code.place(start);
    }

    /** Calls a part from its start, or with this method's resume point if that lies in it, and pushes its outcome. */
    void callPart(Method part) {
        code.addIconst(0);
        if (part.survey().lastPoint() > 0) {
            code.addIstore(POINT);
            placeEntry(part.survey().lastPoint());
            code.addIload(POINT);
        }
        frame.pushThinker();
        code.callStatic(part.owner(), part.name(), part.descriptor());
    }

    void keep(int temp, Expr value) {
        frame.pushThinker();
        code.addIconst(temp);
        expressions.push(value);
        code.call(Thinker.class, "keep", "(II)V");
    }

    /** Makes a copy that resumes at the code which follows, and returns the label that the original jumps to. */
    Label fork(int point) {
        Label original = new Label();
        frame.push(Fixture.CALLS);
        frame.pushThinker();
        code.addIconst(routine);
        code.addIconst(point);
        frame.call(Fixture.CALLS, "fork", "(" + THINKER + "II)V");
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
            begin((Op.Begin) op);
        }
    }

    private void frame(Op.Frame suspension) {
        frame.push(Fixture.CALLS);
        if (suspension.percent() != null) {
            expressions.push(suspension.percent());
        }
        callAbout("frame", (suspension.percent() != null ? "(I" : "(") + THINKER + "I)I", suspension.point());
        code.returnInt();
        placeEntry(suspension.point());
    }

    private void await(Op.Await await) {
        Label returned = new Label();
        Label done = new Label();
        expressions.push(await.call());
        code.addIstore(frame.value);
        code.jump(Opcode.GOTO, returned);

        placeEntry(await.point());
        frame.push(Fixture.CALLS);
        frame.pushThinker();
        frame.call(Fixture.CALLS, "rejoin", "(" + THINKER + ")I");
        code.addIstore(frame.value);

        code.place(returned);
        jumpUnless("isUnwinding", done);
        frame.push(Fixture.CALLS);
        code.addIload(frame.value);
        callAbout("suspendInCall", "(I" + THINKER + "I)I", await.point());
        code.returnInt();

        code.place(done);
        frame.pushThinker();
        code.addIconst(await.temp());
        code.addIload(frame.value);
        code.call(Thinker.class, "keep", "(II)V");
    }

    private void poll(int point) {
        jumpUnless("pollsTooOften", entry(point));
        frame.push(Fixture.CALLS);
        callAbout("awaitInput", "(" + THINKER + "I)I", point);
        code.returnInt();
        placeEntry(point);
    }

    private void begin(Op.Begin begin) {
        if (begin.unsafe()) {
            frame.push(Fixture.CALLS);
            callAbout("resetPrivates", "(" + THINKER + "I)V", routine);
        }
        frame.push(Fixture.CALLS);
        frame.pushThinker();
        frame.call(Fixture.CALLS, "begin", "(" + THINKER + ")V");
    }

    private Fixture doorkeeper() {
        return frame.method.role() == MethodPlan.Role.RECALL ? Fixture.PARKING : Fixture.CALLS;
    }

    private void loadId() {
        frame.pushThinker();
        code.call(Thinker.class, "id", "()I");
        code.addIstore(frame.id);
    }

    private void jumpUnless(String question, Label target) {
        frame.push(Fixture.CALLS);
        frame.call(Fixture.CALLS, question, "()Z");
        code.jump(Opcode.IFEQ, target);
    }

    /** Calls a method of {@link Calls} whose last two arguments are the thinker and a number. */
    private void callAbout(String name, String descriptor, int number) {
        frame.pushThinker();
        code.addIconst(number);
        frame.call(Fixture.CALLS, name, descriptor);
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
        code.place(entry(point));
    }
}
