package trece.vm.core.hook;

import java.util.List;

/** Tells the compiler what modules add to the language, without running them. */
public interface ImportResolver {
    /** What the modules that load without an {@code IMPORT} offer. */
    Offer preloaded();

    /** What {@code IMPORT name;} adds; nothing, if that module has been offered already. */
    Offer resolve(String name) throws Unavailable;

    /** Functions to call, and the names of entity classes, which {@code TYPE} accepts. */
    record Offer(List<ExternalFunction> functions, List<String> entityClasses) {
        public static final Offer NOTHING = new Offer(List.of(), List.of());
    }

    /** The module is missing or cannot be used; the message says why. */
    final class Unavailable extends Exception {
        private static final long serialVersionUID = 1;

        public Unavailable(String message) {
            super(message);
        }
    }
}
