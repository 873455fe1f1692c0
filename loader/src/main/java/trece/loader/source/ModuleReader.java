package trece.loader.source;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import trece.div.Div;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.pe.Dll;
import trece.loader.pe.DllReader;
import trece.vm.core.text.TextDecoder;

/** Reads a module from Java sources, class files, a jar or a DLL. */
public final class ModuleReader {
    private ModuleReader() {}

    public static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** Reads one source file, folder, jar or DLL. A DLL may turn out to hold x86 code. */
    public static Dll open(Path path) throws ModuleException {
        if (hasExtension(path, ".java") || hasExtension(path, ".jar") || Files.isDirectory(path)) {
            return new Dll.Java(build(ModuleFolder.moduleName(path), List.of(path)));
        }
        return DllReader.read(String.valueOf(path.getFileName()), read(path));
    }

    /** Builds one module from any number of source files, jars and {@link ModuleFolder folders}. */
    public static ModuleImage build(String name, List<Path> paths) throws ModuleException {
        Map<String, String> sources = new TreeMap<>();
        List<byte[]> classes = new ArrayList<>();
        long size = 0;
        for (Map.Entry<String, Path> named : filesOf(paths).entrySet()) {
            Path file = named.getValue();
            byte[] bytes = read(file);
            size += bytes.length;
            if (size > ModuleImage.MAX_BYTES) {
                throw tooLarge(paths.get(0));
            }
            if (hasExtension(file, ".java")) {
                sources.put(named.getKey(), TextDecoder.decode(bytes));
            } else if (hasExtension(file, ".jar")) {
                classes.addAll(classesIn(file, bytes));
            } else if (!hasExtension(file, ".class")) {
                throw new ModuleException(file + " is not a .java file, a .class file, a .jar or a folder");
            } else if (belongsToModule(named.getKey())) {
                classes.add(bytes);
            }
        }
        if (!sources.isEmpty()) {
            classes.addAll(SourceCompiler.compile(name, sources));
        }
        if (classes.isEmpty()) {
            throw new ModuleException(paths.get(0) + " holds no class");
        }
        return ModuleImage.of(name, classes);
    }

    /** The CRC-32 of a file, or of the names and contents of a folder's files. Save states hold it. */
    static int checksum(Path path) throws ModuleException {
        CRC32 crc = new CRC32();
        if (Files.isDirectory(path)) {
            for (Map.Entry<String, Path> file : ModuleFolder.files(path).entrySet()) {
                crc.update(file.getKey().getBytes(StandardCharsets.UTF_8));
                crc.update(read(file.getValue()));
            }
        } else {
            crc.update(read(path));
        }
        return (int) crc.getValue();
    }

    /** Each file by the name that errors show for it: a short one, unless another file has that already. */
    private static Map<String, Path> filesOf(List<Path> paths) throws ModuleException {
        Map<String, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            Map<String, Path> more = Files.isDirectory(path)
                    ? ModuleFolder.files(path)
                    : Map.of(String.valueOf(path.getFileName()), path);
            if (more.isEmpty()) {
                throw new ModuleException(path + " has no .java or .class file");
            }
            for (Map.Entry<String, Path> file : more.entrySet()) {
                Path other = files.putIfAbsent(file.getKey(), file.getValue());
                if (other != null && !absolute(other).equals(absolute(file.getValue()))) {
                    files.put(file.getValue().toString().replace(File.separatorChar, '/'), file.getValue());
                }
            }
        }
        return files;
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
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

    private static List<byte[]> classesIn(Path jar, byte[] contents) throws ModuleException {
        List<byte[]> classes = new ArrayList<>();
        int remaining = ModuleImage.MAX_BYTES;
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(contents))) {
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
            throw tooLarge(file);
        }
        return bytes;
    }

    private static ModuleException tooLarge(Path path) {
        return new ModuleException(path + " is too large: a module may take " + (ModuleImage.MAX_BYTES >> 20) + " MB");
    }
}
