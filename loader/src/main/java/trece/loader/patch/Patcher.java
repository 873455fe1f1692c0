package trece.loader.patch;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.MethodInfo;
import trece.div.Div;
import trece.loader.image.ClassFiles;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.runtime.Bindings;
import trece.vm.Machine;

/**
 * Verifies a module's class files and rewrites them to run inside a console. The result does not depend on any console,
 * so it is computed once for a cartridge.
 *
 * <p>{@link AllowListVerifier} runs first, on the author's own code. Then five passes rewrite each class:
 *
 * <ol>
 *   <li>{@link PortabilityPatch} replaces calls whose result depends on the host.
 *   <li>{@link WatchdogPatch} charges fuel in every method and loop, so that a runaway can be stopped.
 *   <li>{@link LambdaPatch} moves the creation of each lambda into a factory method, which a save state can call.
 *   <li>{@link ImportPatch} turns imported fields and methods into {@code invokedynamic} call sites.
 *   <li>{@link StatePatch} lets a save state allocate objects and set their fields.
 * </ol>
 *
 * The methods that the last three add come after the second, so they charge no fuel.
 *
 * <p>Patched code reaches its console through two support classes that each module's class loader defines again:
 * {@link Bindings}, and a copy of {@link Div} whose native methods have bodies.
 */
public final class Patcher {
    /** Java 8: the first class file version that can hold all the patches. */
    private static final int OLDEST_CLASS_VERSION = 52;

    private static final int CLASS_VERSION_OF_JAVA_0 = 44;
    private static final List<String> RESERVED_PACKAGES =
            List.of("java", Div.class.getPackageName(), parentPackage(Patcher.class), Machine.class.getPackageName());

    private Patcher() {}

    /** A trusted module is patched like any other, but is exempt from the allow-list. */
    public static PatchedModule patch(ModuleImage image, boolean trusted) throws ModuleException {
        ModuleClasses classes = new ModuleClasses(image);
        try {
            ModuleAnnotations declared = ModuleAnnotations.of(image.name(), classes.all());
            check(image, classes, declared);
            if (!trusted) {
                AllowListVerifier.check(image.name(), classes, declared);
            }
            ImportPatch imports = new ImportPatch(classes, declared.imports());
            for (ClassFile file : classes.all()) {
                PortabilityPatch.apply(file);
                WatchdogPatch.apply(file);
                LambdaPatch.apply(file);
                imports.apply(file);
                StatePatch.apply(file, classes);
            }
            return new PatchedModule(
                    image, declared, write(classes.all()), support(image.name()), imports.assignedImports());
        } catch (BadBytecode | IOException | RuntimeException e) {
            throw ClassFiles.damaged(image.name(), e);
        }
    }

    private static void check(ModuleImage image, ModuleClasses classes, ModuleAnnotations declared)
            throws BadBytecode, ModuleException {
        // Sorted sets compare by compareTo, which avoids linking the records' equals at start-up.
        if (!new TreeSet<>(declared.exportTable()).equals(new TreeSet<>(image.exports()))
                || !new TreeSet<>(declared.importTable()).equals(new TreeSet<>(image.imports()))) {
            throw new ModuleException("module " + image.name() + " is damaged: its tables do not match its classes");
        }
        for (ClassFile file : classes.all()) {
            String subject = "module " + image.name() + ": class " + file.getName();
            int version = file.getMajorVersion();
            if (version < OLDEST_CLASS_VERSION
                    || version - CLASS_VERSION_OF_JAVA_0 > Runtime.version().feature()) {
                throw new ModuleException(subject + " was compiled for another Java; compile it with --release 17");
            }
            if (RESERVED_PACKAGES.stream().anyMatch(reserved -> file.getName().startsWith(reserved + "."))) {
                throw new ModuleException(subject + " is in a package of the console's; move it to one of its own");
            }
            for (MethodInfo method : file.getMethods()) {
                if (WatchdogPatch.isTooLarge(method)) {
                    throw new ModuleException(
                            subject + " has a method, " + method.getName() + ", that is too long to patch; split it");
                }
            }
        }
    }

    private static Map<String, byte[]> support(String module) throws IOException, ModuleException {
        ClassFile div = ClassFiles.parse(module, bytesOf(Div.class));
        ImportPatch.bindServices(div);
        Map<String, byte[]> support = write(List.of(div));
        support.put(Bindings.class.getName(), bytesOf(Bindings.class));
        return support;
    }

    private static String parentPackage(Class<?> type) {
        return type.getPackageName().substring(0, type.getPackageName().lastIndexOf('.'));
    }

    private static byte[] bytesOf(Class<?> type) throws IOException {
        try (InputStream in = Objects.requireNonNull(type.getResourceAsStream(type.getSimpleName() + ".class"))) {
            return in.readAllBytes();
        }
    }

    private static Map<String, byte[]> write(Collection<ClassFile> files) throws IOException {
        Map<String, byte[]> written = new TreeMap<>();
        for (ClassFile file : files) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            file.write(new DataOutputStream(bytes));
            written.put(file.getName(), bytes.toByteArray());
        }
        return written;
    }
}
