package trece.vm.core.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * A slot for a process or an entity, with the execution state that is not in its record: the resume point, and the
 * temporaries that were live when it suspended. These are kept outside memory, so that no pointer reaches them and no
 * change to the compiler moves an address.
 */
public final class ThinkerSlot {
    private static final int[] NOTHING_PENDING = {};

    final int slot;
    final int id;

    /** The index of its {@link ProcessType}, kept as a number because storing a reference costs every call a write barrier. */
    int typeIndex;

    boolean inUse;

    /** How many processes the slot has held. */
    int generation;

    /** The resume point, counted from 1 in source order within the routine; 0 is its start. */
    int point;

    /** The value of the call that it is suspended in, or that its own RETURN gave. */
    int value;

    /** For a function that has suspended: the id and generation of the caller that receives its result, else 0. */
    int callerId;

    int callerGeneration;

    /** While the console waits for a key: the process that this one had called, else 0. */
    int calleeId;

    /** The slot whose record {@link CallRecordPool} keeps for this process's next call. */
    @Nullable
    ThinkerSlot cachedCallee;

    /** The call depth for which {@link CallRecordPool} keeps this slot's record, or 0 if it does not. */
    int cachedDepth;

    private int[] pending = NOTHING_PENDING;

    ThinkerSlot(int slot, int id) {
        this.slot = slot;
        this.id = id;
    }

    public int id() {
        return id;
    }

    public int pending(int index) {
        return index < pending.length ? pending[index] : 0;
    }

    public void spill(int index, int value) {
        if (index >= pending.length) {
            pending = Arrays.copyOf(pending, index * 2 + 2);
        }
        pending[index] = value;
    }

    /** Executes {@code RETURN (value)}, and returns the outcome. */
    public int setReturnValue(int value) {
        this.value = value;
        return RoutineOutcome.RETURNED;
    }

    void save(StateWriter out) {
        out.putInt(generation);
        out.putBoolean(inUse);
        out.putInt(typeIndex);
        out.putInt(point);
        out.putInt(value);
        out.putInt(callerId);
        out.putInt(callerGeneration);
        out.putInt(calleeId);
        out.putInts(pending);
    }

    void load(StateReader in, int typeCount) {
        generation = in.getInt();
        inUse = in.getBoolean();
        typeIndex = in.getInt(0, typeCount - 1);
        point = in.getInt(0, Integer.MAX_VALUE);
        value = in.getInt();
        callerId = in.getInt();
        callerGeneration = in.getInt();
        calleeId = in.getInt();
        pending = in.getInts();
    }
}
