package trece.vm.compiler.bind;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.syntax.Name;

/** A process or function. The symbol is created at its first use or definition, whichever comes first. */
public final class RoutineSymbol implements Symbol {
    static final int UNDEFINED = -1;

    /** Save states hold TYPE values. These lie above every address, and below those of entity classes. */
    private static final int FIRST_TYPE = 0x2000_0000;

    private final String name;

    /** Its index among the program's routines, or {@link #UNDEFINED}. */
    final int index;

    /** The number of arguments in the first call or the definition, whichever comes first. */
    int arity = UNDEFINED;

    /** The call or definition that set {@link #arity}. */
    @Nullable
    Name arityFixedAt;

    /** Where the error goes if it is never defined: its first call, or else its last TYPE. */
    Name reportUndefinedAt;

    RoutineSymbol(Name mention, int index) {
        this.name = mention.spelling();
        this.index = index;
        reportUndefinedAt = mention;
    }

    int type() {
        return FIRST_TYPE + 2 * index;
    }

    /** Its index in the program's routines; negative if it is never defined. */
    public int index() {
        return index;
    }

    public boolean isMain() {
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
