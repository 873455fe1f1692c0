package trece.vm.inspect;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import trece.vm.compiler.flow.RoutineWalker;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Stmt;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.ProgramFormat;
import trece.vm.devices.input.Gamepad;
import trece.vm.devices.input.KeyCodes;
import trece.vm.devices.input.Keyboard;

/**
 * The input that a program reads. A front end derives its default controls from this; the machine never uses it.
 *
 * @param keys scan codes
 */
public record InputUsage(Set<Integer> keys, boolean mouse, boolean joystick) {
    public static final InputUsage NONE = new InputUsage(Set.of(), false, false);

    public InputUsage {
        keys = Set.copyOf(keys);
    }

    /**
     * Finds the uses in a program's code. A key counts if it is a constant that is passed to {@code key} or compared
     * with {@code scan_code}, so one that is held in a variable shows only at run time.
     */
    public static InputUsage of(Program program) {
        Finder finder = new Finder(program.format());
        program.routines().forEach(finder::walk);
        return new InputUsage(finder.keys, finder.mouse, finder.joystick);
    }

    public InputUsage withKeys(Collection<Integer> more) {
        Set<Integer> all = new HashSet<>(keys);
        all.addAll(more);
        return new InputUsage(all, mouse, joystick);
    }

    private static final class Finder extends RoutineWalker {
        private final ProgramFormat format;
        private final Set<Integer> keys = new HashSet<>();
        private boolean mouse;
        private boolean joystick;

        /** Whether the last SWITCH of compiled code was on {@code scan_code}. */
        private boolean inScanCodeSwitch;

        Finder(ProgramFormat format) {
            this.format = format;
        }

        /** DIV 1 has all the globals that matter here, so none lies in the system area. */
        private int address(Global global) {
            return format == ProgramFormat.DIV1 ? global.div1Address(0) : global.div2Address();
        }

        @Override
        protected void visit(Stmt statement) {
            if (statement instanceof Stmt.Switch choice && globalReadBy(choice.value()) == address(Global.SCAN_CODE)) {
                choice.arms().forEach(arm -> arm.labels().forEach(label -> addKey(label.low())));
            } else if (statement instanceof Stmt.SetSwitchValue choice) {
                inScanCodeSwitch = globalReadBy(choice.value()) == address(Global.SCAN_CODE);
            } else if (inScanCodeSwitch
                    && statement instanceof Stmt.Branch branch
                    && branch.unless() instanceof Expr.Binary test
                    && test.left() instanceof Expr.Temp) {
                addKey(test.right());
            }
        }

        @Override
        protected void visit(Expr e) {
            int global = globalReadBy(e);
            mouse |= global >= address(Global.MOUSE) && global < address(Global.SCROLL);
            joystick |= global >= address(Global.JOY) && global < address(Global.SETUP);
            if (e instanceof Expr.BuiltinCall call) {
                joystick |= call.builtin().method().getDeclaringClass() == Gamepad.class;
                if (call.builtin().method().getDeclaringClass() == Keyboard.class) {
                    call.arguments().forEach(this::addKey);
                }
            } else if (e instanceof Expr.Binary comparison
                    && (comparison.operator() == Operator.EQUAL || comparison.operator() == Operator.NOT_EQUAL)
                    && globalReadBy(comparison.left()) == address(Global.SCAN_CODE)) {
                addKey(comparison.right());
            }
        }

        private void addKey(Expr e) {
            if (e instanceof Expr.Constant code && !KeyCodes.names(code.value()).isEmpty()) {
                keys.add(code.value());
            }
        }

        /** The address of the global that an expression loads, or -1. */
        private static int globalReadBy(Expr e) {
            return e instanceof Expr.Load load
                            && load.place() instanceof Place.Cell cell
                            && cell.address() instanceof Expr.Constant address
                    ? address.value()
                    : -1;
        }
    }
}
