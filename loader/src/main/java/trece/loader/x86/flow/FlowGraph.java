package trece.loader.x86.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.lift.FunctionOutline;
import trece.loader.x86.lift.Lifter;
import trece.loader.x86.memory.CodeSegment;

/**
 * The basic blocks of one function, numbered in reverse postorder from its entry, which is block 0. In that order, every
 * loop has an edge to a block that is not later than its source.
 */
public final class FlowGraph {
    /** What {@link #numberOf} gives for an address that the function reaches by leaving. */
    public static final int OUTSIDE = -1;

    private final List<BasicBlock> blocks;
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final List<List<Integer>> predecessors = new ArrayList<>();

    /** A block of the depth-first search, with the successors that it has yet to visit. */
    private record Visit(BasicBlock block, Iterator<Integer> successors) {}

    private FlowGraph(List<BasicBlock> blocks) {
        this.blocks = blocks;
        for (BasicBlock block : blocks) {
            numbers.put(block.address(), numbers.size());
            predecessors.add(new ArrayList<>());
        }
        for (int number = 0; number < blocks.size(); number++) {
            for (int successor : blocks.get(number).exit().successors()) {
                if (numberOf(successor) != OUTSIDE) {
                    predecessors.get(numberOf(successor)).add(number);
                }
            }
        }
    }

    /** The function that starts at an address in the code. */
    public static FlowGraph of(CodeSegment code, int entry) {
        FunctionOutline outline = FunctionScanner.scan(code, entry);
        Lifter lifter = new Lifter(code, outline);
        Set<Integer> seen = new HashSet<>(List.of(entry));
        Deque<Visit> path = new ArrayDeque<>(List.of(visit(lifter.blockAt(entry))));
        List<BasicBlock> postorder = new ArrayList<>();
        while (!path.isEmpty()) {
            if (path.element().successors().hasNext()) {
                int next = path.element().successors().next();
                if (outline.instructions().containsKey(next) && seen.add(next)) {
                    path.push(visit(lifter.blockAt(next)));
                }
            } else {
                postorder.add(path.pop().block());
            }
        }
        Collections.reverse(postorder);
        return new FlowGraph(postorder);
    }

    public int size() {
        return blocks.size();
    }

    public BasicBlock block(int number) {
        return blocks.get(number);
    }

    /** The number of the block at an address, or {@link #OUTSIDE}. */
    public int numberOf(int address) {
        return numbers.getOrDefault(address, OUTSIDE);
    }

    public boolean isLoopHeader(int number) {
        for (int predecessor : predecessors(number)) {
            if (predecessor >= number) {
                return true;
            }
        }
        return false;
    }

    List<Integer> predecessors(int number) {
        return predecessors.get(number);
    }

    private static Visit visit(BasicBlock block) {
        return new Visit(block, block.exit().successors().iterator());
    }
}
