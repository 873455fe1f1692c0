package trece.loader.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.loader.image.ClassFiles;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;

/**
 * A module that comes with the console, compiled along with it.
 *
 * @param name in upper case
 * @param className its main class; the classes of the same package that this one reaches belong to the module too
 */
public record StockModule(String name, String className, String summary) {
    public ModuleImage image() throws ModuleException {
        String home = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
        Map<String, byte[]> classes = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>(List.of(className.replace('.', '/')));
        while (!wanted.isEmpty()) {
            String next = wanted.remove();
            if (next.startsWith(home) && !classes.containsKey(next)) {
                byte[] bytes = classFile(next);
                classes.put(next, bytes);
                wanted.addAll(ClassFiles.parse(name, bytes).getConstPool().getClassNames());
            }
        }
        return ModuleImage.of(name, classes.values());
    }

    private byte[] classFile(String internalName) throws ModuleException {
        try (InputStream in = StockModule.class.getResourceAsStream("/" + internalName + ".class")) {
            if (in == null) {
                throw new ModuleException(
                        "the stock module " + name + " lacks " + internalName + "; install Trece again");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new ModuleException("the stock module " + name + " cannot be read: " + e.getMessage(), e);
        }
    }
}
