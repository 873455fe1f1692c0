package trece.loader.x86.lift;

import java.util.Map;
import java.util.function.Consumer;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;

/** A family of instructions. It states what each does by adding steps to the block that is being built. */
abstract class Semantics {
    /** What all families work on, and the table that they fill. */
    record Parts(
            BlockBuilder block,
            OperandAccess operands,
            StatusFlags flags,
            Map<Mnemonic, Consumer<X86Instruction>> table) {}

    final BlockBuilder block;
    final OperandAccess operands;
    final StatusFlags flags;

    private final Map<Mnemonic, Consumer<X86Instruction>> table;

    Semantics(Parts parts) {
        block = parts.block();
        operands = parts.operands();
        flags = parts.flags();
        table = parts.table();
    }

    final void define(Mnemonic mnemonic, Consumer<X86Instruction> meaning) {
        table.put(mnemonic, meaning);
    }
}
