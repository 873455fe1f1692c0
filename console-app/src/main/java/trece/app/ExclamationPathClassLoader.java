package trece.app;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * Loads Trece from a folder whose name ends with {@code !}. A {@code jar:} URL ends the jar's path at the first
 * {@code !/}, and the JVM's own class loader does not escape that character, so it cannot read any resource from such a
 * folder.
 */
final class ExclamationPathClassLoader extends URLClassLoader {
    private ExclamationPathClassLoader() {
        super(new URL[0], getPlatformClassLoader());
    }

    /** Runs {@code main} of another copy of this class, which is loaded from the same class path. */
    static void runMain(Class<?> mainClass, String[] arguments) {
        ExclamationPathClassLoader loader = new ExclamationPathClassLoader();
        try {
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                loader.appendToClassPathForInstrumentation(entry);
            }
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(mainClass.getName())
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments);
        } catch (MalformedURLException | ReflectiveOperationException e) {
            throw new LinkageError("cannot start " + mainClass.getName(), e);
        }
    }

    /** Has the name that {@code java.lang.instrument} specifies, by which the JavaFX jar is added later. */
    void appendToClassPathForInstrumentation(String entry) throws MalformedURLException {
        addURL(URI.create(Path.of(entry).toUri().toString().replace("!", "%21")).toURL());
    }
}
