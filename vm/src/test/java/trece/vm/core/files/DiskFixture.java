package trece.vm.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import trece.vm.host.Folders;
import trece.vm.host.Host;

/** A program in div/PRG/game, with the root extra and the save folder saves, all under a temporary home. */
abstract class DiskFixture {
    @TempDir
    Path home;

    final List<String> warnings = new ArrayList<>();

    Path saves() {
        return home.resolve("saves");
    }

    Folders folders() {
        return new Folders(saves(), home.resolve("div/PRG/game"), List.of(home.resolve("extra")));
    }

    VirtualDisk disk() {
        return disk(folders());
    }

    VirtualDisk disk(Folders folders) {
        return new VirtualDisk(folders, PackFile.NONE, new Host() {
            @Override
            public void warn(String message) {
                warnings.add(message);
            }
        });
    }

    Path put(String path, String text) throws IOException {
        Path file = home.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    static String text(byte[] bytes) {
        return bytes == null ? null : new String(bytes, UTF_8);
    }
}
