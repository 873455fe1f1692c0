package trece.app.storage.state;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * Identifies the program and the modules that a state was saved from. Its addresses and resume points are valid only
 * for that code.
 *
 * @param source a digest of the program's text, or of a compiled program's image
 * @param modules a digest of each module by its name, in the order of loading
 */
public record CodeFingerprint(String name, String source, boolean div1, Map<String, String> modules) {
    /** Throws if the running code differs from this. The program's name may differ. */
    void requireSameAs(CodeFingerprint running) {
        if (!source.equals(running.source)) {
            throw new StateException(
                    name.equals(running.name)
                            ? "the source of " + name + " has changed since it was saved"
                            : "it was saved from another cartridge, " + name + ", and this is " + running.name);
        }
        if (div1 != running.div1) {
            throw new StateException("it was saved " + (div1 ? "with" : "without") + " --div1");
        }
        if (!List.copyOf(modules.keySet()).equals(List.copyOf(running.modules.keySet()))) {
            throw new StateException(
                    "it was saved with " + moduleList() + ", and this run has " + running.moduleList());
        }
        modules.forEach((module, digest) -> {
            if (!digest.equals(running.modules.get(module))) {
                throw new StateException("the module " + module + " has changed since it was saved");
            }
        });
    }

    private String moduleList() {
        return modules.isEmpty() ? "no modules" : "the modules " + String.join(", ", modules.keySet());
    }

    void save(StateWriter out) {
        out.putString(name);
        out.putString(source);
        out.putBoolean(div1);
        out.putInt(modules.size());
        modules.forEach((module, digest) -> {
            out.putString(module);
            out.putString(digest);
        });
    }

    static CodeFingerprint load(StateReader in) {
        String name = in.getString();
        String source = in.getString();
        boolean div1 = in.getBoolean();
        Map<String, String> modules = new LinkedHashMap<>();
        for (int count = in.getLength(2 * Integer.BYTES); count > 0; count--) {
            modules.put(in.getString(), in.getString());
        }
        return new CodeFingerprint(name, source, div1, modules);
    }
}
