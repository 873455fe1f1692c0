package trece.app.platform;

import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import trece.app.io.Installation;
import trece.app.io.UserError;

/**
 * Chooses the JavaFX graphics jar for this system. The distribution holds one for each platform, in {@code lib/javafx}.
 * They cannot all be on the class path, because their native libraries have the same names on x86-64 and on Arm.
 */
public final class JavaFxRuntime {
    /** The folder of the graphics jars, within the distribution's {@code lib}. */
    public static final String FOLDER = "javafx";

    private JavaFxRuntime() {}

    /** Adds this system's jar to the class path, unless JavaFX is there already. Call it before loading a window class. */
    public static void addToClassPath() {
        ClassLoader loader = JavaFxRuntime.class.getClassLoader();
        if (loader.getResource("javafx/stage/Stage.class") != null) {
            return;
        }
        Path jar = jarForThisSystem();
        try {
            // The method by which java.lang.instrument extends the class path. The jar's manifest opens it to us.
            Method append = loader.getClass().getDeclaredMethod("appendToClassPathForInstrumentation", String.class);
            append.setAccessible(true);
            append.invoke(loader, jar.toString());
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new UserError("cannot open a window: start Java with -jar, or add " + jar + " to the class path", e);
        }
    }

    /** Returns the jar, or throws a {@link UserError} if JavaFX does not exist for this system or the jar is missing. */
    public static Path jarForThisSystem() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        String classifier = classifier(system, processor);
        if (classifier == null) {
            throw new UserError("cannot open a window: JavaFX does not exist for " + system + " on " + processor
                    + ". Use a Java for x86-64 if this system can run one, or run with --headless");
        }
        Path jar = Installation.libFolder().resolve(FOLDER).resolve("javafx-graphics-" + classifier + ".jar");
        if (!Files.isRegularFile(jar)) {
            throw new UserError("cannot open a window: " + jar + " is missing; install Trece again");
        }
        return jar;
    }

    /** OpenJFX's name for a platform, or null if it has no build for it. */
    static @Nullable String classifier(String osName, String osArch) {
        boolean x64 = osArch.equals("amd64") || osArch.equals("x86_64");
        boolean arm = osArch.equals("aarch64");
        String system = osName.toLowerCase(Locale.ROOT);
        if (system.startsWith("windows")) {
            return x64 ? "win" : null;
        }
        String family = system.startsWith("mac") ? "mac" : system;
        if (!(family.equals("mac") || family.equals("linux")) || !(x64 || arm)) {
            return null;
        }
        return arm ? family + "-aarch64" : family;
    }
}
