package trece.roms.modules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;

/** Sparks that fly over the frame, fall, and fade out. */
@AutoLoad
public final class Parts {
    /** When there are this many, new ones are dropped. */
    private static final int MAX_PARTICLES = 4096;

    /** One unit of {@code speed}, in pixels a frame, and one of gravity, in pixels a frame per frame. */
    private static final float SPEED_UNIT = 0.5f, GRAVITY_UNIT = 1f / 16;

    /** A particle is translucent for this many frames at the end of its life. */
    private static final int FADING_FRAMES = 10;

    private static final class Particle {
        float x, y, dx, dy;
        int colour, life;
    }

    /** The first {@link #count} are alive, and the rest are kept to be used again. */
    private static final List<Particle> pool = new ArrayList<>();

    private static final Random chance = new Random(13);
    private static int count;
    private static int gravity = 1;

    private Parts() {}

    /** Throws particles out in all directions, at up to {@code speed}, each to last {@code life} frames. */
    @ComExport("parts_emit")
    static void emit(int x, int y, int amount, int colour, int speed, int life) {
        for (int i = 0; i < amount && life > 0 && count < MAX_PARTICLES; i++) {
            if (count == pool.size()) {
                pool.add(new Particle());
            }
            Particle particle = pool.get(count++);
            double angle = chance.nextDouble() * 2 * Math.PI;
            double velocity = Math.sqrt(chance.nextDouble()) * speed * SPEED_UNIT;
            particle.x = x + 0.5f;
            particle.y = y + 0.5f;
            particle.dx = (float) (velocity * Math.cos(angle));
            particle.dy = (float) (velocity * Math.sin(angle));
            particle.colour = colour & 0xFF;
            particle.life = life;
        }
    }

    /** Negative gravity pulls upwards. */
    @ComExport("parts_set_gravity")
    static void setGravity(int value) {
        gravity = value;
    }

    @ComExport("parts_clear")
    static void clear() {
        count = 0;
    }

    @DivExport("post_process_buffer")
    static void advance() {
        for (int i = count - 1; i >= 0; i--) {
            Particle particle = pool.get(i);
            draw(particle);
            particle.dy += gravity * GRAVITY_UNIT;
            particle.x += particle.dx;
            particle.y += particle.dy;
            if (--particle.life == 0) {
                pool.set(i, pool.set(--count, particle));
            }
        }
    }

    /** Draws a particle, with a translucent trail along its last step. */
    private static void draw(Particle particle) {
        int x = (int) Math.floor(particle.x);
        int y = (int) Math.floor(particle.y);
        Canvas.tint(
                (int) Math.floor(particle.x - particle.dx / 2),
                (int) Math.floor(particle.y - particle.dy / 2),
                1,
                1,
                particle.colour);
        if (particle.life > FADING_FRAMES) {
            Canvas.fill(x, y, 1, 1, particle.colour);
        } else {
            Canvas.tint(x, y, 1, 1, particle.colour);
        }
    }
}
