package trece.vm.compiler.ir;

import java.util.List;
import java.util.Map;
import trece.vm.core.memory.ProgramFormat;

/**
 * A whole program.
 *
 * @param data memory from address 0 up to the records, predefined globals included
 * @param locals the start of every record: the predefined locals and the declared ones
 * @param privateCells the room that every record has after the locals, for parameters and privates
 * @param routines the main program, then the others in source order
 * @param entityTypes the value of {@code TYPE} for each entity class that the modules offer
 * @param maxProcesses from {@code _max_process}, or 0
 * @param ignoresErrors from {@code _ignore_errors}
 */
public record Program(
        ProgramFormat format,
        DataSegment data,
        DataSegment locals,
        int privateCells,
        List<Routine> routines,
        Map<String, Integer> entityTypes,
        int maxProcesses,
        boolean ignoresErrors) {}
