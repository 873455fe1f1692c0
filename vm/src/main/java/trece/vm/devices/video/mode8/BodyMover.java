package trece.vm.devices.video.mode8;

import static java.util.Objects.requireNonNull;
import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;
import static trece.vga.mode8.FixedPoint.whole;

import java.util.List;
import trece.vga.mode8.FixedPoint;
import trece.vga.mode8.Sector;
import trece.vga.mode8.StepAngles;
import trece.vga.mode8.Vertex;
import trece.vga.mode8.Wall;
import trece.vm.core.fault.Watchdog;

/**
 * Moves a body through the world. There is no gravity, and bodies pass through each other.
 *
 * <p>A move is cut into hops of at most 8 units. After each, the body meets the walls of its sector and of up to three
 * neighbours that it overlaps. A wall that it cannot pass pushes it away. One that it can pass may change its sector, or
 * raise the height at which it is drawn, so that it seems to glide up a step.
 */
final class BodyMover {
    private static final int MAX_HOP = fixed(8);
    private static final int MAX_SECTORS = 4;

    /** How far beyond its radius a body is kept from walls. */
    private static final int CLEARANCE = fixed(8);

    /** For meeting a wall, or testing one in the search for a sector. */
    static final int FUEL_PER_WALL = 4;

    private final Watchdog watchdog;
    private final Sector[] queue = new Sector[MAX_SECTORS];
    private int queued;

    /** How far above its base the body is to be drawn. */
    private int rise;

    /** The distance to the nearest passable wall so far in this hop. */
    private int nearest;

    /** The direction of the wall being met, and the body's position along it and across it. Its front is negative. */
    private int cos;

    private int sin;
    private int along;
    private int across;

