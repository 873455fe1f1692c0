package trece.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.core.process.ProcessType;

/** Builds the scheduler's process types from a compiled program. Save states hold their indexes, so the order is frozen. */
final class ProcessTypeFactory {
    private ProcessTypeFactory() {}

    /** The program's routines in order, then its entity classes by name. */
    static List<ProcessType> typesOf(Program program) {
        List<ProcessType> types = new ArrayList<>();
        DataSegment locals = program.locals();
        for (Routine routine : program.routines()) {
            types.add(routineType(types.size(), routine, locals));
        }
        for (Map.Entry<String, Integer> entity : new TreeMap<>(program.entityTypes()).entrySet()) {
            types.add(new ProcessType(
                    types.size(),
                    entity.getKey(),
                    ProcessType.Kind.ENTITY,
                    entity.getValue(),
                    0,
                    locals.toArray(),
                    locals.length()));
        }
        return types;
    }

    private static ProcessType routineType(int index, Routine routine, DataSegment locals) {
        int privatesOffset = locals.length() + routine.parameters().length();
        int[] template = new int[privatesOffset + routine.privates().length()];
        locals.copyTo(template, 0);
        routine.parameters().copyTo(template, locals.length());
        routine.privates().copyTo(template, privatesOffset);
        ProcessType.Kind kind = switch (routine.kind()) {
            case MAIN -> ProcessType.Kind.MAIN;
            case PROCESS -> ProcessType.Kind.PROCESS;
            case FUNCTION -> ProcessType.Kind.FUNCTION;
        };
        return new ProcessType(index, routine.name(), kind, routine.type(), routine.arity(), template, privatesOffset);
    }
}
