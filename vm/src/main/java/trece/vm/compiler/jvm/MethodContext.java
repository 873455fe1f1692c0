package trece.vm.compiler.jvm;

import javassist.bytecode.Opcode;
import trece.vm.compiler.jvm.MethodPlan.Method;

/** The method being generated: its bytecode, its JVM locals, and the code that reads and writes variables. */
final class MethodContext {
    final ClassBuilder owner;
    final MethodPlan plan;
    final Method method;
    final StaticAddresses addresses;
    final CodegenMode mode;
    final RegisterCache registers;
    final Assembler code;

    /** The local that holds the running process's id. */
    final int id;

    // Scratch locals. Nothing is evaluated between setting one and using it, so nesting needs no more of them.
    final int address;
    final int index;
    final int value;

    private final int firstRegister;

    MethodContext(ClassBuilder owner, MethodPlan plan, Method method, StaticAddresses addresses, CodegenMode mode) {
        this.owner = owner;
        this.plan = plan;
        this.method = method;
        this.addresses = addresses;
        this.mode = mode;
        OpSummary summary = method.summary();
        registers = mode == CodegenMode.OPTIMISED && summary.loops() && summary.lastPoint() == 0
                ? RegisterCache.choose(method.ops(), addresses, MethodSplitter.MAX_BYTES - summary.bytes())
                : RegisterCache.NONE;
        code = new Assembler(owner.pool(), method.parameters(), 4 + registers.count());
        code.line(method.line());
        id = code.local(0);
        address = code.local(1);
        index = code.local(2);
        value = code.local(3);
        firstRegister = code.local(4);
    }

    void push(RuntimeRef ref) {
        owner.push(code, ref);
    }

    /** Calls a method of a runtime object, which must have been pushed before the arguments. */
    void call(RuntimeRef ref, String name, String descriptor) {
        code.call(ref.type(), name, descriptor);
    }

    void callIntrinsic(String name, String descriptor) {
        code.callStatic(BranchingHelpers.class.getName(), name, descriptor);
    }

    void pushThinker() {
        code.addAload(code.thinker());
    }

    void pushOwnAddress(int offset) {
        code.addIload(id);
        if (offset != 0) {
            code.addIconst(offset);
            code.addOpcode(Opcode.IADD);
        }
    }

    void pushAddress(int variable) {
        if (StaticAddresses.isOwn(variable)) {
            pushOwnAddress(StaticAddresses.position(variable));
        } else {
            code.addIconst(variable);
        }
    }

    void pushVariable(int variable) {
        int register = registers.of(variable);
        if (register >= 0) {
            code.addIload(firstRegister + register);
        } else {
            pushFromMemory(variable);
        }
    }

    /** Stores the scratch {@link #value} in a variable. */
    void storeVariable(int variable) {
        push(RuntimeRef.CELLS);
        pushAddress(variable);
        code.addIload(value);
        code.addOpcode(Opcode.IASTORE);
        int register = registers.of(variable);
        if (register >= 0) {
            code.addIload(value);
            code.addIstore(firstRegister + register);
        }
    }

    /** The number of cells from a static address on that neither a register, the scheduler nor the record cache tracks. */
    int plainCellsFrom(int table) {
        return StaticAddresses.isOwn(table) && plan.isNonEscaping(method.machine())
                ? 0
                : registers.uncachedCellsFrom(table, addresses.unwatchedCellsFrom(table));
    }

    /** Reloads the registers from memory. It preserves the operand stack, so it can be used inside an expression. */
    void loadRegisters() {
        for (int register = 0; register < registers.count(); register++) {
            pushFromMemory(registers.variable(register));
            code.addIstore(firstRegister + register);
        }
    }

    private void pushFromMemory(int variable) {
        push(RuntimeRef.CELLS);
        pushAddress(variable);
        code.addOpcode(Opcode.IALOAD);
    }
}
