package trece.app.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UserFoldersTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    private static UserFolders on(String system, Map<String, String> environment) {
        return UserFolders.of(system, environment, HOME.toString());
    }

    @Test
    void eachPlatformHasItsUsualFolders() {
        assertThat(on("Linux", Map.of()).settings()).isEqualTo(HOME.resolve(".config/trece"));
        assertThat(on("Linux", Map.of()).saves("a")).isEqualTo(HOME.resolve(".local/share/trece/saves/a"));
        assertThat(on("Mac OS X", Map.of()).data()).isEqualTo(HOME.resolve("Library/Application Support/Trece"));
        assertThat(on("Windows 11", Map.of("APPDATA", HOME.toString())).data()).isEqualTo(HOME.resolve("Trece"));
    }

    @Test
    void theEnvironmentMovesThem() {
        assertThat(on("Linux", Map.of("XDG_DATA_HOME", HOME.toString())).data()).isEqualTo(HOME.resolve("trece"));
        assertThat(on("Linux", Map.of("XDG_DATA_HOME", "relative"))).isEqualTo(on("Linux", Map.of()));
        assertThat(on("Mac OS X", Map.of("TRECE_HOME", "stick")).settings()).isEqualTo(Path.of("stick"));
    }
}
