package trece.loader.image;

/** A module that any number of consoles can load: patched Java classes, or an x86 DLL. */
public interface LoadableModule {
    /** Its name and its tables of exports and imports. */
    ModuleImage image();

    default String name() {
        return image().name();
    }
}
