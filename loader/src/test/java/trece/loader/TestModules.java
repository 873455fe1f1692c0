package trece.loader;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.source.ModuleReader;

/** Builds modules for tests that need no console. */
final class TestModules {
    private TestModules() {}

    static ModuleImage module(String name, String body) throws IOException, ModuleException {
        Path source = Files.createTempDirectory("module").resolve(name + ".java");
        try {
            Files.writeString(source, ModuleTestRig.source(name, body));
            return ModuleReader.build(name.toUpperCase(Locale.ROOT), List.of(source));
        } finally {
            Files.delete(source);
            Files.delete(source.getParent());
        }
    }
}
