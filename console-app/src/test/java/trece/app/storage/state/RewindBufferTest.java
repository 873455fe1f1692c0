package trece.app.storage.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import trece.app.storage.state.RewindBuffer.Checkpoint;
import trece.vm.core.state.Snapshot;

class RewindBufferTest {
    private static byte[] noise(Random random, int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static byte[] spliced(byte[] bytes, int at, int removed, byte[] added) {
        return ByteBuffer.allocate(bytes.length - removed + added.length)
                .put(bytes, 0, at)
                .put(added)
                .put(bytes, at + removed, bytes.length - at - removed)
                .array();
    }

    @Property(tries = 300, seed = "13")
    void aDeltaGivesItsTarget(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] base = noise(random, random.nextInt(1 << random.nextInt(17)));
        byte[] target = base;
        for (int edits = random.nextInt(6); edits > 0; edits--) {
            int at = random.nextInt(target.length + 1);
            int added = random.nextInt(1 << random.nextInt(14));
            target = spliced(
                    target,
                    at,
                    random.nextInt(target.length - at + 1) / 4,
                    random.nextBoolean() ? noise(random, added) : new byte[added]);
        }
        assertThat(BinaryDelta.between(base, target).applyTo(base)).isEqualTo(target);
        assertThat(BinaryDelta.between(target, base).applyTo(target)).isEqualTo(base);
    }

    @Test
    void whatHasOnlyShiftedIsNotStoredAgain() {
        byte[] base = noise(new Random(1), 1_000_000);
        byte[] target = spliced(spliced(base, 600_000, 5000, new byte[0]), 100, 0, new byte[7]);
        assertThat(BinaryDelta.between(base, target).bytes()).isLessThan(10_000);
    }

    @Test
    void theOldestGoFirstAndTheRestAreExact() {
        RewindBuffer rewind = new RewindBuffer(checkpoint(0), 100_000);
        for (int frame = 10; frame <= 1000; frame += 10) {
            rewind.add(checkpoint(frame));
        }
        assertThat(rewind.oldestFrame()).isEqualTo(910);
        assertThat(rewind.backTo(957).snapshot().sections().get("s"))
                .isEqualTo(checkpoint(950).snapshot().sections().get("s"));
        assertThat(rewind.backTo(0).frame()).isEqualTo(910);
    }

    private static Checkpoint checkpoint(int frame) {
        return new Checkpoint(frame, new Snapshot(frame, Map.of("s", noise(new Random(frame), 10_000))));
    }
}
