package trece.loader;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The classes of {@code trece.div} with their sources beside them, where an IDE finds both. */
public final class ApiJar {
    static final List<String> CLASSES = List.of(
            "AutoLoad",
            "ComExport",
            "DirInfo",
            "Dispatch",
            "Div",
            "DivExport",
            "DivFile",
            "DivFunction",
            "DivImport",
            "Entity",
            "FileInfo",
            "Hook",
            "Joy",
            "LinkEntityToClass",
            "Mode7",
            "Mode8",
            "Mouse",
            "Net",
            "Scroll",
            "SoundSetup",
            "Table",
            "Thinker",
            "View");

    /** Any fixed date keeps the jar reproducible. */
    private static final LocalDateTime WRITTEN = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** javac would compile a source on its class path again, unless the class beside it is the newer. */
    private static final LocalDateTime COMPILED = WRITTEN.plusDays(1);

    private ApiJar() {}

    public static byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (String name : CLASSES) {
                copy("/trece/div/", name + ".class", COMPILED, jar);
                copy("/trece/loader/api-sources/", name + ".java", WRITTEN, jar);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A build that skips Maven's resources, as an IDE's may, has no sources to give. */
    private static void copy(String folder, String file, LocalDateTime date, ZipOutputStream jar) throws IOException {
        try (InputStream in = ApiJar.class.getResourceAsStream(folder + file)) {
            if (in != null) {
                ZipEntry entry = new ZipEntry("trece/div/" + file);
                entry.setTimeLocal(date);
                jar.putNextEntry(entry);
                in.transferTo(jar);
            }
        }
    }
}
