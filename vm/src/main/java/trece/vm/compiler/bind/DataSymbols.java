package trece.vm.compiler.bind;

import java.util.List;

/**
 * A program's variables in address order, predefined ones included.
 *
 * @param privates for each routine, its new parameters and then its privates
 */
public record DataSymbols(
        List<Variable> globals, List<Variable> locals, List<List<Variable>> privates, boolean caseSensitive) {}
