package trece.vm.compiler.bind;

import java.util.List;

/**
 * A program's constants, and its variables in address order, predefined ones included.
 *
 * @param constants in source order, so that a redefinition comes last
 * @param privates for each routine, its new parameters and then its privates
 */
public record DataSymbols(
        List<Variable> globals,
        List<Variable> locals,
        List<List<Variable>> privates,
        List<Symbol.Constant> constants,
        boolean caseSensitive) {}
