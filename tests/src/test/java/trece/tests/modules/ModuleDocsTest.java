package trece.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.div.Div;
import trece.div.DivExport;
import trece.loader.engine.Engine;
import trece.loader.image.Export;
import trece.loader.image.ModuleException;
import trece.loader.run.EntryPoint;
import trece.loader.source.StockModule;
import trece.roms.StockModules;
import trece.testing.TestConsole;

class ModuleDocsTest {
    private static final Pattern LISTING =
            Pattern.compile("^`(\\w+\\.\\w+)`:\n\n```\\w*\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);

    private static String page(String name) throws IOException {
        return Files.readString(Path.of("../docs", name)).replace("\r", "");
    }

    @Test
    void theGuidesListingsRunAsItSays(@TempDir Path folder) throws IOException {
        for (Matcher listing = LISTING.matcher(page("modules.md")); listing.find(); ) {
            Files.writeString(folder.resolve(listing.group(1)), listing.group(2));
        }
        try (TestConsole console = TestConsole.boot(folder.resolve("dusk.prg")).runFrames(60)) {
            assertThat(console.pixel(0, 199)).isEqualTo(57).isNotEqualTo(console.pixel(0, 0));
            assertThat(console.processes("spark")).hasSizeBetween(30, 31);
        }
    }

    @Test
    void theReferenceNamesEverySymbolEntryPointAndService() throws IOException {
        String reference = page("modules-reference.md");
        Stream<String> symbols = Stream.concat(
                        Stream.of(Engine.class.getDeclaredFields()), Stream.of(Engine.class.getDeclaredMethods()))
                .filter(member -> member.isAnnotationPresent(DivExport.class))
                .map(member -> member.getAnnotation(DivExport.class).value().isEmpty()
                        ? member.getName()
                        : member.getAnnotation(DivExport.class).value());
        Stream<String> entryPoints = Stream.of(EntryPoint.values()).map(EntryPoint::symbol);
        Stream<String> services = Stream.of(Div.class.getDeclaredMethods()).map(Method::getName);
        assertThat(Stream.of(symbols, entryPoints, services).flatMap(names -> names))
                .allSatisfy(name -> assertThat(reference).containsPattern("[` ]" + name + "[`(]"));
    }

    @Test
    void thePageOfStockModulesNamesEachWithItsFunctions() throws IOException, ModuleException {
        String page = page("modules-stock.md");
        for (StockModule module : StockModules.ALL) {
            assertThat(page).contains("| " + module.name() + " |");
            module.image()
                    .exports(Export.Kind.COM)
                    .forEach(function -> assertThat(page).contains("`" + function.name()));
        }
    }
}
