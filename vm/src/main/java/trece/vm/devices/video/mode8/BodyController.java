package trece.vm.devices.video.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.whole;

import trece.vga.format.WldFile;
import trece.vga.mode8.Sector;
import trece.vga.mode8.StepAngles;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.sprite.CoordinateType;

/** Gives {@code c_m8} processes their bodies, and keeps each process and its body in step. */
final class BodyController {
    private final MachineContext context;
    private final int[] cells;
    private final ThinkerList thinkers;
    private final WorldStore worlds;
    private final BodyTable bodies;
    private final BodySprites sprites;
    private final LateError lateError;
    private final BodyVariables variables;
    private final BodyMover mover;

    BodyController(
            MachineContext context, WorldStore worlds, BodyTable bodies, BodySprites sprites, LateError lateError) {
        this.context = context;
        this.worlds = worlds;
        this.bodies = bodies;
        this.sprites = sprites;
        this.lateError = lateError;
        cells = context.memory().cells();
        thinkers = context.thinkers();
        variables = new BodyVariables(cells);
        mover = new BodyMover(context.watchdog());
    }

    /** Before painting: makes and removes bodies, reads their processes, and pushes them out of walls. */
    void readAll() {
        for (int slot = 0, id = thinkers.firstId(), stride = thinkers.stride();
                id < thinkers.endId();
                slot++, id += stride) {
            if (cells[id + Local.CTYPE] == CoordinateType.MODE8 || bodies.at(slot) != null) {
                readSlot(bodies.obtain(slot));
            }
        }
        World world = worlds.world();
        for (int slot = 0; world != null && slot < bodies.slotLimit(); slot++) {
            Body body = bodies.at(slot);
            if (body != null && body.sector() != null) {
                mover.move(world, body, 0, 0);
            }
        }
    }

    /** After painting: tells each process where its body is. */
    void writeAll() {
        for (int slot = 0; slot < bodies.slotLimit(); slot++) {
            Body body = bodies.at(slot);
            if (body != null && body.sector() != null) {
                variables.write(body);
            }
        }
    }

    /** Moves a process's body, if it has one, by a distance in the process's own units. */
    void advance(int id, int angle, int distance) {
        World world = worlds.world();
        Body body = bodies.of(id);
        if (world != null && body != null && read(world, body)) {
            body.reportedWall = Body.NONE;
            body.reportedNextSector = Body.NONE;
            mover.move(world, body, StepAngles.fromMillidegrees(angle), fixed(distance) / variables.resolution(id));
            variables.write(body);
        }
    }

    /** Puts a process, and its body if it has one, at a flag. Raises error 156 at once if the body is then outside. */
    void goTo(World world, int id, WldFile.Flag flag) {
        cells[id + Local.X] = flag.x() * variables.resolution(id);
        cells[id + Local.Y] = flag.y() * variables.resolution(id);
        Body body = bodies.of(id);
        if (body != null && !place(world, body, fixed(flag.x()), fixed(WldFile.flipY(flag.y())))) {
            context.faults().raise(DivError.OUTSIDE_WORLD, describe(body));
            expel(body);
        }
    }

    private void readSlot(Body body) {
        int id = body.id;
        boolean wantsBody = thinkers.isInUse(id) && cells[id + Local.CTYPE] == CoordinateType.MODE8;
        if (!wantsBody || !bodies.hasOwner(body)) {
            body.leaveSector();
            body.claimed = false;
        }
        World world = worlds.world();
        if (wantsBody && !body.claimed) {
            if (world == null) {
                thinkers.remove(id);
            } else {
                create(world, body);
            }
        }
        if (world != null && body.sector() != null) {
            read(world, body);
        }
    }

    private void create(World world, Body body) {
        body.claimed = true;
        body.generation = thinkers.generation(body.id);
        body.base = variables.worldZ(body.id);
        body.lift = body.base;
        body.reportedWall = Body.NONE;
        body.reportedSector = Body.NONE;
        body.reportedNextSector = Body.NONE;
        // This may set a late error, even for a process that is asleep or has views.
        sprites.currentImage(body.id);
        placeAtVariables(world, body);
    }

    /** Returns false if the program has moved the process outside the world. */
    private boolean read(World world, Body body) {
        variables.readPose(body);
        if (!variables.agreeOnPosition(body) && !placeAtVariables(world, body)) {
            return false;
        }
        variables.readShape(body);
        sprites.choose(body);
        return true;
    }

    private boolean placeAtVariables(World world, Body body) {
        if (place(world, body, variables.worldX(body.id), variables.worldY(body.id))) {
            return true;
        }
        lateError.set(DivError.OUTSIDE_WORLD, describe(body));
        expel(body);
        return false;
    }

    /** Returns whether the place is in a sector, which the body then joins. */
    private boolean place(World world, Body body, int x, int y) {
        context.watchdog().charge(BodyMover.FUEL_PER_WALL * world.walls.length);
        body.x = x;
        body.y = y;
        Sector sector = world.locate(x, y);
        if (sector != null) {
            body.join(sector);
        }
        return sector != null;
    }

    /** Removes a process that is outside. DIV would remove the running one too, and run on in its freed record. */
    private void expel(Body body) {
        body.leaveSector();
        if (body.id == thinkers.running()) {
            context.memory().write(body.id + Local.STATUS, ProcessStatus.KILLED);
        } else {
            thinkers.remove(body.id);
        }
    }

    private String describe(Body body) {
        return thinkers.nameOf(body.id) + " is at (" + whole(body.x) + ", " + WldFile.flipY(whole(body.y)) + ")";
    }
}
