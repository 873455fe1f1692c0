import trece.div.Div;
import trece.div.DivImport;
import trece.div.Entity;
import trece.div.LinkEntityToClass;
import trece.div.Thinker;

/**
 * Cometa's entity classes. The game makes them with create_named_entity, and paints, collides and signals them like
 * its own processes.
 *
 * <p>The game loads SWARM.DLL, so that it runs where there is no Java compiler. After a change here, run
 * {@code trece module build Swarm.java}, or delete the DLL to have this file compiled at each start.
 */
public class Swarm {
    /** Places and speeds are in hundredths of a pixel, as in cometa.prg. */
    static final int FINE = 100;

    /** The status of a thinker that is neither killed, asleep nor frozen. */
    static final int AWAKE = 2;

    // Globals of the cartridge, by name.
    @DivImport static int player;
    @DivImport static int quarry;
    @DivImport static int bombing;

    // Built-ins. Those that move or measure act on the entity whose turn it is.
    @DivImport static native int advance(int distance);
    @DivImport("get_angle") static native int angleTo(int id);
    @DivImport("near_angle") static native int nearAngle(int angle, int target, int step);
    @DivImport("out_region") static native int outOfRegion(int id, int region);

    /** One of a flock. It keeps near its mates, flies as they do, avoids crowding them, and hunts the ship. */
    @LinkEntityToClass("wisp")
    public static class Wisp extends Entity {
        static final int FIRST_GRAPH = 100;
        static final double SPEED = 135;
        static final double SIGHT = 45 * FINE;
        static final double ELBOW_ROOM = 15 * FINE;

        /** It cannot be hit until it has come this far. */
        static final int IN_RANGE = 270 * FINE;

        /** After so many frames it loses interest and leaves. */
        static final int PATIENCE = 330;

        // An entity's fields are its private data. Save states include them.
        double speedX = -SPEED;
        double speedY;
        int age;

        @Override
        public void spawn() {
            setResolution(FINE);
        }

        @Override
        public void think() {
            flock();
            Thinker ship = Div.thinker(player);
            if (ship != null && age++ < PATIENCE) {
                accelerate(ship.x() - x(), ship.y() - y(), 2.2);
            } else {
                accelerate(-1, 0, 6);
            }
            double pace = SPEED / Math.max(1, Math.hypot(speedX, speedY));
            speedX *= pace;
            speedY *= pace;
            setX(x() + (int) speedX);
            setY(y() + (int) speedY);
            setFlags(speedX > 0 ? 1 : 0);
            setGraph(FIRST_GRAPH + Math.floorMod(x() / (6 * FINE), 4));

            if (ship != null && ship.local("safe") == 0 && distanceTo(ship) < 5 * FINE) {
                ship.setLocal("energy", 0);
                burst();
            } else if (bombing > 0) {
                burst();
            } else if (x() < -40 * FINE) {
                kill();
            }
        }

        /** The console calls this for each process whose pixels the wisp overlaps. */
        @Override
        public void touch(Thinker other) {
            boolean isShot = other.typeName().equals("bolt") || other instanceof Seeker;
            if (isShot && other.local("energy") > 0 && status() == AWAKE && x() < IN_RANGE) {
                other.setLocal("energy", 0);
                burst();
            }
        }

        private void flock() {
            for (Thinker thinker : Div.thinkers("wisp")) {
                if (thinker != this && thinker instanceof Wisp mate && distanceTo(mate) < SIGHT) {
                    accelerate(mate.x() - x(), mate.y() - y(), distanceTo(mate) < ELBOW_ROOM ? -5 : 0.3);
                    accelerate(mate.speedX, mate.speedY, 0.4);
                }
            }
        }

        private void accelerate(double towardX, double towardY, double strength) {
            double length = Math.max(1, Math.hypot(towardX, towardY));
            speedX += towardX / length * strength;
            speedY += towardY / length * strength;
        }

        private double distanceTo(Thinker other) {
            return Math.hypot(other.x() - x(), other.y() - y());
        }

        private void burst() {
            Div.createEntity("wisp_remains"); // a DIV process
            kill();
        }
    }

    /** The ship's homing missile. Whatever it hits takes its energy, which ends it. */
    @LinkEntityToClass("seeker")
    public static class Seeker extends Entity {
        static final int GRAPH = 12;
        static final int TOP_SPEED = 480;

        /** Thousandths of a degree in a frame. */
        static final int TURN = 7000;

        /** Frames for which it can steer; without a limit it might circle its quarry for ever. */
        static final int FUEL = 90;

        int age;

        @Override
        public void spawn() {
            setResolution(FINE);
            setGraph(GRAPH);
        }

        @Override
        public void think() {
            if (local("energy") == 0 || outOfRegion(id(), 0) == 1) {
                kill();
                return;
            }
            if (age++ < FUEL) {
                setAngle(nearAngle(angle(), quarry == 0 ? 0 : angleTo(quarry), TURN));
            }
            advance(Math.min(TOP_SPEED, 120 + 14 * age));
            if (age % 2 == 0) {
                Div.createEntity("seeker_smoke");
            }
        }
    }
}
