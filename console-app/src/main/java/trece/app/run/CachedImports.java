package trece.app.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.loader.image.ModuleImage;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.ImportResolver;

/** Caches the modules' declarations, so that a source can be compiled many times: {@link CartridgeModules} returns each only once. */
final class CachedImports implements ImportResolver {
    private final ImportResolver modules;
    private final Map<String, Offer> byModule = new HashMap<>();

    /** Failures by the name as written. Finding one out again may take a run of the Java compiler. */
    private final Map<String, Unavailable> failures = new HashMap<>();

    CachedImports(ImportResolver modules) {
        this.modules = modules;
    }

    boolean hasFailures() {
        return !failures.isEmpty();
    }

    @Override
    public Offer preloaded() {
        return modules.preloaded();
    }

    @Override
    public List<ExternalFunction> functionsInOrder(String name) throws Unavailable {
        return modules.functionsInOrder(name);
    }

    @Override
    public List<String> spellingsOf(String name) {
        return modules.spellingsOf(name);
    }

    @Override
    public Offer resolve(String name) throws Unavailable {
        Unavailable failure = failures.get(name);
        if (failure != null) {
            throw failure;
        }
        Offer offer = byModule.get(ModuleImage.nameOf(name));
        if (offer == null) {
            try {
                offer = modules.resolve(name);
            } catch (Unavailable e) {
                failures.put(name, e);
                throw e;
            }
            byModule.put(ModuleImage.nameOf(name), offer);
        }
        return offer;
    }
}
