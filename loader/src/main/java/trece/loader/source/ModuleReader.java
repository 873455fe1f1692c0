package trece.loader.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import trece.div.Div;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.pe.Dll;
import trece.loader.pe.DllReader;
import trece.vm.core.text.TextDecoder;

/** Reads a module from Java sources, a jar or a DLL. */
public final class ModuleReader {
    private ModuleReader() {}

    public static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Reads one source file, jar or DLL. A DLL may turn out to hold x86 code. */
    public static Dll open(Path file) throws ModuleException {
        if (hasExtension(file, ".java") || hasExtension(file, ".jar")) {
            return new Dll.Java(build(ModuleImage.nameOf(file.toString()), List.of(file)));
        }
        return DllReader.read(String.valueOf(file.getFileName()), read(file));
    }

    /** Builds one module from any number of source files and jars. */
    public static ModuleImage build(String name, List<Path> files) throws ModuleException {
        Map<String, String> sources = new TreeMap<>();
        List<byte[]> classes = new ArrayList<>();
        for (Path file : files) {
            if (hasExtension(file, ".java")) {
                sources.put(String.valueOf(file.getFileName()), text(file));
            } else if (hasExtension(file, ".jar")) {
                classes.addAll(classesIn(file));
            } else {
                throw new ModuleException(file + " is neither a .java nor a .jar file");
            }
        }
        if (!sources.isEmpty()) {
            classes.addAll(SourceCompiler.compile(name, sources));
        }
        if (classes.isEmpty()) {
            throw new ModuleException(files.get(0) + " holds no class");
        }
        return ModuleImage.of(name, classes);
    }

    static String text(Path file) throws ModuleException {
        return TextDecoder.decode(read(file));
    }

    public static byte[] read(Path file) throws ModuleException {
        try (InputStream in = Files.newInputStream(file)) {
            return readLimited(in, ModuleImage.MAX_BYTES, file);
        } catch (NoSuchFileException e) {
            throw new ModuleException(file + " does not exist", e);
        } catch (IOException e) {
            throw new ModuleException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    private static List<byte[]> classesIn(Path jar) throws ModuleException {
        List<byte[]> classes = new ArrayList<>();
        int remaining = ModuleImage.MAX_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(read(jar)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = readLimited(zip, remaining, jar);
                remaining -= bytes.length;
                if (belongsToModule(entry.getName())) {
                    classes.add(bytes);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new ModuleException(jar + " is truncated or damaged: " + e.getMessage(), e);
        }
        return classes;
    }

    /** Skips module and package descriptors, and the copy of the API that a fat jar may contain. */
    private static boolean belongsToModule(String entry) {
        return entry.endsWith(".class")
                && !entry.endsWith("-info.class")
                && !entry.startsWith("META-INF/")
                && !entry.replace('/', '.').startsWith(Div.class.getPackageName() + ".");
    }

    private static byte[] readLimited(InputStream in, int remaining, Path file) throws IOException, ModuleException {
        byte[] bytes = in.readNBytes(remaining + 1);
        if (bytes.length > remaining) {
            throw new ModuleException(
                    file + " is too large: a module may take " + (ModuleImage.MAX_BYTES >> 20) + " MB");
        }
        return bytes;
    }
}
