package trece.vm.compiler.bind;

import java.util.List;

/**
 * The names of a program's data, in the order of memory, predefined ones included.
 *
 * @param privates for each routine, its new parameters and then its privates
 */
public record DataSymbols(
        List<Variable> globals, List<Variable> locals, List<List<Variable>> privates, boolean caseSensitive) {}
