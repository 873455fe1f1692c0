package trece.vm;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.jvm.BranchingHelpers;
import trece.vm.compiler.jvm.BulkOperations;
import trece.vm.compiler.jvm.CodegenMode;
import trece.vm.compiler.jvm.LinkResolver;
import trece.vm.compiler.jvm.LinkedCode;
import trece.vm.compiler.jvm.RuntimeRef;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.process.RoutineRunner;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.process.ThinkerSlot;
import trece.vm.host.RuntimeFault;

/** Links a cartridge's generated code to one machine and runs it. The code is stateless, so its mode can change between frames. */
final class CodeRunner implements RoutineRunner, LinkResolver {
    private final Cartridge cartridge;
    private final Machine machine;
    private final ModuleSystem modules;
    private final Map<CodegenMode, LinkedCode> linked = new EnumMap<>(CodegenMode.class);
    private CodegenMode mode = CodegenMode.OPTIMISED;
    private LinkedCode code;

    CodeRunner(Cartridge cartridge, Machine machine, ModuleSystem modules) {
        this.cartridge = cartridge;
        this.machine = machine;
        this.modules = modules;
        code = link(mode);
    }

    void use(CodegenMode mode) {
        if (mode != this.mode) {
            this.mode = mode;
            code = link(mode);
        }
    }

    @Override
    public int run(int routine, ThinkerSlot thinker, int point) {
        return code.run(routine, thinker, point);
    }

    /** The running process and its callers, each with its line. Entities have none. */
    List<RuntimeFault.Caller> callers() {
        ThinkerList thinkers = machine.context().thinkers();
        int[] chain = thinkers.callChain();
        List<Integer> lines = cartridge.code(mode).linesOnStack();
        int routines = 0;
        for (int id : chain) {
            routines += thinkers.isEntity(id) ? 0 : 1;
        }
        // A call that could not get a slot is on the JVM's stack but not in the chain.
        Iterator<Integer> line = lines.listIterator(Math.max(0, lines.size() - routines));
        List<RuntimeFault.Caller> callers = new ArrayList<>();
        for (int id : chain) {
            boolean hasLine = !thinkers.isEntity(id) && line.hasNext();
            callers.add(new RuntimeFault.Caller(thinkers.nameOf(id), id, hasLine ? line.next() : 0));
        }
        return callers;
    }

    @Override
    public Object runtimeObject(RuntimeRef ref) {
        MachineContext context = machine.context();
        return switch (ref) {
            case CELLS -> context.memory().cells();
            case MEMORY -> context.memory();
            case CALLS -> machine.scheduler().calls();
            case CALL_STACK -> context.thinkers().stack();
            case RECORD_POOL -> machine.scheduler().calls().recordPool();
            case FAULTS -> context.faults();
            case WATCHDOG -> context.watchdog();
            case BRANCHING_HELPERS -> new BranchingHelpers(context.memory(), context.faults(), context.watchdog());
            case BULK -> new BulkOperations(context.memory(), context.watchdog());
            case HOST -> context.host();
        };
    }

    @Override
    public Object receiver(BuiltinDeclaration builtin) {
        return builtin.receiver(machine);
    }

    @Override
    public MethodHandle function(ExternalFunction function) {
        return modules.function(function);
    }

    private LinkedCode link(CodegenMode mode) {
        LinkedCode known = linked.get(mode);
        if (known == null) {
            known = cartridge.code(mode).link(this);
            linked.put(mode, known);
        }
        return known;
    }
}
