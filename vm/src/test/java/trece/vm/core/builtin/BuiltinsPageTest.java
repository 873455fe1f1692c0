package trece.vm.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import trece.vm.Cartridge;

class BuiltinsPageTest {
    private static final Path PAGE = Path.of("..", "docs", "builtins.md");

    @Test
    void thePageIsCurrent() throws IOException {
        String current = BuiltinsPage.of(Cartridge.builtins());
        if (System.getenv("UPDATE_DOCS") != null) {
            Files.writeString(PAGE, current);
        }

        assertThat(PAGE)
                .as("to regenerate it: " + BuiltinsPage.COMMAND)
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(current);
    }

    @Test
    void everyBuiltInHasATopicAndASentence() {
        assertThat(Cartridge.builtins().functions()).allSatisfy(builtin -> {
            assertThat(builtin.topic()).as(builtin.name()).isNotBlank();
            assertThat(builtin.about().doc()).as(builtin.name()).endsWith(".");
        });
    }
}
