package trece.loader.x86.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.BlockExit;
import trece.loader.x86.ir.MicroOp;

/**
 * Divides a function into parts that are small enough for HotSpot to compile well. Passing from one part to another
 * costs about as much as a call, so loops are kept whole: from the smallest loop up, the blocks of each one that fits are
 * joined into a group, and the groups are then packed into parts in the order of the graph.
 */
public final class Partitioner {
    /** HotSpot does not compile a method above 8,000 bytes, and stops inlining into one long before. */
    private static final int MAX_WEIGHT = 5000;

    /** About how many bytes a block's exit takes, and a call, which copies the registers out and in. */
    private static final int EXIT_WEIGHT = 32, SUCCESSOR_WEIGHT = 8, CALL_WEIGHT = 160;

    private final FlowGraph graph;
    private final Liveness liveness;
    private final int[] weights;

    /** For each block, the blocks that it must stay with, itself included. */
    private final BitSet[] groups;

    private Partitioner(FlowGraph graph, Liveness liveness) {
        this.graph = graph;
        this.liveness = liveness;
        weights = new int[graph.size()];
        groups = new BitSet[graph.size()];
        for (int number = 0; number < graph.size(); number++) {
            weights[number] = weightOf(liveness.block(number));
            groups[number] = new BitSet();
            groups[number].set(number);
        }
    }

    /** The first part holds the function's entry. */
    public static List<FunctionPart> partition(FlowGraph graph, Liveness liveness) {
        Partitioner partitioner = new Partitioner(graph, liveness);
        partitioner.groupLoops();
        return partitioner.pack();
    }

    private void groupLoops() {
        List<BitSet> loops = new ArrayList<>();
        for (int number = 0; number < graph.size(); number++) {
            if (graph.isLoopHeader(number)) {
                loops.add(loopOf(number));
            }
        }
        loops.sort(Comparator.comparingInt(BitSet::cardinality));
        for (BitSet loop : loops) {
            BitSet joined = new BitSet();
            for (int number = loop.nextSetBit(0); number >= 0; number = loop.nextSetBit(number + 1)) {
                joined.or(groups[number]);
            }
            if (weightOf(joined) <= MAX_WEIGHT) {
                for (int number = joined.nextSetBit(0); number >= 0; number = joined.nextSetBit(number + 1)) {
                    groups[number] = joined;
                }
            }
        }
    }

    /** A header, and the later blocks from which control can come back to it. */
    private BitSet loopOf(int header) {
        BitSet loop = new BitSet();
        loop.set(header);
        Deque<Integer> pending = new ArrayDeque<>(List.of(header));
        while (!pending.isEmpty()) {
            for (int predecessor : graph.predecessors(pending.remove())) {
                if (predecessor > header && !loop.get(predecessor)) {
                    loop.set(predecessor);
                    pending.add(predecessor);
                }
            }
        }
        return loop;
    }

    private List<FunctionPart> pack() {
        List<FunctionPart> parts = new ArrayList<>();
        BitSet placed = new BitSet();
        BitSet blocks = new BitSet();
        int weight = 0;
        for (int number = 0; number < graph.size(); number = placed.nextClearBit(number)) {
            int added = weightOf(groups[number]);
            if (weight > 0 && weight + added > MAX_WEIGHT) {
                parts.add(partOf(blocks));
                blocks = new BitSet();
                weight = 0;
            }
            blocks.or(groups[number]);
            placed.or(groups[number]);
            weight += added;
        }
        parts.add(partOf(blocks));
        return parts;
    }

    private FunctionPart partOf(BitSet blocks) {
        List<Integer> entries = new ArrayList<>();
        BitSet read = new BitSet();
        BitSet written = new BitSet();
        for (int number = blocks.nextSetBit(0); number >= 0; number = blocks.nextSetBit(number + 1)) {
            if (number == 0 || isEnteredFromOutside(number, blocks)) {
                entries.add(number);
            }
            BasicBlock block = liveness.block(number);
            block.exit().addUses(read);
            for (MicroOp step : block.steps()) {
                step.addUses(read);
                if (step instanceof MicroOp.Assign assign) {
                    written.set(assign.target().number());
                }
            }
        }
        read.or(written);
        return new FunctionPart(blocks, entries, Liveness.cpuSlots(read), Liveness.cpuSlots(written));
    }

    private boolean isEnteredFromOutside(int number, BitSet blocks) {
        for (int predecessor : graph.predecessors(number)) {
            if (!blocks.get(predecessor)) {
                return true;
            }
        }
        return false;
    }

    private int weightOf(BitSet blocks) {
        int weight = 0;
        for (int number = blocks.nextSetBit(0); number >= 0; number = blocks.nextSetBit(number + 1)) {
            weight += weights[number];
        }
        return weight;
    }

    private static int weightOf(BasicBlock block) {
        int weight = block.exit() instanceof BlockExit.Call ? CALL_WEIGHT : EXIT_WEIGHT;
        weight += SUCCESSOR_WEIGHT * block.exit().successors().size();
        for (MicroOp step : block.steps()) {
            weight += step.weight();
        }
        return weight;
    }
}
