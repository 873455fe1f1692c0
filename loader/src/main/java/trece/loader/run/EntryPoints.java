package trece.loader.run;

import java.lang.invoke.MethodHandle;
import trece.loader.image.ModuleException;
import trece.loader.link.Handles;
import trece.loader.link.Symbol;
import trece.vm.host.Host;

/** The methods that modules have exported for each entry point, in load order. Calling them allocates nothing. */
final class EntryPoints {
    private final Boundary boundary;
    private final Host host;
    private final Lists<EntryPoint, Caller> callers = new Lists<>(EntryPoint.class, new Caller[0]);

    EntryPoints(Boundary boundary, Host host) {
        this.boundary = boundary;
        this.host = host;
    }

    void add(String module, EntryPoint entry, Symbol symbol) throws ModuleException {
        MethodHandle target = symbol.caller(entry.type());
        if (target == null) {
            throw new ModuleException("module %s exports %s as %s, but that entry point is a function %s"
                    .formatted(module, entry.symbol(), symbol.describe(), Handles.describe(entry.type())));
        }
        Caller[] present = callers.of(entry);
        if (entry.replaces && present.length > 0) {
            host.warn("module %s's %s is not used: module %s has replaced it already"
                    .formatted(module, entry.symbol(), present[0].module()));
            return;
        }
        callers.add(entry, new Caller(module, entry.symbol(), target));
    }

    boolean has(EntryPoint entry) {
        return callers.of(entry).length > 0;
    }

    /** Returns whether there was anything to call. */
    boolean call(EntryPoint entry) {
        for (Caller caller : callers.of(entry)) {
            try {
                caller.target().invokeExact();
                boundary.left();
            } catch (Throwable thrown) {
                boundary.failed(caller.module(), caller.what(), thrown);
            }
        }
        return has(entry);
    }

    void call(EntryPoint entry, byte[] file) {
        for (Caller caller : callers.of(entry)) {
            try {
                caller.target().invokeExact(file);
                boundary.left();
            } catch (Throwable thrown) {
                boundary.failed(caller.module(), caller.what(), thrown);
            }
        }
    }

    boolean putSprite(
            byte[] pixels, int x, int y, int width, int height, int xg, int yg, int angle, int size, int flags) {
        for (Caller caller : callers.of(EntryPoint.PUT_SPRITE)) {
            try {
                caller.target().invokeExact(pixels, x, y, width, height, xg, yg, angle, size, flags);
                boundary.left();
            } catch (Throwable thrown) {
                boundary.failed(caller.module(), caller.what(), thrown);
            }
        }
        return has(EntryPoint.PUT_SPRITE);
    }
}
