package trece.vm.devices.video.collision;

import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/** Finds the processes that a process touches, pixel for pixel. */
public final class CollisionBuiltins {
    /** What {@code TYPE mouse} is. */
    private static final int MOUSE_TYPE = 0;

    /** Roughly the nanoseconds that it takes to rule out one candidate. */
    private static final int CANDIDATE_COST = 4;

    private final MachineContext context;
    private final int[] cells;
    private final ThinkerList thinkers;
    private final SpriteAttributes attributes;
    private final CollisionShape probe;

    public CollisionBuiltins(
            MachineContext context, SpriteAttributes attributes, Playfields playfields, BlendTable blend) {
        this.context = context;
        cells = context.memory().cells();
        thinkers = context.thinkers();
        this.attributes = attributes;
        probe = new CollisionShape(context, attributes, playfields, blend);
    }

    @Builtin(
            name = "collision",
            doc = "Returns the id of the next process of a type that the caller touches, or 0 once there is no more."
                    + " For TYPE mouse it is not 0 if the pointer is on the caller.")
    public int collision(int type) {
        int caller = thinkers.running();
        if (cells[caller + Local.CTYPE] == CoordinateType.MODE7) {
            return context.faults().raise(DivError.COLLISION_IN_MODE7, "compare get_dist with a radius instead");
        }
        int from = cells[caller + Local.ID_SCAN];
        if (from == 0 || cells[caller + Local.TYPE_SCAN] != type) {
            cells[caller + Local.TYPE_SCAN] = type;
            from = thinkers.firstId();
        } else if (from >= thinkers.endId()) {
            return 0;
        }
        Graphic graphic = attributes.lookup(caller);
        if (graphic == null || !probe.load(caller, graphic)) {
            return 0;
        }
        if (type == MOUSE_TYPE) {
            return probe.covers(cells[Global.MOUSE], cells[Global.MOUSE + 1]) ? caller : 0;
        }
        int hit = firstTouching(type, from);
        cells[caller + Local.ID_SCAN] = hit == 0 ? thinkers.endId() : hit + thinkers.stride();
        return hit;
    }

    /** The lowest id from {@code fromId} on, of any type, that a process touches, or 0. It raises no error. */
    public int nextTouching(int id, int fromId) {
        Graphic graphic = cells[id + Local.CTYPE] == CoordinateType.MODE7 ? null : attributes.graphic(id);
        if (graphic != null && probe.load(id, graphic)) {
            int stride = thinkers.stride();
            for (int first = idOf(slotFrom(fromId)); first < thinkers.endId(); first += Long.SIZE * stride) {
                int count = Math.min((thinkers.endId() - first) / stride, Long.SIZE);
                int hit = probe.firstTouching(-1L >>> (Long.SIZE - count), first, stride);
                if (hit != 0) {
                    return hit;
                }
            }
        }
        return 0;
    }

    private int firstTouching(int type, int fromId) {
        int first = slotFrom(fromId);
        long wanted = -1L << first;
        for (int group = first / Long.SIZE; idOf(group * Long.SIZE) < thinkers.endId(); group++, wanted = -1) {
            long candidates = thinkers.slotsOfType(type, group) & wanted;
            context.watchdog().charge(CANDIDATE_COST * (1 + Long.bitCount(candidates)));
            int hit = probe.firstTouching(candidates, idOf(group * Long.SIZE), thinkers.stride());
            if (hit != 0) {
                return hit;
            }
        }
        return 0;
    }

    private int idOf(int slot) {
        return thinkers.firstId() + slot * thinkers.stride();
    }

    /** The first slot at or after any address, since a program may write what it likes in {@code id_scan}. */
    private int slotFrom(int address) {
        int past = Math.min(Math.max(address, thinkers.firstId()), thinkers.endId()) - thinkers.firstId();
        return (past + thinkers.stride() - 1) / thinkers.stride();
    }
}
