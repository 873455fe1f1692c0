package trece.app.storage.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import trece.app.FileCorruptor;
import trece.app.io.TempFolder;
import trece.app.io.UserError;

class TranscriptTest {
    private static Transcript read(byte[] bytes) throws IOException {
        try (TempFolder temp = TempFolder.create()) {
            return Transcript.read(Files.write(temp.path().resolve("a.expect"), bytes));
        }
    }

    @Test
    void caseAndSpacingCountOnlyInWhatIsSaid() throws IOException {
        Transcript transcript =
                read("\uFEFFFRAME\t1  320X200 0A1B2C3D \r\n\r\nSAY  Two  Words\rsay \nEXIT -3 Bye".getBytes(UTF_8));
        assertThat(transcript.lines())
                .containsExactly("frame 1 320x200 0a1b2c3d", "say  Two  Words", "say", "exit -3 Bye");
        assertThat(transcript.framesToRun()).isEqualTo(2);
    }

    @Property(tries = 300, seed = "13")
    void aDamagedTranscriptIsReadOrRefusedByName(@ForAll("transcripts") byte[] bytes) throws IOException {
        try {
            assertThat(read(bytes).framesToRun()).isBetween(1, 3);
        } catch (UserError e) {
            assertThat(e).hasMessageContaining("a.expect");
        }
    }

    @Provide
    Arbitrary<byte[]> transcripts() {
        return FileCorruptor.to(
                "frame 1 320x200 0a1b2c3d\nsay año\nframe 2 320x200 ffffffff\nerror 145\n".getBytes(UTF_8));
    }
}
