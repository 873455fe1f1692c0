package trece.vm.compiler.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "IBM850, false",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false"
    })
    void everyEncodingAndLineEndGivesTheSameText(String encoding, boolean marked) {
        String saved = (marked ? "\uFEFF" : "") + "año\r\nb\rc\n\u001Aleft over";
        SourceFile source = SourceFile.of("a.prg", saved.getBytes(Charset.forName(encoding)));

        assertThat(source.text()).isEqualTo("año\nb\nc\n");
        assertThat(source.lineCount()).isEqualTo(3);
        assertThat(source.line(2)).isEqualTo("b");
    }

    @Test
    void bytesAfterControlZDoNotDecideTheEncoding() {
        byte[] bytes = "ñ\u001Ax".getBytes(StandardCharsets.UTF_8);
        bytes[bytes.length - 1] = (byte) 0xFF;

        assertThat(SourceFile.of("a.prg", bytes).text()).isEqualTo("ñ");
    }

    @Test
    void anAccentSavedApartFromItsLetterIsJoinedToIt() {
        assertThat(SourceFile.of("a.prg", "an\u0303o").text()).isEqualTo("año");
    }

    @Test
    void aLineThatDoesNotExistIsEmpty() {
        SourceFile source = SourceFile.of("a.prg", "only");

        assertThat(source.line(0)).isEmpty();
        assertThat(source.line(1)).isEqualTo("only");
        assertThat(source.line(2)).isEmpty();
    }
}
