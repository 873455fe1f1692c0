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
 * @param mainClass the classes of its package that this one refers to, directly or not, also belong to the module
 */
public record StockModule(String name, Class<?> mainClass, String summary) {
    public ModuleImage image() throws ModuleException {
        String packagePath = mainClass.getPackageName().replace('.', '/') + '/';
        Map<String, byte[]> classes = new TreeMap<>();
        Deque<String> pending = new ArrayDeque<>(List.of(mainClass.getName().replace('.', '/')));
        while (!pending.isEmpty()) {
            String next = pending.remove();
            if (next.startsWith(packagePath) && !classes.containsKey(next)) {
                byte[] bytes = classFile(next);
                classes.put(next, bytes);
                pending.addAll(ClassFiles.parse(name, bytes).getConstPool().getClassNames());
            }
        }
        return ModuleImage.of(name, classes.values());
    }

    private byte[] classFile(String internalName) throws ModuleException {
        try (InputStream in = mainClass.getResourceAsStream("/" + internalName + ".class")) {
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
