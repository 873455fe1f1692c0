package trece.vm.compiler.bind;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.syntax.Name;

/** A routine, from its first mention on. */
final class RoutineSymbol implements Symbol {
    static final int UNDEFINED = -1;

    /** Save states hold TYPE values. These lie above every address, and below those of entity classes. */
    private static final int FIRST_TYPE = 0x2000_0000;

    private final String name;

    /** Its place among the source's routines, or {@link #UNDEFINED}. */
    final int index;

    /** The number of arguments, as the first call or else the definition has it. */
    int arity = UNDEFINED;

    /** The mention that fixed {@link #arity}. */
    @Nullable
    Name arityFixedAt;

    /** The first call, or with none the last TYPE: where it is missed if it is never defined. */
    Name reportUndefinedAt;

    RoutineSymbol(Name mention, int index) {
        this.name = mention.spelling();
        this.index = index;
        reportUndefinedAt = mention;
    }

    int type() {
        return FIRST_TYPE + 2 * index;
    }

    boolean isMain() {
        return index == 0;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String describe() {
        return isMain() ? "the name of the program" : "a process or function";
    }
}
