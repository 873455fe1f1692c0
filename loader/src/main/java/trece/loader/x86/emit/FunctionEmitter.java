package trece.loader.x86.emit;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import javassist.bytecode.Opcode;
import trece.loader.x86.emit.MethodCode.Label;
import trece.loader.x86.flow.FlowGraph;
import trece.loader.x86.flow.FunctionPart;
import trece.loader.x86.flow.Liveness;
import trece.loader.x86.flow.Partitioner;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;

/** Writes a function's class: a method for each part, and an entry method that runs one part after another. */
final class FunctionEmitter {
    private FunctionEmitter() {}

    static FunctionClass emit(CodeSegment segment, Ram ram, FlowGraph graph) {
        FunctionClass owner = new FunctionClass(graph.block(0).address());
        Liveness liveness = new Liveness(graph);
        List<FunctionPart> parts = Partitioner.partition(graph, liveness);
        for (int i = 0; i < parts.size(); i++) {
            MethodCode code = new PartEmitter(owner, segment, ram, graph, liveness, parts.get(i)).emit();
            owner.addStaticMethod(partName(i), PartEmitter.DESCRIPTOR, code);
        }
        owner.addStaticMethod(FunctionClass.ENTRY_METHOD, "()V", entryMethod(owner, parts));
        return owner;
    }

    /** {@code for (block = part0(0); block != OUTSIDE; block = partOf(block)(block));} */
    private static MethodCode entryMethod(FunctionClass owner, List<FunctionPart> parts) {
        MethodCode code = owner.newCode();
        code.setMaxLocals(1);
        code.addIconst(0);
        code.addIstore(0);
        Label dispatch = new Label();
        NavigableMap<Integer, Label> entries = new TreeMap<>();
        for (int i = 0; i < parts.size(); i++) {
            Label label = new Label();
            for (int entry : parts.get(i).entries()) {
                entries.put(entry, label);
            }
            code.place(label);
            code.addIload(0);
            code.addInvokestatic(owner.name(), partName(i), PartEmitter.DESCRIPTOR);
            code.addIstore(0);
            code.jump(Opcode.GOTO, dispatch);
        }
        code.place(dispatch);
        if (parts.size() > 1) {
            Label outside = new Label();
            code.addIload(0);
            code.select(List.copyOf(entries.keySet()), List.copyOf(entries.values()), outside);
            code.place(outside);
        }
        code.addOpcode(Opcode.RETURN);
        return code;
    }

    private static String partName(int index) {
        return "part" + index;
    }
}
