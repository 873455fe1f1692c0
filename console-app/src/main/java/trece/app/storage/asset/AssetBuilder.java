package trece.app.storage.asset;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.core.files.AtomicFile;

/**
 * Brings the files that a cartridge's manifest describes up to date.
 *
 * <p>All files share one palette, which can depend on every source. So if the {@link BuildStamp} shows any change, all
 * are compiled again, in memory; only then are those that differ written. An error therefore leaves every file as it was.
 */
public final class AssetBuilder {
    private static final int MAX_OUTPUT_BYTES = 64 * InputFiles.MEGABYTE;

    private final CartridgeFiles cart;
    private final Consumer<String> warnings;

    private AssetBuilder(CartridgeFiles cart, Consumer<String> warnings) {
        this.cart = cart;
        this.warnings = warnings;
    }

    /** The files and folders that the last build read. */
    public static List<Path> sources(CartridgeFiles cart) {
        return hasRecipes(cart) ? BuildStamp.read(cart.folder()).sources(cart.folder()) : List.of();
    }

    /** The files that the last build wrote. */
    public static List<Path> outputs(CartridgeFiles cart) {
        return hasRecipes(cart) ? BuildStamp.read(cart.folder()).outputs(cart.folder()) : List.of();
    }

    private static boolean hasRecipes(CartridgeFiles cart) {
        return !cart.isPacked() && !cart.manifest().assetLines().isEmpty();
    }

    /** Builds what is stale. A packed cartridge holds its files ready built. */
    public static void update(CartridgeFiles cart, Consumer<String> warnings) {
        if (hasRecipes(cart)) {
            // A cartridge's tests run on several threads.
            synchronized (AssetBuilder.class) {
                new AssetBuilder(cart, warnings).update();
            }
        }
    }

    private void update() {
        Path folder = cart.folder();
        List<KeyValueLine> lines = cart.manifest().assetLines();
        List<AssetRecipe> recipes = AssetRecipe.parseAll(lines);
        List<Path> outputs = recipes.stream().map(this::outputOf).toList();
        BuildStamp last = BuildStamp.read(folder);
        if (last.isCurrent(folder, lines, outputs)) {
            return;
        }
        SourceFiles sources = new SourceFiles(cart);
        AssetCompiler compiler = new AssetCompiler(recipes, sources, warnings);
        List<byte[]> contents = recipes.stream().map(compiler::compile).toList();
        for (int i = 0; i < recipes.size(); i++) {
            if (sources.used().containsKey(outputs.get(i))) {
                throw recipes.get(i)
                        .heading()
                        .error(recipes.get(i).name() + " is also a source; build it under another name");
            }
        }
        for (int i = 0; i < recipes.size(); i++) {
            write(outputs.get(i), contents.get(i), last);
        }
        Path stamp = folder.resolve(BuildStamp.FILE_NAME);
        try {
            AtomicFile.write(
                    stamp,
                    BuildStamp.of(folder, lines, sources.used(), outputs).text().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            warnings.accept(UserError.writing(stamp, e).getMessage() + ", so the assets will be built at every start");
        }
    }

    /** The path to write, in the case of any file or folder that is there. No link is followed. */
    private Path outputOf(AssetRecipe recipe) {
        Path path = cart.folder();
        for (String part : recipe.name().split("/", -1)) {
            Path given = path.resolve(InputFiles.path(part));
            path = Files.isDirectory(path) ? InputFiles.find(path, part).orElse(given) : given;
            if (Files.isSymbolicLink(path)) {
                throw recipe.heading().error(path + " is a link, and a build writes through none");
            }
        }
        return path;
    }

    private void write(Path output, byte[] contents, BuildStamp last) {
        if (Files.exists(output)) {
            byte[] old = InputFiles.read(output, MAX_OUTPUT_BYTES);
            if (Arrays.equals(old, contents)) {
                return;
            }
            if (!last.wrote(cart.folder(), output)) {
                backUp(output, old);
            }
        }
        Log.debug("Building {}", output);
        OutputFileWriter.write(output, contents);
    }

    /** Keeps a file that someone edited, or that was there before its recipe. */
    private void backUp(Path output, byte[] old) {
        Path backup;
        int number = 1;
        do {
            backup = output.resolveSibling(InputFiles.name(output) + "." + number++ + ".bak");
        } while (Files.exists(backup, LinkOption.NOFOLLOW_LINKS));
        OutputFileWriter.write(backup, old);
        warnings.accept(output + " is not as the last build left it. It is built again, and the old file is " + backup);
    }
}
