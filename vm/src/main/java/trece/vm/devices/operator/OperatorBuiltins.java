package trece.vm.devices.operator;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.devices.library.text.StringArguments;

/** What the compiler calls for text operators and the checks of {@code --strict}. */
public final class OperatorBuiltins {
    @BuiltinGroup
    final StringOperators texts;

    @BuiltinGroup
    final StrictChecks checks;

    public OperatorBuiltins(MachineContext context) {
        StringArguments reader = new StringArguments(context);
        texts = new StringOperators(context, reader);
        checks = new StrictChecks(context, reader, texts);
    }
}
