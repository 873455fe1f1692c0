package trece.vm.core.process;

import java.util.BitSet;

/** The ids of the processes that are running: the one that the scheduler resumed, the one it called, and so on. */
public final class CallStack {
    /** DIV allows 2048 pending values in all; this many JVM frames still fit a thread's default stack. */
    static final int MAX_DEPTH = 2200;

    private final int[] ids = new int[MAX_DEPTH + 1];
    private int depth;

    /** The depths whose processes were removed while they were running. */
    private final BitSet removed = new BitSet();

    private boolean anyRemoved;

    CallStack(int root) {
        ids[0] = root;
    }

    boolean isFull() {
        return depth == MAX_DEPTH;
    }

    void push(int id) {
        ids[++depth] = id;
    }

    void pop() {
        if (anyRemoved) {
            removed.clear(depth);
            anyRemoved = !removed.isEmpty();
        }
        depth--;
    }

    /** Enters or leaves a call whose id was pushed at that depth before, and whose process cannot have been removed. */
    void setDepth(int depth) {
        this.depth = depth;
    }

    void clear() {
        depth = 0;
        removed.clear();
        anyRemoved = false;
    }

    /** Marks a process as removed, if it is on the stack. */
    void markRemoved(int id) {
        for (int level = 1; level <= depth; level++) {
            if (ids[level] == id) {
                removed.set(level);
                anyRemoved = true;
            }
        }
    }

    boolean isRemoved(int level) {
        return anyRemoved && removed.get(level);
    }

    int depth() {
        return depth;
    }

    /** The id at a depth; the root is at 0. */
    int at(int level) {
        return ids[level];
    }

    int top() {
        return ids[depth];
    }
}
