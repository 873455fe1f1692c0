package trece.vm.compiler.jvm;

import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;
import trece.vm.core.process.CallProtocol;
import trece.vm.core.process.CallRecordPool;
import trece.vm.core.process.CallStack;
import trece.vm.host.Host;

/** The runtime objects that generated code reaches through static fields. */
public enum RuntimeRef {
    CELLS(int[].class),
    MEMORY(Memory.class),
    CALLS(CallProtocol.class),
    CALL_STACK(CallStack.class),
    RECORD_POOL(CallRecordPool.class),
    FAULTS(FaultHandler.class),
    WATCHDOG(Watchdog.class),
    BRANCHING_HELPERS(BranchingHelpers.class),
    BULK(BulkOperations.class),
    HOST(Host.class);

    private final Class<?> type;

    RuntimeRef(Class<?> type) {
        this.type = type;
    }

    Class<?> type() {
        return type;
    }
}
