package trece.vm.compiler.exe;

import java.util.List;
import trece.vm.compiler.source.SourceFile;

/**
 * The text that stands in the place of a compiled program's source.
 *
 * @param addresses for each line from the first, the address of its code, or 0 if it has none
 */
record Disassembly(SourceFile text, List<Integer> addresses) {
    int addressOf(int line) {
        return line >= 1 && line <= addresses.size() ? addresses.get(line - 1) : 0;
    }
}
