package trece.vm.operator;

import trece.vm.bus.Bus;

/** What the compiler calls for text operators and the checks of {@code --strict}. */
public final class Operators {
    public Operators(Bus bus) {}
}
