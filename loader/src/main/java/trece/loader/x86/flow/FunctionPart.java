package trece.loader.x86.flow;

import java.util.BitSet;
import java.util.List;

/**
 * The blocks of a function that make one JVM method.
 *
 * @param blocks their numbers
 * @param entries those of them at which control arrives from the caller or from another part
 * @param used the registers and flags that the blocks read or write, as a set of {@link Slot} numbers
 * @param written those that they write
 */
public record FunctionPart(BitSet blocks, List<Integer> entries, int used, int written) {}
