package trece.loader.image;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import javassist.bytecode.ClassFile;

/**
 * A module's unpatched class files with its export and import tables. Any number of consoles can load it.
 *
 * @param name in upper case, as messages show it
 * @param classes each class file by its class's binary name, in the order of the names
 * @param exports sorted by decorated name
 * @param imports sorted by decorated name
 */
public record ModuleImage(String name, Map<String, byte[]> classes, List<Export> exports, List<Import> imports) {
    /** The size limit of a module's file, and of its classes together. The largest stock module is 30 KB. */
    public static final int MAX_BYTES = 16 << 20;

    public ModuleImage {
        classes = Collections.unmodifiableMap(new TreeMap<>(classes));
        exports = List.copyOf(new TreeSet<>(exports));
        imports = List.copyOf(new TreeSet<>(imports));
    }

    /** Builds an image from class files, deriving its tables from their annotations. */
    public static ModuleImage of(String name, Collection<byte[]> classFiles) throws ModuleException {
        Map<String, byte[]> classes = new TreeMap<>();
        List<ClassFile> parsed = new ArrayList<>();
        for (byte[] bytes : classFiles) {
            ClassFile file = ClassFiles.parse(name, bytes);
            classes.put(file.getName(), bytes);
            parsed.add(file);
        }
        ModuleAnnotations declared = ModuleAnnotations.of(name, parsed);
        return new ModuleImage(name, classes, declared.exportTable(), declared.importTable());
    }

    /** The name of the module in a file: {@code dir\Shade.java} gives {@code SHADE}. */
    public static String nameOf(String fileName) {
        String last = fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
        int dot = last.lastIndexOf('.');
        return last.substring(last.indexOf(':') + 1, dot > last.indexOf(':') + 1 ? dot : last.length())
                .toUpperCase(Locale.ROOT);
    }

    public List<Export> exports(Export.Kind kind) {
        return exports.stream().filter(export -> export.kind() == kind).toList();
    }

    /** Its functions of the language in source order, by which a compiled program numbers them. */
    public List<Export> functionsInOrder() throws ModuleException {
        return annotations().exports().stream()
                .map(ModuleAnnotations.ExportDeclaration::export)
                .filter(export -> export.kind() == Export.Kind.COM)
                .toList();
    }

    /** Parses the classes again, for what the tables do not hold. */
    public ModuleAnnotations annotations() throws ModuleException {
        List<ClassFile> parsed = new ArrayList<>();
        for (byte[] bytes : classes.values()) {
            parsed.add(ClassFiles.parse(name, bytes));
        }
        return ModuleAnnotations.of(name, parsed);
    }

    public boolean autoloads() {
        return !exports(Export.Kind.AUTOLOAD).isEmpty();
    }
}
