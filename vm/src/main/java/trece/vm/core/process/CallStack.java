package trece.vm.core.process;

import java.util.BitSet;

/** The processes that are in the middle of running: the one whose turn it is, the one it called, and so on. */
final class CallStack {
    /** DIV allows 2048 pending values in all; this many JVM frames still fit a thread's default stack. */
    static final int MAX_DEPTH = 2200;

    private final int[] ids = new int[MAX_DEPTH + 1];
    private int depth;

    /** The depths whose processes were removed while they were running. */
    private final BitSet swept = new BitSet();

    private boolean anySwept;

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
        if (anySwept) {
            swept.clear(depth);
            anySwept = !swept.isEmpty();
        }
        depth--;
    }

    void clear() {
        depth = 0;
        swept.clear();
        anySwept = false;
    }

    /** Notes that a process has been removed, in case it is running. */
    void markRemoved(int id) {
        for (int level = 1; level <= depth; level++) {
            if (ids[level] == id) {
                swept.set(level);
                anySwept = true;
            }
        }
    }

    boolean isSwept(int level) {
        return anySwept && swept.get(level);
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
