package trece.loader.run;

import java.lang.invoke.MethodHandle;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;
import trece.vm.host.Host;

/** The methods that modules have exported for each entry point, in load order. Calling them allocates nothing. */
final class EntryPointTable {
    private final ModuleCallGuard callGuard;
    private final Host host;
    private final EnumLists<EntryPoint, ModuleCallback> callbacks =
            new EnumLists<>(EntryPoint.class, new ModuleCallback[0]);

    EntryPointTable(ModuleCallGuard callGuard, Host host) {
        this.callGuard = callGuard;
        this.host = host;
    }

    void add(String module, EntryPoint entry, LinkSymbol symbol) throws ModuleException {
        MethodHandle target = symbol.caller(entry.type());
        if (target == null) {
            throw new ModuleException("module %s exports %s as %s, but that entry point is a function %s"
                    .formatted(module, entry.symbol(), symbol.describe(), MethodHandleCalls.describe(entry.type())));
        }
        ModuleCallback[] registered = callbacks.of(entry);
        if (entry.replaces && registered.length > 0) {
            host.warn("module %s's %s is not used: module %s has replaced it already"
                    .formatted(module, entry.symbol(), registered[0].module()));
            return;
        }
        callbacks.add(entry, new ModuleCallback(module, entry.symbol(), target));
    }

    boolean has(EntryPoint entry) {
        return callbacks.of(entry).length > 0;
    }

    /** Returns whether there was anything to call. */
    boolean call(EntryPoint entry) {
        for (ModuleCallback callback : callbacks.of(entry)) {
            try {
                callback.target().invokeExact();
                callGuard.afterCall();
            } catch (Throwable thrown) {
                callGuard.failed(callback.module(), callback.name(), thrown);
            }
        }
        return has(entry);
    }

    void call(EntryPoint entry, byte[] file) {
        for (ModuleCallback callback : callbacks.of(entry)) {
            try {
                callback.target().invokeExact(file);
                callGuard.afterCall();
            } catch (Throwable thrown) {
                callGuard.failed(callback.module(), callback.name(), thrown);
            }
        }
    }

    boolean putSprite(
            byte[] pixels, int x, int y, int width, int height, int xg, int yg, int angle, int size, int flags) {
        for (ModuleCallback callback : callbacks.of(EntryPoint.PUT_SPRITE)) {
            try {
                callback.target().invokeExact(pixels, x, y, width, height, xg, yg, angle, size, flags);
                callGuard.afterCall();
            } catch (Throwable thrown) {
                callGuard.failed(callback.module(), callback.name(), thrown);
            }
        }
        return has(EntryPoint.PUT_SPRITE);
    }
}
