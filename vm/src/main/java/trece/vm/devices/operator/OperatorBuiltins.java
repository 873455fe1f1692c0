package trece.vm.devices.operator;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.devices.library.text.StringArguments;

/** The built-ins that compiled code calls for string operators and for the checks of {@code --strict}. */
public final class OperatorBuiltins {
    @BuiltinGroup
    final StringOperators strings;

    @BuiltinGroup
    final StrictChecks checks;

    public OperatorBuiltins(MachineContext context) {
        StringArguments reader = new StringArguments(context);
        strings = new StringOperators(context, reader);
        checks = new StrictChecks(context, reader, strings);
    }
}
