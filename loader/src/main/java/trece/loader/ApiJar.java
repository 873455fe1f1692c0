package trece.loader;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DirInfo;
import trece.div.Dispatch;
import trece.div.Div;
import trece.div.DivExport;
import trece.div.DivFile;
import trece.div.DivFunction;
import trece.div.DivImport;
import trece.div.Entity;
import trece.div.FileInfo;
import trece.div.Hook;
import trece.div.Joy;
import trece.div.LinkEntityToClass;
import trece.div.Mode7;
import trece.div.Mode8;
import trece.div.Mouse;
import trece.div.Net;
import trece.div.Scroll;
import trece.div.SoundSetup;
import trece.div.Table;
import trece.div.Thinker;
import trece.div.View;

/** Writes a jar of the module API, {@code trece.div}, with each source beside its class so that an IDE finds both. */
public final class ApiJar {
    static final List<Class<?>> CLASSES = List.of(
            AutoLoad.class,
            ComExport.class,
            DirInfo.class,
            Dispatch.class,
            Div.class,
            DivExport.class,
            DivFile.class,
            DivFunction.class,
            DivImport.class,
            Entity.class,
            FileInfo.class,
            Hook.class,
            Joy.class,
            LinkEntityToClass.class,
            Mode7.class,
            Mode8.class,
            Mouse.class,
            Net.class,
            Scroll.class,
            SoundSetup.class,
            Table.class,
            Thinker.class,
            View.class);

    /** The resource folder, relative to this class, into which the build copies the sources. */
    private static final String SOURCES = "api-sources/";

    /** Any fixed date keeps the jar reproducible. */
    private static final LocalDateTime WRITTEN = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** javac would compile a source on its class path again, unless the class beside it is newer. */
    private static final LocalDateTime COMPILED = WRITTEN.plusDays(1);

    private ApiJar() {}

    /** {@code moreClasses} are the binary names of further classes to include, without their sources. */
    public static byte[] bytes(List<String> moreClasses) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Class<?> type : CLASSES) {
                String name = type.getSimpleName();
                String entry = type.getName().replace('.', '/');
                copy(type.getResourceAsStream(name + ".class"), entry + ".class", COMPILED, jar);
                copy(ApiJar.class.getResourceAsStream(SOURCES + name + ".java"), entry + ".java", WRITTEN, jar);
            }
            for (String name : moreClasses) {
                String entry = name.replace('.', '/') + ".class";
                copy(ApiJar.class.getResourceAsStream("/" + entry), entry, COMPILED, jar);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Skips a resource that is missing, as the sources are in an IDE's build that does not copy Maven's resources. */
    private static void copy(@Nullable InputStream in, String name, LocalDateTime date, ZipOutputStream jar)
            throws IOException {
        try (in) {
            if (in != null) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTimeLocal(date);
                jar.putNextEntry(entry);
                in.transferTo(jar);
            }
        }
    }
}
