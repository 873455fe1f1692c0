package trece.vm.compiler.bind;

import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/** An entry of the symbol table. */
public sealed interface Symbol permits Variable, RoutineSymbol, Symbol.Constant, Symbol.BuiltIn, Symbol.External {
    String name();

    /** Its kind as error messages show it, such as "a constant". */
    String describe();

    /** A constant. The value of a string constant is the literal's address. */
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
