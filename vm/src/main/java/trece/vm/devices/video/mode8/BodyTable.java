package trece.vm.devices.video.mode8;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vga.mode8.Billboard;
import trece.vga.mode8.Sector;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The bodies by slot. */
final class BodyTable implements Stateful {
    /** In a save state, follows the last of a list of slots. */
    private static final int END = -1;

    private final ThinkerList thinkers;
    private final WorldStore worlds;

    /** Null for a slot that has never had a body. */
    private @Nullable Body[] bodies = new Body[0];

    BodyTable(ThinkerList thinkers, WorldStore worlds) {
        this.thinkers = thinkers;
        this.worlds = worlds;
    }

    /** No slot from this one on has had a body. */
    int slotLimit() {
        return bodies.length;
    }

    /** A slot's object, which may be out of the world or left by an earlier process; null if it has none. */
    @Nullable
    Body at(int slot) {
        return slot < bodies.length ? bodies[slot] : null;
    }

    /** A slot's object, made if need be. */
    Body obtain(int slot) {
        if (slot >= bodies.length) {
            bodies = Arrays.copyOf(bodies, Math.max(slot + 1, 2 * bodies.length));
        }
        Body body = bodies[slot];
        if (body == null) {
            body = new Body(thinkers.firstId() + slot * thinkers.stride());
            bodies[slot] = body;
        }
        return body;
    }

    /** The body in the world of the process with this id, which may be any number; or null. */
    @Nullable
    Body of(int id) {
        Body body = thinkers.isSlot(id) ? at(slotOf(id)) : null;
        return body != null && body.sector() != null && hasOwner(body) ? body : null;
    }

    /** Whether the process that a body was made for still exists. A body learns of its removal only at the next frame. */
    boolean hasOwner(Body body) {
        return thinkers.isInUse(body.id) && thinkers.generation(body.id) == body.generation;
    }

    /** Takes every body out of the world. They stay claimed, so a process gets none until its {@code ctype} changes. */
    void removeAll() {
        for (Body body : bodies) {
            if (body != null) {
                body.leaveSector();
            }
        }
    }

    private int slotOf(int id) {
        return (id - thinkers.firstId()) / thinkers.stride();
    }

    /** Saves the claimed bodies, and then each sector's list of them. */
    @Override
    public void save(StateWriter out) {
        for (Body body : bodies) {
            if (body != null && body.claimed) {
                out.putInt(slotOf(body.id));
                body.save(out);
            }
        }
        out.putInt(END);
        for (Sector sector : sectors()) {
            for (Billboard each = sector.firstBillboard(); each != null; each = each.next()) {
                out.putInt(slotOf(((Body) each).id));
            }
            out.putInt(END);
        }
    }

    @Override
    public void load(StateReader in) {
        clear();
        for (int slot = nextSlot(in); slot != END; slot = nextSlot(in)) {
            Body body = obtain(slot);
            body.claimed = true;
            body.load(in);
        }
        ArrayDeque<Body> lastFirst = new ArrayDeque<>();
        for (Sector sector : sectors()) {
            for (int slot = nextSlot(in); slot != END; slot = nextSlot(in)) {
                lastFirst.push(obtain(slot));
            }
            while (!lastFirst.isEmpty()) {
                lastFirst.pop().join(sector);
            }
        }
    }

    void clear() {
        bodies = new Body[0];
    }

    private int nextSlot(StateReader in) {
        return in.getInt(END, slotOf(thinkers.endId()) - 1);
    }

    private Sector[] sectors() {
        World world = worlds.world();
        return world == null ? new Sector[0] : world.sectors;
    }
}
