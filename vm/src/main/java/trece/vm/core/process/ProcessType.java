package trece.vm.core.process;

import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Local;

/** What all instances of one routine, or of one entity class, have in common. */
public final class ProcessType {
    public enum Kind {
        MAIN,
        PROCESS,
        FUNCTION,
        ENTITY
    }

    /** Its position in the console's list of types. For a routine, that is its position in the program. */
    final int index;

    final String name;
    final Kind kind;

    /** The value of {@code TYPE name}. */
    final int typeId;

    final int arity;

    /** The initial record of a new process. */
    final int[] template;

    final int privatesOffset;

    /** The fuel that creating one costs. */
    final int callFuel;

    /** The slots that hold an instance now; null until the {@link TypeIndex} first needs them. */
    @Nullable
    SlotSet members;

    /** Takes ownership of {@code template}. */
    public ProcessType(int index, String name, Kind kind, int typeId, int arity, int[] template, int privatesOffset) {
        this.index = index;
        this.name = name;
        this.kind = kind;
        this.typeId = typeId;
        this.arity = arity;
        this.template = template;
        this.privatesOffset = privatesOffset;
        callFuel = callFuel(template.length);
        template[Local.PROCESS_TYPE] = typeId;
    }

    /** The fuel that creating a process costs, if its initial record has so many cells. */
    public static int callFuel(int templateCells) {
        return 16 + templateCells / 8;
    }
}
