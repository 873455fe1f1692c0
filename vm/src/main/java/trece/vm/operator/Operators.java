package trece.vm.operator;

import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;
import trece.vm.library.text.Texts;

/** What the compiler calls for text operators and the checks of {@code --strict}. */
public final class Operators {
    @Builtins
    final TextOperators texts;

    @Builtins
    final Checks checks;

    public Operators(Bus bus) {
        Texts reader = new Texts(bus);
        texts = new TextOperators(bus, reader);
        checks = new Checks(bus, reader, texts);
    }
}
