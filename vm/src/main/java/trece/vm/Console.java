package trece.vm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.jvm.CodegenMode;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.HaltException;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;

/**
 * A cartridge in a machine, stepped one frame at a time. It starts no thread, reads no wall clock and shares nothing
 * with other consoles, so the same events always give the same frames. One thread at a time may use it.
 */
public final class Console implements AutoCloseable {
    private final Machine machine;
    private final ModuleSystem modules;
    private final MachineContext context;
    private volatile CodegenMode style = CodegenMode.OPTIMISED;
    private int frame;
    private @Nullable Ending ending;
    private @Nullable Inspector inspector;
    private boolean closed;

    private Console(Machine machine, ModuleSystem modules) {
        this.machine = machine;
        this.modules = modules;
        context = machine.context();
    }

    /** Switches a console on. If a module fails to start, the console has an {@link #ending} already. */
    public static Console boot(Cartridge cartridge, ConsoleSetup setup, Host host, ModuleSystem modules) {
        Console console = new Console(new Machine(cartridge, setup, host, modules), modules);
        try {
            modules.attach(console.machine);
        } catch (HaltException halt) {
            console.end(halt.ending());
        }
        if (modules.watchesProcesses()) {
            console.machine.scheduler().watch();
        }
        return console;
    }

    /**
     * Runs the next frame, which starts by taking these events.
     *
     * @return whether a frame was painted; that is so unless the run has ended before or during it
     */
    public boolean step(List<InputEvent> events) {
        if (ending != null) {
            return false;
        }
        int before = frame;
        try {
            runFrame(events);
        } catch (HaltException halt) {
            end(halt.ending());
        } catch (StackOverflowError e) {
            fail(DivError.CALLS_TOO_DEEP);
        } catch (OutOfMemoryError e) {
            fail(DivError.OUT_OF_MEMORY);
        }
        return frame != before;
    }

    /** The number of the last frame, counting from 1. */
    public int frame() {
        return frame;
    }

    public Picture picture() {
        return machine.video().picture();
    }

    /** Why the run is over, or null while it goes on. */
    public @Nullable Ending ending() {
        return ending;
    }

    /** The pace that the cartridge asks for. */
    public int framesPerSecond() {
        return machine.clock().framesPerSecond();
    }

    public Cartridge cartridge() {
        return machine.cartridge();
    }

    /** The devices, for tools that look inside. Use them between frames, or from a call of the host. */
    public Machine machine() {
        return machine;
    }

    public Inspector inspector() {
        if (inspector == null) {
            inspector =
                    new Inspector(cartridge().symbols(), cartridge().program(), context.memory(), context.thinkers());
        }
        return inspector;
    }

    /** During a call of the host: the running process and its callers, each with its line. */
    public List<RuntimeFault.Caller> callers() {
        return machine.runner().callers();
    }

    /** From the next frame on, calls {@link Host#trace} before each statement, or stops. Any thread may ask. */
    public void setTracing(boolean tracing) {
        setCodeStyle(tracing ? CodegenMode.TRACED : CodegenMode.OPTIMISED);
    }

    public void setCodeStyle(CodegenMode style) {
        this.style = style;
    }

    /**
     * Everything that a later frame can depend on.
     *
     * @throws StateException if the run has stopped in mid-frame, or a module holds something that cannot be saved
     */
    public Snapshot snapshot() {
        if (ending != null && !(ending instanceof Ending.Finished)) {
            throw new StateException("the cartridge has stopped");
        }
        return machine.stateSections().save(frame);
    }

    /**
     * Goes on from a snapshot of the same cartridge, even if this run has ended.
     *
     * @throws StateException if the snapshot does not fit; the console is then as it was
     */
    public void restore(Snapshot snapshot) {
        machine.stateSections().load(snapshot);
        frame = snapshot.frame();
        ending = isOver() ? new Ending.Finished() : null;
    }

    /** Shuts the modules down, and writes out files that the cartridge has left open. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            modules.close();
        } catch (HaltException halt) {
            if (halt.ending() instanceof Ending.Failed failed) {
                context.host().warn(failed.fault().message());
            }
        } finally {
            context.disk().close();
        }
    }

    private void runFrame(List<InputEvent> events) {
        machine.runner().use(style);
        context.watchdog().restart();
        machine.clock().advance();
        machine.controls().advance(events);
        boolean painted = false;
        if (!machine.scheduler().isWaitingForKey() && modules.holdsFrame()) {
            machine.video().present();
        } else if (machine.scheduler().run()) {
            machine.video().paint();
            machine.video().present();
            painted = true;
        }
        // Mixing ahead to the next frame's time lets a sound be heard with the picture that it belongs to.
        machine.sound().advanceTo(machine.clock().upcoming());
        frame++;
        if (painted) {
            machine.video().mode8().raiseLateError();
        }
        if (isOver()) {
            end(new Ending.Finished());
        }
    }

    private boolean isOver() {
        return context.thinkers().population() == 0 || machine.controls().isQuitRequested();
    }

    /** Reports the JVM's running out of something as the cartridge's, now that the stack has unwound. */
    private void fail(DivError error) {
        end(context.faults().fatal(error, "").ending());
    }

    private void end(Ending why) {
        ending = why;
        context.disk().close();
    }
}
