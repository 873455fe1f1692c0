package trece.vm.devices.video.collision;

import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/**
 * The {@code collision} built-in: pixel-exact tests between processes.
 *
 * <p>Candidates are taken 64 slots at a time, as a bit mask of the processes of the wanted type. {@link CollisionShape}
 * discards the distant ones, and compares the boxes and then the pixels of the rest. The caller's {@code id_scan} and
 * {@code type_scan} hold the position at which the next call continues.
 */
public final class CollisionBuiltins {
    /** The value of {@code TYPE mouse}. */
    private static final int MOUSE_TYPE = 0;

    /** The fuel charged for ruling out one candidate. */
    private static final int FUEL_PER_CANDIDATE = 4;

    private final MachineContext context;
    private final int[] cells;
    private final int mouse;
    private final ThinkerList thinkers;
    private final SpriteAttributes attributes;
    private final CollisionShape shape;

    public CollisionBuiltins(
            MachineContext context, SpriteAttributes attributes, Playfields playfields, BlendTable blend) {
        this.context = context;
        cells = context.memory().cells();
        mouse = context.memory().address(Global.MOUSE);
        thinkers = context.thinkers();
        this.attributes = attributes;
        shape = new CollisionShape(context, attributes, playfields, blend);
    }

    @Builtin(
            name = "collision",
            doc = "Returns the id of the next process of a type that the caller touches, or 0 when there are no"
                    + " more. For TYPE mouse, returns nonzero if the mouse is over the caller.")
    public int collision(@Argument(Argument.Role.PROCESS_TYPE) int type) {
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
        if (graphic == null || !shape.load(caller, graphic)) {
            return 0;
        }
        if (type == MOUSE_TYPE) {
            return shape.covers(cells[mouse], cells[mouse + 1]) ? caller : 0;
        }
        int hit = firstTouching(type, from);
        cells[caller + Local.ID_SCAN] = hit == 0 ? thinkers.endId() : hit + thinkers.stride();
        return hit;
    }

    /** The lowest id from {@code fromId} on, of any type, that a process touches, or 0. It raises no error. */
    public int nextTouching(int id, int fromId) {
        Graphic graphic = cells[id + Local.CTYPE] == CoordinateType.MODE7 ? null : attributes.graphic(id);
        if (graphic != null && shape.load(id, graphic)) {
            int stride = thinkers.stride();
            for (int first = idOf(slotFrom(fromId)); first < thinkers.endId(); first += Long.SIZE * stride) {
                int count = Math.min((thinkers.endId() - first) / stride, Long.SIZE);
                int hit = shape.firstTouching(-1L >>> (Long.SIZE - count), first, stride);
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
            context.watchdog().charge(FUEL_PER_CANDIDATE * (1 + Long.bitCount(candidates)));
            int hit = shape.firstTouching(candidates, idOf(group * Long.SIZE), thinkers.stride());
            if (hit != 0) {
                return hit;
            }
        }
        return 0;
    }

    private int idOf(int slot) {
        return thinkers.firstId() + slot * thinkers.stride();
    }

    /**
     * The first slot at or after an address. The address is arbitrary, since a program can write to {@code id_scan}.
     */
    private int slotFrom(int address) {
        int past = Math.min(Math.max(address, thinkers.firstId()), thinkers.endId()) - thinkers.firstId();
        return (past + thinkers.stride() - 1) / thinkers.stride();
    }
}
