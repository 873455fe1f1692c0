package trece.loader.x86.lift;

import java.util.List;
import java.util.Map;
import java.util.Set;
import trece.loader.x86.decode.X86Instruction;

/**
 * What is known of a function before its blocks are built.
 *
 * @param instructions each of them by its address
 * @param jumpTargets the addresses at which a block must begin
 * @param jumpTables for the address of a computed jump, the targets in its table, in rising order
 * @param hasFramePointer whether it keeps a pointer to its stack frame in EBP
 */
public record FunctionOutline(
        Map<Integer, X86Instruction> instructions,
        Set<Integer> jumpTargets,
        Map<Integer, List<Integer>> jumpTables,
        boolean hasFramePointer) {}
