package trece.app.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void accentsReachAWindowsConsoleInItsOwnCodePage() {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        new Terminal(Terminal.transcoding(console, Charset.forName("IBM850")), System.err).printRaw("año");

        assertThat(console.toByteArray()).containsExactly('a', 0xA4, 'o');
    }
}
