package trece.vm.compiler.syntax;

import java.util.Locale;

/** The options of {@code COMPILER_OPTIONS}, with DIV's spelling. */
public enum CompilerOption {
    MAX_PROCESS,
    EXTENDED_CONDITIONS,
    SIMPLE_CONDITIONS,
    CASE_SENSITIVE,
    IGNORE_ERRORS,
    FREE_SINTAX,
    NO_CHECK,
    NO_STRFIX,
    NO_OPTIMIZATION,
    NO_RANGE_CHECK,
    NO_ID_CHECK,
    NO_NULL_CHECK;

    String spelling() {
        return "_" + name().toLowerCase(Locale.ROOT);
    }
}
