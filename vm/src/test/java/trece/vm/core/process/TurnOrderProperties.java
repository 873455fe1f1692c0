package trece.vm.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trece.vm.TestRig;

/** The run queue against DIV's plain rule: before every turn, scan all processes for the best. */
class TurnOrderProperties {
    private static final int PROCESSES = 12;
    private static final int FRAMES = 15;
    private static final int MOVES = 211;
    private static final int[] PRIORITIES = {0, 0, 1, 2, -1, 300, -70_000, Integer.MAX_VALUE, Integer.MIN_VALUE};

    /** In each turn a process makes the next move of a script: it changes a process, itself perhaps, in some way. */
    private static final String MEDDLERS = """
            PROGRAM meddlers;
            GLOBAL ids[%d]; turn; way[] = %s; whom[] = %s; value[] = %s;
            BEGIN FOR (x = 0; x < sizeof(ids); x++) ids[x] = meddler(x); END END
            PROCESS meddler(number)
            PRIVATE move, other;
            BEGIN
                FRAME;
                LOOP
                    say_int(number);
                    move = turn++ %% sizeof(way);
                    other = ids[whom[move]];
                    SWITCH (way[move])
                        CASE 0: other.priority = value[move]; END
                        CASE 1: [other + (&priority - id)] = value[move]; END
                        CASE 2: signal(other, s_wakeup); END
                        CASE 3: other.reserved.status = 2 + (value[move] & 1); END
                        CASE 4: priority = value[move]; FRAME (0); CONTINUE; END
                    END
                    FRAME;
                END
            END
            """;

    @Property(tries = 60, seed = "13", shrinking = ShrinkingMode.OFF)
    void turnsComeInTheOrderOfAFreshScan(@ForAll long seed) {
        Random random = new Random(seed);
        int[] way = random.ints(MOVES, 0, 5).toArray();
        int[] whom = random.ints(MOVES, 0, PROCESSES).toArray();
        int[] value =
                random.ints(MOVES, 0, PRIORITIES.length).map(i -> PRIORITIES[i]).toArray();

        TestRig rig = TestRig.boot(MEDDLERS.formatted(PROCESSES - 1, list(way), list(whom), list(value)));

        assertThat(rig.run(2 + FRAMES).said()).isNotEmpty().isEqualTo(byScanning(way, whom, value));
    }

    private static List<String> byScanning(int[] way, int[] whom, int[] value) {
        List<String> turns = new ArrayList<>();
        int[] priority = new int[PROCESSES];
        boolean[] asleep = new boolean[PROCESSES];
        for (int frame = 0; frame < FRAMES; frame++) {
            boolean[] done = new boolean[PROCESSES];
            for (int self = best(priority, asleep, done); self >= 0; self = best(priority, asleep, done)) {
                int move = turns.size() % MOVES;
                turns.add(Integer.toString(self));
                switch (way[move]) {
                    case 0, 1 -> priority[whom[move]] = value[move];
                    case 2 -> asleep[whom[move]] = false;
                    case 3 -> asleep[whom[move]] = (value[move] & 1) == 1;
                    default -> priority[self] = value[move];
                }
                done[self] = way[move] != 4;
            }
        }
        return turns;
    }

    private static int best(int[] priority, boolean[] asleep, boolean[] done) {
        int best = -1;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < PROCESSES; i++) {
            if (!asleep[i] && !done[i] && priority[i] > highest) {
                best = i;
                highest = priority[i];
            }
        }
        return best;
    }

    private static String list(int[] values) {
        return Arrays.stream(values).mapToObj(Integer::toString).collect(Collectors.joining(", "));
    }
}
