package trece.vm;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import trece.vm.builtin.Declaration;
import trece.vm.bus.Bus;
import trece.vm.compiler.jvm.CodeStyle;
import trece.vm.compiler.jvm.Fixture;
import trece.vm.compiler.jvm.Intrinsics;
import trece.vm.compiler.jvm.LinkedCode;
import trece.vm.compiler.jvm.Wiring;
import trece.vm.hook.ExternalFunction;
import trece.vm.host.RuntimeFault;
import trece.vm.process.Code;
import trece.vm.process.Thinker;
import trece.vm.process.ThinkerList;

/** Runs a cartridge's code on one machine. The code holds no state, so its style can change between any two frames. */
final class Processor implements Code, Wiring {
    private final Cartridge cartridge;
    private final Machine machine;
    private final Extension extension;
    private final Map<CodeStyle, LinkedCode> linked = new EnumMap<>(CodeStyle.class);
    private CodeStyle style = CodeStyle.OPTIMISED;
    private LinkedCode code;

    Processor(Cartridge cartridge, Machine machine, Extension extension) {
        this.cartridge = cartridge;
        this.machine = machine;
        this.extension = extension;
        code = link(style);
    }

    void use(CodeStyle style) {
        if (style != this.style) {
            this.style = style;
            code = link(style);
        }
    }

    @Override
    public int run(int routine, Thinker thinker, int point) {
        return code.run(routine, thinker, point);
    }

    /** The running process and its callers, each with its line. Entities have none. */
    List<RuntimeFault.Caller> callers() {
        ThinkerList thinkers = machine.bus().thinkers();
        int[] chain = thinkers.callChain();
        List<Integer> lines = cartridge.code(style).linesOnStack();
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
    public Object fixture(Fixture fixture) {
        Bus bus = machine.bus();
        return switch (fixture) {
            case CELLS -> bus.memory().cells();
            case MEMORY -> bus.memory();
            case CALLS -> machine.scheduler().calls();
            case PARKING -> machine.scheduler().calls().parking();
            case FAULTS -> bus.faults();
            case WATCHDOG -> bus.watchdog();
            case INTRINSICS -> new Intrinsics(bus.memory(), bus.faults(), bus.watchdog());
            case HOST -> bus.host();
        };
    }

    @Override
    public Object receiver(Declaration builtin) {
        return builtin.receiver(machine);
    }

    @Override
    public MethodHandle function(ExternalFunction function) {
        return extension.function(function);
    }

    private LinkedCode link(CodeStyle style) {
        LinkedCode known = linked.get(style);
        if (known == null) {
            known = cartridge.code(style).link(this);
            linked.put(style, known);
        }
        return known;
    }
}
