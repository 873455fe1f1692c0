package trece.vm.process;

/** The processes that are in the middle of running: the one whose turn it is, the one it called, and so on. */
final class CallStack {
    /** DIV allows 2048 pending values in all; this many JVM frames still fit a thread's default stack. */
    static final int MAX_DEPTH = 2200;

    private final int[] ids = new int[MAX_DEPTH + 1];
    private int depth;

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
        depth--;
    }

    void clear() {
        depth = 0;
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
