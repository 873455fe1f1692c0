package trece.app.storage.game;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/** The programs that have been played or packed: a properties file for each, in a folder for each container. */
final class GameIndex {
    private static final String EXTENSION = ".properties";
    private static final Pattern KEY = Pattern.compile("[a-z0-9-]+");

    /**
     * One program, as it was last seen.
     *
     * @param key names the game's folders among the user's files
     */
    record Entry(String key, GamePlace place, GameTraits traits) {
        Entry at(GamePlace newPlace) {
            return new Entry(key, newPlace, traits);
        }
    }

    private final Path folder;
    private final Consumer<String> warnings;

    GameIndex(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    Optional<Entry> at(GamePlace place) {
        return Optional.of(fileOf(place)).filter(Files::exists).flatMap(this::read);
    }

    List<Entry> inContainerOf(GamePlace place) {
        return readAll(InputFiles.folderOf(fileOf(place)));
    }

    List<Entry> all() {
        return list(folder).stream()
                .flatMap(container -> readAll(container).stream())
                .toList();
    }

    void put(Entry entry) {
        Properties values = new Properties();
        values.setProperty("key", entry.key());
        values.setProperty("container", entry.place().container());
        values.setProperty("program", entry.place().program());
        values.setProperty("archive", String.valueOf(entry.place().isArchive()));
        values.setProperty("inode", entry.place().inode());
        values.setProperty("created", entry.place().created());
        values.setProperty("id", entry.traits().id());
        values.setProperty("origin", entry.traits().origin());
        values.setProperty("title", entry.traits().title());
        values.setProperty("author", entry.traits().author());
        values.setProperty("name", entry.traits().name());
        values.setProperty("checksum", entry.traits().checksum());
        values.setProperty("contents", entry.traits().contents().text());
        values.setProperty("distinctive", String.valueOf(entry.traits().distinctive()));
        try {
            StringWriter text = new StringWriter();
            values.store(text, "How Trece recognises a game");
            OutputFileWriter.write(fileOf(entry.place()), text.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void remove(Entry entry) {
        Path file = fileOf(entry.place());
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
    }

    /** The {@linkplain GameTraits#origin origin} of a cart that was packed on this machine, or empty. */
    String originOf(Path cart) {
        Path file = originFileOf(cart);
        return Files.isRegularFile(file) ? TextFiles.read(file, InputFiles.MEGABYTE) : "";
    }

    void putOrigin(Path cart, String origin) {
        OutputFileWriter.write(originFileOf(cart), origin);
    }

    private Path originFileOf(Path cart) {
        return folder.resolve("packed").resolve(InputFiles.checksum(cart));
    }

    /** A file name for any text. */
    static String hashedName(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private Path fileOf(GamePlace place) {
        return folder.resolve(hashedName(place.container())).resolve(hashedName(place.program()) + EXTENSION);
    }

    private List<Entry> readAll(Path container) {
        return list(container).stream()
                .filter(file -> InputFiles.hasExtension(file, EXTENSION))
                .flatMap(file -> read(file).stream())
                .toList();
    }

    private static List<Path> list(Path folder) {
        return Files.isDirectory(folder) ? InputFiles.list(folder) : List.of();
    }

    private Optional<Entry> read(Path file) {
        try {
            Properties values = new Properties();
            values.load(new StringReader(TextFiles.read(file, InputFiles.MEGABYTE)));
            return Optional.of(parse(name -> values.getProperty(name, "")));
        } catch (IOException | IllegalArgumentException | UserError e) {
            warnings.accept(file + " is damaged and is ignored: " + e.getMessage());
            return Optional.empty();
        }
    }

    private static Entry parse(Function<String, String> value) {
        if (!KEY.matcher(value.apply("key")).matches()) {
            throw new IllegalArgumentException("it has no valid key");
        }
        return new Entry(
                value.apply("key"),
                new GamePlace(
                        value.apply("container"),
                        value.apply("program"),
                        Boolean.parseBoolean(value.apply("archive")),
                        value.apply("inode"),
                        value.apply("created")),
                new GameTraits(
                        value.apply("id"),
                        value.apply("origin"),
                        value.apply("title"),
                        value.apply("author"),
                        value.apply("name"),
                        value.apply("checksum"),
                        MinHash.parse(value.apply("contents")),
                        Boolean.parseBoolean(value.apply("distinctive"))));
    }
}
