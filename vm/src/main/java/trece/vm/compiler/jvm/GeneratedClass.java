package trece.vm.compiler.jvm;

import java.util.List;

/** A class file, and the link of each of its static fields: a {@link RuntimeRef}, a built-in or a module's function. */
final class GeneratedClass {
    final String name;
    final byte[] bytes;
    final List<Object> links;

    GeneratedClass(String name, byte[] bytes, List<Object> links) {
        this.name = name;
        this.bytes = bytes;
        this.links = List.copyOf(links);
    }
}
