package trece.app.storage.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import trece.app.FileCorruptor;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;

class StateFileTest {
    private static final CodeFingerprint ORIGIN = new CodeFingerprint("game", "abc", false, Map.of("CRT", "1"));
    private static final byte[] FILE = StateFile.encode(ORIGIN, new Snapshot(9, Map.of("memory", new byte[100_000])));

    private static byte[] withRightChecksum(byte[] file) {
        if (file.length >= Integer.BYTES) {
            CRC32 crc = new CRC32();
            crc.update(file, 0, file.length - Integer.BYTES);
            ByteBuffer.wrap(file).putInt(file.length - Integer.BYTES, (int) crc.getValue());
        }
        return file;
    }

    @Test
    void itIsCompressedAndComesBackWhole() {
        Snapshot snapshot = StateFile.decode(FILE, ORIGIN);
        assertThat(snapshot.frame()).isEqualTo(9);
        assertThat(snapshot.sections().get("memory")).isEqualTo(new byte[100_000]);
        assertThat(FILE.length).isLessThan(1000);
    }

    /** The sections share one array, so this takes little memory, but they add up to more than any heap may load. */
    @Test
    void aStateThatCouldNotBeLoadedBackIsNotEncoded() {
        byte[] megabyte = new byte[1 << 20];
        Map<String, byte[]> sections = new HashMap<>();
        IntStream.rangeClosed(0, 512).forEach(i -> sections.put("section-" + i, megabyte));

        assertThatThrownBy(() -> StateFile.encode(ORIGIN, new Snapshot(9, sections)))
                .isInstanceOf(StateException.class)
                .hasMessageContaining("MB that can be loaded back");
    }

    @Test
    void otherModulesAreNamed() {
        assertThatThrownBy(() -> StateFile.decode(FILE, new CodeFingerprint("game", "abc", false, Map.of())))
                .hasMessage("it was saved with the modules CRT, and this run has no modules");
        assertThatThrownBy(() -> StateFile.decode(FILE, new CodeFingerprint("game", "abc", false, Map.of("CRT", "2"))))
                .hasMessage("the module CRT has changed since it was saved");
    }

    @Test
    void aLaterFormatIsRefused() {
        byte[] later = FILE.clone();
        later[15]++;
        assertThatThrownBy(() -> StateFile.decode(withRightChecksum(later), ORIGIN))
                .hasMessageContaining("newer release");
    }

    @Property(tries = 500, seed = "13")
    void anyDamageIsRefused(@ForAll("files") byte[] file) {
        assertThatThrownBy(() -> StateFile.decode(file, ORIGIN)).isInstanceOf(StateException.class);
    }

    @Property(tries = 500, seed = "13")
    void damageBehindARightChecksumIsRefusedOrHarmless(@ForAll("files") byte[] file) {
        try {
            assertThat(StateFile.decode(withRightChecksum(file.clone()), ORIGIN)
                            .sections()
                            .get("memory"))
                    .isEqualTo(new byte[100_000]);
        } catch (StateException e) {
            assertThat(e.getMessage()).isNotBlank();
        }
    }

    @Provide
    Arbitrary<byte[]> files() {
        return FileCorruptor.to(FILE);
    }
}
