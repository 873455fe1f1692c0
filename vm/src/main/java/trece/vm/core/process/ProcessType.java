package trece.vm.core.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.core.memory.Local;

/** What the thinkers of one routine, or of one entity class, have in common. */
final class ProcessType {
    enum Kind {
        MAIN,
        PROCESS,
        FUNCTION,
        ENTITY
    }

    /** Its place in the list of breeds, which for a routine is its place in the program. */
    final int index;

    final String name;
    final Kind kind;
    final int type;
    final int arity;

    /** The record that a newborn starts with. */
    final int[] record;

    final int privatesOffset;

    /** What the watchdog is charged for making one. */
    final int callLaps;

    /** The slots that hold one now, once the {@link TypeIndex} has been asked for them. */
    @Nullable
    SlotSet members;

    private ProcessType(int index, String name, Kind kind, int type, int arity, int[] record, int privatesOffset) {
        this.index = index;
        this.name = name;
        this.kind = kind;
        this.type = type;
        this.arity = arity;
        this.record = record;
        this.privatesOffset = privatesOffset;
        callLaps = 16 + record.length / 8;
        record[Local.PROCESS_TYPE] = type;
    }

    /** The program's routines in order, then its entity classes by name. */
    static ProcessType[] allOf(Program program) {
        List<ProcessType> breeds = new ArrayList<>();
        DataSegment locals = program.locals();
        for (Routine routine : program.routines()) {
            breeds.add(of(breeds.size(), routine, locals));
        }
        for (Map.Entry<String, Integer> entity : new TreeMap<>(program.entityTypes()).entrySet()) {
            breeds.add(new ProcessType(
                    breeds.size(),
                    entity.getKey(),
                    Kind.ENTITY,
                    entity.getValue(),
                    0,
                    locals.toArray(),
                    locals.length()));
        }
        return breeds.toArray(new ProcessType[0]);
    }

    private static ProcessType of(int index, Routine routine, DataSegment locals) {
        int privatesOffset = locals.length() + routine.parameters().length();
        int[] record = new int[privatesOffset + routine.privates().length()];
        locals.copyTo(record, 0);
        routine.parameters().copyTo(record, locals.length());
        routine.privates().copyTo(record, privatesOffset);
        Kind kind = switch (routine.kind()) {
            case MAIN -> Kind.MAIN;
            case PROCESS -> Kind.PROCESS;
            case FUNCTION -> Kind.FUNCTION;
        };
        return new ProcessType(index, routine.name(), kind, routine.type(), routine.arity(), record, privatesOffset);
    }
}
