package trece.loader.x86.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.BlockExit;
import trece.loader.x86.ir.MicroOp;
import trece.loader.x86.ir.Slot;

/**
 * Which registers and flags may still be read, at the start and the end of each block, as sets of {@link Slot} numbers.
 * Nothing is assumed of other functions: a call, a return and a jump that leaves all read everything. An assignment that
 * is not read is dropped, and what only it reads is not live either. That removes nearly all the work of the flags.
 */
public final class Liveness {
    private final FlowGraph graph;
    private final int[] liveIn;
    private final List<BasicBlock> pruned = new ArrayList<>();

    public Liveness(FlowGraph graph) {
        this.graph = graph;
        liveIn = new int[graph.size()];
        for (int number = 0; number < graph.size(); number++) {
            pruned.add(graph.block(number));
        }
        BitSet stale = new BitSet();
        stale.set(0, graph.size());
        while (!stale.isEmpty()) {
            int number = stale.length() - 1;
            stale.clear(number);
            int live = prune(number);
            if (live != liveIn[number]) {
                liveIn[number] = live;
                for (int predecessor : graph.predecessors(number)) {
                    stale.set(predecessor);
                }
            }
        }
    }

    /** A block without the assignments that nothing reads. */
    public BasicBlock block(int number) {
        return pruned.get(number);
    }

    /** What is live on arriving at an address, in the function or outside it. */
    public int before(int address) {
        int number = graph.numberOf(address);
        return number == FlowGraph.OUTSIDE ? Slot.ALL_CPU : liveIn[number];
    }

    /** What is live once the steps of a block have run, apart from what its exit itself reads. */
    public int after(BasicBlock block) {
        if (block.exit() instanceof BlockExit.Call || block.exit() instanceof BlockExit.ComputedJump) {
            return Slot.ALL_CPU;
        }
        int live = 0;
        for (int successor : block.exit().successors()) {
            live |= before(successor);
        }
        return live;
    }

    /** The registers and flags among some slots. */
    static int cpuSlots(BitSet slots) {
        return slots.isEmpty() ? 0 : (int) slots.toLongArray()[0] & Slot.ALL_CPU;
    }

    /** Walks a block backwards, keeps the steps that are needed, and gives what is live at its start. */
    private int prune(int number) {
        BasicBlock block = graph.block(number);
        BitSet live = BitSet.valueOf(new long[] {after(block)});
        block.exit().addUses(live);
        List<MicroOp> kept = new ArrayList<>();
        for (int i = block.steps().size() - 1; i >= 0; i--) {
            MicroOp step = block.steps().get(i);
            if (step instanceof MicroOp.Assign assign
                    && !live.get(assign.target().number())) {
                continue;
            }
            Slot target = step.target();
            if (target != null) {
                live.clear(target.number());
            }
            step.addUses(live);
            kept.add(step);
        }
        Collections.reverse(kept);
        pruned.set(number, block.withSteps(kept));
        return cpuSlots(live);
    }
}