    BodyMover(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    /** Moves a body that is in the world by a fixed-point distance. A move of 0 can still push it out of a wall. */
    void move(World world, Body body, int direction, int distance) {
        body.reportedSector = requireNonNull(body.sector()).number;
        rise = 0;
        int dx = mul(StepAngles.cos(-direction), distance);
        int dy = mul(-StepAngles.sin(-direction), distance);
        int longer = Math.max(Math.abs(dx), Math.abs(dy));
        int hops = longer > MAX_HOP ? longer / MAX_HOP + 1 : 1;
        for (int hop = 0; hop < hops; hop++) {
            body.x += mul(dx, FixedPoint.ONE / hops);
            body.y += mul(dy, FixedPoint.ONE / hops);
            settle(world, body);
        }
        body.lift = body.base + rise;
    }

    private void settle(World world, Body body) {
        Sector home = requireNonNull(body.sector());
        body.base = Math.min(Math.max(body.base, home.floor), home.ceiling - body.height);
        nearest = fixed(1000);
        queued = 0;
        enqueue(home);
        for (int i = 0; i < queued; i++) {
            List<Wall> walls = queue[i].walls;
            watchdog.charge(FUEL_PER_WALL * walls.size());
            boolean crossed = false;
            for (int w = 0; w < walls.size() && !crossed; w++) {
                crossed = meet(world, body, walls.get(w), queue[i]);
            }
        }
    }

    private void enqueue(Sector sector) {
        for (int i = 0; i < queued; i++) {
            if (queue[i] == sector) {
                return;
            }
        }
        if (queued < MAX_SECTORS) {
            queue[queued++] = sector;
        }
    }

    /** Returns whether the body crossed into another sector. */
    private boolean meet(World world, Body body, Wall wall, Sector sector) {
        Vertex start = wall.start;
        int margin = body.radius + 2 * CLEARANCE;
        if (!isWithin(body.x, start.x, wall.end.x, margin) || !isWithin(body.y, start.y, wall.end.y, margin)) {
            return false;
        }
        aim(wall.end.x - start.x, wall.end.y - start.y);
        along = mul(cos, body.x - start.x) - mul(-sin, body.y - start.y);
        across = mul(-sin, body.x - start.x) + mul(cos, body.y - start.y);
        if (Math.abs(across) >= body.radius + CLEARANCE) {
            return false;
        }
        boolean alongside = along >= 0 && along <= wall.length;
        if (wall.back != null && !wall.isSolid() && fitsBetween(body, wall.front, wall.back)) {
            Sector beyond = across > 0 ? wall.front : wall.back;
            Sector beneath = across > 0 ? wall.back : wall.front;
            return alongside
                    ? passAlongside(body, wall, sector, beneath, beyond)
                    : passEnd(world, body, wall, sector, beyond);
        }
        if (alongside) {
            pushFromFace(body, wall, sector);
        } else if (along < 0) {
            pushFromCorner(body, start.x, start.y);
        } else {
            // DIV takes the wall's extent for the position of its end, so an end seldom pushes.
            pushFromCorner(body, wall.end.x - start.x, wall.end.y - start.y);
        }
        return false;
    }

    private static boolean isWithin(int value, int start, int end, int margin) {
        return start >= end
                ? end - margin < value && value <= start + margin
                : start - margin <= value && value < end + margin;
    }

    private void aim(int dx, int dy) {
        int direction = whole(StepAngles.bearing(dx, dy));
        cos = StepAngles.cos(direction);
        sin = StepAngles.sin(direction);
    }

    private boolean fitsBetween(Body body, Sector front, Sector back) {
        int sill = Math.max(front.floor, back.floor);
        int lintel = Math.min(front.ceiling, back.ceiling);
        return body.base >= sill - (body.maxStep + rise)
                && body.base + body.height <= lintel
                && body.height <= lintel - sill;
    }

    private void pushFromFace(Body body, Wall wall, Sector sector) {
        body.reportedWall = wall.number;
        if (wall.back == null) {
            body.reportedNextSector = Body.NONE;
        } else {
            body.reportedNextSector = body.reportedSector == wall.front.number ? wall.back.number : wall.front.number;
        }
        int gap = body.radius + CLEARANCE + fixed(2);
        int offset = sector == wall.front ? -gap : gap;
        body.x = wall.start.x + mul(cos, along) - mul(sin, offset);
        body.y = wall.start.y + mul(sin, along) + mul(cos, offset);
    }

    private void pushFromCorner(Body body, int x, int y) {
        aim(body.x - x, body.y - y);
        int distance = Math.abs(cos) > Math.abs(sin) ? div(body.x - x, cos) : div(body.y - y, sin);
        int gap = body.radius + CLEARANCE;
        if (distance < gap && distance != 0) {
            body.x = x + mul(gap, cos);
            body.y = y + mul(gap, sin);
        }
    }

    /** The body is beside a passable wall, with its centre over {@code beneath}. Returns whether it crossed. */
    private boolean passAlongside(Body body, Wall wall, Sector sector, Sector beneath, Sector beyond) {
        if (across == 0) {
            ease(body, sector, wall.front, 0);
            return false;
        }
        int distance = Math.abs(across);
        if (distance < nearest) {
            nearest = distance;
            if (beneath != sector) {
                cross(body, beneath);
                return true;
            }
        }
        if (distance <= body.radius) {
            overlap(body, sector, beyond, distance);
        }
        return false;
    }

    /** The body is past an end of a passable wall. Returns whether it crossed. */
    private boolean passEnd(World world, Body body, Wall wall, Sector sector, Sector beyond) {
        int distance = FixedPoint.length(whole(along) - (along > 0 ? whole(wall.length) : 0), whole(across));
        if (distance > body.radius) {
            return false;
        }
        if (distance < CLEARANCE) {
            watchdog.charge(FUEL_PER_WALL * world.walls.length);
            Sector found = world.locate(body.x, body.y);
            if (found == null) {
                return false;
            }
            if (found != sector) {
                nearest = distance;
                cross(body, found);
                return true;
            }
        }
        if (body.base <= sector.floor) {
            overlap(body, sector, beyond, distance);
        }
        return false;
    }

    private void cross(Body body, Sector into) {
        body.join(into);
        body.base = Math.max(body.base, into.floor);
        rise = body.lift - body.base;
    }

    /** The body reaches over a wall into the sector beyond it. */
    private void overlap(Body body, Sector sector, Sector beyond, int distance) {
        enqueue(beyond);
        if (body.base <= sector.floor && beyond.floor > sector.floor) {
            ease(body, sector, beyond, distance);
        }
    }

    /** Raises the body's picture toward the next floor, the more the nearer it is to the wall between them. */
    private void ease(Body body, Sector from, Sector to, int distance) {
        int height = div(mul(to.floor, body.radius - distance) + mul(from.floor, distance), body.radius);
        rise = Math.max(rise, height - body.base);
    }
}
