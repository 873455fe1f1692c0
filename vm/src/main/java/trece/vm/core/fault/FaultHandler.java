package trece.vm.core.fault;

import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.RuntimeFault;

/** Handles runtime errors: one is ignored if the cartridge or the player says so, and otherwise stops the run. */
public final class FaultHandler implements Stateful {
    private static final int MAX_IGNORED = 127;

    private final Host host;
    private final boolean ignoreAll;
    private final Supplier<List<RuntimeFault.Caller>> callers;
    private final TreeSet<Integer> ignored = new TreeSet<>();

    public FaultHandler(Host host, boolean ignoreAll, Supplier<List<RuntimeFault.Caller>> callers) {
        this.host = host;
        this.ignoreAll = ignoreAll;
        this.callers = callers;
    }

    /** Raises an error. If it is ignored this returns 0, which most built-ins then return. */
    public int raise(DivError error) {
        return raise(error, "");
    }

    /** As {@link #raise(DivError)}, with a detail: the value or the file name at fault. */
    public int raise(DivError error, String detail) {
        if (isIgnored(error)) {
            return 0;
        }
        RuntimeFault fault = describe(error, detail);
        if (host.shouldIgnore(fault)) {
            return 0;
        }
        throw new HaltException(new Ending.Failed(fault));
    }

    /** Whether the error would be ignored without asking the host. */
    public boolean isIgnored(DivError error) {
        return ignoreAll || ignored.contains(error.number());
    }

    /** Returns the exception to throw for an error that cannot be ignored. */
    public HaltException fatal(DivError error, String detail) {
        return new HaltException(new Ending.Failed(describe(error, detail)));
    }

    /** Ignores an error from now on, as {@code ignore_error} asks. */
    public void ignore(int number) {
        if (ignored.size() == MAX_IGNORED) {
            raise(DivError.IGNORE_LIST_FULL);
        } else {
            ignored.add(number);
        }
    }

    private RuntimeFault describe(DivError error, String detail) {
        String message = detail.isEmpty() ? error.meaning() : error.meaning() + ": " + detail;
        return new RuntimeFault(error.number(), message, callers.get());
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(ignored.size());
        for (int number : ignored) {
            out.putInt(number);
        }
    }

    @Override
    public void load(StateReader in) {
        ignored.clear();
        for (int count = in.getInt(0, MAX_IGNORED); count > 0; count--) {
            ignored.add(in.getInt());
        }
    }
}
