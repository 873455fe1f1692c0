package trece.vm.core.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import trece.vm.Cartridge;

class BuiltinsPageTest {
    @Test
    void thePageOfBuiltInsIsCurrent() throws IOException {
        assertCurrent("builtins.md", BuiltinsPage.of(Cartridge.builtins()));
    }

    @Test
    void thePageOfPredefinedNamesIsCurrent() throws IOException {
        assertCurrent("predefined.md", PredefinedPage.text());
    }

    @Test
    void everyPredefinedNameHasASentence() {
        assertThat(PredefinedPage.rows())
                .allSatisfy(row -> assertThat(row.meaning()).as(row.name()).endsWith("."));
    }

    private static void assertCurrent(String name, String current) throws IOException {
        Path page = Path.of("..", "docs", name);
        if (System.getenv("UPDATE_DOCS") != null) {
            Files.writeString(page, current);
        }

        assertThat(page)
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
