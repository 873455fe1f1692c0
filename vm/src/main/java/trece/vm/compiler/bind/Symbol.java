package trece.vm.compiler.bind;

import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/** What a name stands for. */
sealed interface Symbol permits Variable, RoutineSymbol, Symbol.Constant, Symbol.BuiltIn, Symbol.External {
    String name();

    /** What it is, to follow "is": "a constant". */
    String describe();

    /** A constant; that of a text is the text's address. */
    record Constant(String name, int value, boolean text) implements Symbol {
        @Override
        public String describe() {
            return "a constant";
        }
    }

    record BuiltIn(BuiltinDeclaration declaration) implements Symbol {
        @Override
        public String name() {
            return declaration.name();
        }

        @Override
        public String describe() {
            return "a built-in function";
        }
    }

    record External(ExternalFunction function) implements Symbol {
        @Override
        public String name() {
            return function.name();
        }

        @Override
        public String describe() {
            return "a function of the module " + function.module();
        }
    }
}
