package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trece.vm.TestRig;

class CollisionTest {
    /**
     * Solid rectangles with their centres anywhere, over more than 64 slots and among processes of another type. Each
     * frame the probe jumps, and counts the boxes that it meets by arithmetic as well as by {@code collision}.
     */
    private static final String SCENE = """
            PROGRAM scene;
            GLOBAL hits; wrong;
            LOCAL left; top; w; h;
            PRIVATE i;
            BEGIN
                rand_seed(%d);
                start_scroll(0, 0, new_map(400, 400, 30, 50, 1), 0, 0, 0);
                FROM i = 1 TO 150; IF (rand(0, 3) > 0) block(); ELSE bystander(); END END
                probe();
            END
            PROCESS bystander() BEGIN graph = 1000; LOOP FRAME; END END
            PROCESS block() BEGIN arrange(id); LOOP FRAME; END END
            PROCESS probe()
            PRIVATE other; i; found[150]; count;
            BEGIN
                FROM i = 1 TO 20;
                    arrange(id);
                    count = 0;
                    WHILE ((other = collision(TYPE block)) <> 0) found[count++] = other; END
                    found[count] = 0;
                    hits += count;
                    count = 0;
                    WHILE ((other = get_id(TYPE block)) <> 0)
                        IF (left < other.left + other.w AND other.left < left + w
                                AND top < other.top + other.h AND other.top < top + h)
                            IF (found[count++] <> other) wrong++; END
                        END
                    END
                    IF (found[count] <> 0) wrong++; END
                    FRAME;
                END
                say_int(wrong); say_int(hits > 20);
            END
            FUNCTION arrange(p)
            PRIVATE cx; cy;
            BEGIN
                p.w = rand(1, 30); p.h = rand(1, 30);
                cx = rand(0, p.w - 1); cy = rand(0, p.h - 1);
                p.graph = new_map(p.w, p.h, cx, cy, 9);
                p.left = rand(0, 120); p.top = rand(0, 120);
                p.flags = rand(0, 3); p.ctype = rand(0, 1); p.resolution = rand(1, 2);
                IF (p.flags & 1) cx = p.w - 1 - cx; END
                IF ((p.flags & 2) <> 0) cy = p.h - 1 - cy; END
                p.x = (p.left + cx + p.ctype * 30) * p.resolution;
                p.y = (p.top + cy + p.ctype * 50) * p.resolution;
            END
            """;

    @Property(seed = "13", tries = 8)
    void findsInSlotOrderJustTheBoxesThatOverlap(@ForAll short seed) {
        String source = SCENE.formatted(seed);
        assertThat(TestRig.boot(source).run(25).said()).containsExactly("0", "1");
    }

    @Test
    void followsAProcessThatChangesItsType() {
        TestRig rig = TestRig.boot("""
                PROGRAM disguise;
                PRIVATE other;
                BEGIN
                    graph = new_map(4, 4, 0, 0, 9);
                    other = wolf();
                    other.reserved.process_type = TYPE sheep;
                    say_int(collision(TYPE wolf));
                    say_int(collision(TYPE sheep) == other);
                END
                PROCESS wolf() BEGIN graph = 1000; FRAME; END
                PROCESS sheep() BEGIN END
                """);
        assertThat(rig.run(2).said()).containsExactly("0", "1");
    }

    @Test
    void twoVastShapesThatNeverTouchAreStoppedAsARunaway() {
        TestRig rig = TestRig.boot("""
                PROGRAM vast;
                BEGIN
                    max_process_time = 5;
                    graph = new_map(4, 4, 0, 0, 0); size = 100000000;
                    CLONE FRAME; END
                    collision(TYPE vast);
                END
                """);
        assertThat(rig.run(2).fault().number()).isEqualTo(142);
    }
}
