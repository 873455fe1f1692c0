package trece.vm.operator;

import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;

/** What the compiler calls for text operators and the checks of {@code --strict}. */
public final class Operators {
    @Builtins
    final TextOperators texts;

    @Builtins
    final Checks checks;

    public Operators(Bus bus) {
        texts = new TextOperators(bus.memory(), bus.temporaries(), bus.watchdog());
        checks = new Checks(bus.memory(), bus.faults(), bus.thinkers(), texts);
    }
}
