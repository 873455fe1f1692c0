package trece.vm.compiler.ir;

import java.util.List;
import java.util.Map;

/**
 * A whole program.
 *
 * @param data memory from address 0 to the last of the program's globals and literals, predefined globals included
 * @param locals the start of every record: the predefined locals and the declared ones
 * @param routines the main program, then the others in source order
 * @param entityTypes the value of {@code TYPE} for each entity class that the modules offer
 * @param maxProcesses from {@code _max_process}, or 0
 * @param ignoresErrors from {@code _ignore_errors}
 */
public record Program(
        DataSegment data,
        DataSegment locals,
        List<Routine> routines,
        Map<String, Integer> entityTypes,
        int maxProcesses,
        boolean ignoresErrors) {}
