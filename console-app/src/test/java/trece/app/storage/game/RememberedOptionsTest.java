package trece.app.storage.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.storage.cart.CompatibilityOptions;

class RememberedOptionsTest {
    @TempDir
    Path folder;

    @Test
    void theyReadBackAsWrittenHoweverTheFileWasSaved() throws IOException {
        RememberedOptions options = RememberedOptions.NONE
                .with(
                        new CompatibilityOptions(true, true, false, List.of("crt", "/my mods/Año, 2.java")),
                        List.of(folder))
                .ignoring(145)
                .ignoring(105);
        options.write(folder);
        assertThat(RememberedOptions.read(folder)).isEqualTo(options);

        Path file = folder.resolve("options.txt");
        Files.writeString(
                file,
                "# mine\n" + Files.readString(file).replace("\n", "\t\r\n").replace("ignore", "IGNORE"),
                StandardCharsets.UTF_16);
        assertThat(RememberedOptions.read(folder)).isEqualTo(options);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format = 2", "ignore = all", "options = --fast", "trust = crt"})
    void aBadLineIsNamed(String line) throws IOException {
        Files.writeString(folder.resolve("options.txt"), "\n" + line);
        assertThatThrownBy(() -> RememberedOptions.read(folder)).hasMessageContaining("options.txt:2: ");
    }
}
