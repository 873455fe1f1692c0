package trece.vm.core.hook;

import java.util.List;

/** Tells the compiler what modules add to the language, without running them. */
public interface ImportResolver {
    /** No modules at all. */
    ImportResolver NONE = new ImportResolver() {
        @Override
        public Offer preloaded() {
            return Offer.NOTHING;
        }

        @Override
        public Offer resolve(String name) throws Unavailable {
            throw new Unavailable("no modules are available");
        }

        @Override
        public List<ExternalFunction> functionsInOrder(String name) throws Unavailable {
            return resolve(name).functions();
        }
    };

    /** What the modules that load without an {@code IMPORT} offer. */
    Offer preloaded();

    /** What {@code IMPORT name;} adds; nothing, if that module has been offered already. */
    Offer resolve(String name) throws Unavailable;

    /**
     * All functions of the module that {@code IMPORT name;} loads, in the order in which it declares them. A
     * compiled program calls them by their position.
     */
    List<ExternalFunction> functionsInOrder(String name) throws Unavailable;

    /**
     * For {@code _case_sensitive}: the ways in which the modules that have been offered so far spell a name that an
     * {@link Offer} gives in lower case.
     */
    default List<String> spellingsOf(String name) {
        return List.of();
    }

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
