package trece.vm.core.process;

import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/**
 * The links between fathers, sons and brothers. They are ordinary locals, so a program may have put anything in them: a
 * link outside memory is treated as 0, and a walk is bounded in case the links form a cycle.
 */
final class ProcessTree {
    private final int[] cells;
    private final int root;
    private final int slots;

    ProcessTree(Memory memory) {
        cells = memory.cells();
        root = memory.map().root();
        slots = memory.map().slots();
    }

    /** Makes a new process its father's youngest son. */
    void link(int father, int id) {
        int brother = cells[father + Local.SON];
        cells[id + Local.FATHER] = father;
        cells[id + Local.BIGBRO] = brother;
        if (isValidLink(brother)) {
            cells[brother + Local.SMALLBRO] = id;
        }
        cells[father + Local.SON] = id;
    }

    /** Takes a process out of the tree, leaving its own links as they are. */
    void unlink(int id) {
        int father = cells[id + Local.FATHER];
        int older = cells[id + Local.BIGBRO];
        int younger = cells[id + Local.SMALLBRO];
        if (isValidLink(father) && cells[father + Local.SON] == id) {
            cells[father + Local.SON] = older;
        }
        if (isValidLink(older)) {
            cells[older + Local.SMALLBRO] = younger;
        }
        if (isValidLink(younger)) {
            cells[younger + Local.BIGBRO] = older;
        }
        if (isValidLink(cells[id + Local.SON])) {
            reparentToRoot(cells[id + Local.SON]);
        }
    }

    boolean isValidLink(int link) {
        return link > 0 && link <= cells.length - Local.COUNT;
    }

    /** Makes a process and all its older brothers the root's youngest sons. */
    private void reparentToRoot(int youngest) {
        int oldest = youngest;
        for (int left = slots; left > 0 && isValidLink(cells[oldest + Local.BIGBRO]); left--) {
            cells[oldest + Local.FATHER] = root;
            oldest = cells[oldest + Local.BIGBRO];
        }
        link(root, oldest);
        cells[root + Local.SON] = youngest;
    }
}
