package trece.app.storage.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest.Property;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.text.Cp850;
import trece.vm.core.text.TextDecoder;

/**
 * What a game is recognised by, apart from its place.
 *
 * @param id the manifest's {@code id}, or empty
 * @param origin for a cart that was packed on this machine, the key of the game that it was packed from, followed by any
 *     title that it was given in place of that game's; else empty
 * @param title the manifest's title, or empty
 * @param author the manifest's author, or empty
 * @param name the name after {@code PROGRAM}; for a compiled game, that of its file
 * @param checksum of the program's file
 * @param contents a summary of the source's statements; for a compiled game, of the names and sizes of its files
 * @param distinctive whether there is enough in {@code contents} that no unrelated game would resemble it
 */
record GameTraits(
        String id,
        String origin,
        String title,
        String author,
        String name,
        String checksum,
        MinHash contents,
        boolean distinctive) {
    private static final Pattern HEADER = Pattern.compile("(?i)program\\s+([^\\s;]{1,100})\\s*;");
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final int DISTINCTIVE_STATEMENTS = 50;
    private static final int DISTINCTIVE_FILES = 5;
    private static final int MAX_FILES = 1000;

    static GameTraits of(CartridgeFiles cart, String origin) {
        String id =
                cart.isBundled() ? "trece-" + cart.location() : cart.manifest().get(Property.ID);
        String title = cart.manifest().get(Property.TITLE);
        String checksum = InputFiles.checksum(cart.program());
        if (isCompiled(cart)) {
            Set<String> files = listing(InputFiles.folderOf(cart.program()));
            return new GameTraits(
                    id,
                    origin,
                    title,
                    cart.author(),
                    cart.name(),
                    checksum,
                    MinHash.of(files),
                    files.size() >= DISTINCTIVE_FILES);
        }
        String text = TextDecoder.decode(InputFiles.read(cart.program(), SourceFile.MAX_BYTES), Cp850.CHARSET)
                .toLowerCase(Locale.ROOT);
        Set<String> statements = Pattern.compile("[;\\r\\n]")
                .splitAsStream(text)
                .map(statement -> SPACE.matcher(statement).replaceAll(""))
                .collect(Collectors.toSet());
        Matcher header = HEADER.matcher(text);
        return new GameTraits(
                id,
                origin,
                title,
                cart.author(),
                header.find() ? header.group(1) : cart.name(),
                checksum,
                MinHash.of(statements),
                statements.size() >= DISTINCTIVE_STATEMENTS);
    }

    static boolean isCompiled(CartridgeFiles cart) {
        return InputFiles.hasExtension(cart.program(), ".exe") || size(cart.program()) > SourceFile.MAX_BYTES;
    }

    /** Whether both have a trait, and not with the same value. */
    boolean differsIn(Function<GameTraits, String> trait, GameTraits other) {
        return !trait.apply(this).isEmpty() && !trait.apply(other).isEmpty() && !shares(trait, other);
    }

    /** Whether both have a trait, with the same value. */
    boolean shares(Function<GameTraits, String> trait, GameTraits other) {
        return !trait.apply(this).isEmpty() && trait.apply(this).equals(trait.apply(other));
    }

    double similarity(GameTraits other) {
        return contents.similarity(other.contents);
    }

    /** The files in a folder and in its immediate subfolders. */
    private static Set<String> listing(Path folder) {
        return InputFiles.list(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry) && Files.isReadable(entry)
                        ? InputFiles.list(entry).stream()
                        : Stream.of(entry))
                .limit(MAX_FILES)
                .filter(Files::isRegularFile)
                .map(file -> InputFiles.relativeName(folder, file).toLowerCase(Locale.ROOT) + " " + size(file))
                .collect(Collectors.toSet());
    }

    private static long size(Path file) {
        try {
            return Files.size(file);
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
    }
}
