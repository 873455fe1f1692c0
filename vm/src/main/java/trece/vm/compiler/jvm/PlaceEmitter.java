package trece.vm.compiler.jvm;

import javassist.bytecode.Opcode;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.core.process.CallRecordPool;

/** Generates loads and stores. A computed address is saved in the scratch locals until its store. */
final class PlaceEmitter {
    private static final String READ = "(I[I" + RuntimeRef.MEMORY.type().descriptorString() + ")I";

    private final MethodContext context;
    private final Assembler code;

    PlaceEmitter(MethodContext context) {
        this.context = context;
        code = context.code;
    }

    /** Starts a load. The caller then pushes the place's operands, and calls {@link #endLoad}. */
    void beginLoad(Place place) {
        if (place instanceof Place.Packed) {
            context.push(RuntimeRef.MEMORY);
        }
    }

    void endLoad(Place place) {
        if (place instanceof Place.Packed packed) {
            context.call(RuntimeRef.MEMORY, packed.width() == Place.Width.WORD ? "readWord" : "readByte", "(II)I");
        } else {
            guardRecordCache();
            context.push(RuntimeRef.CELLS);
            context.push(RuntimeRef.MEMORY);
            context.callIntrinsic("read", READ);
        }
    }

    /** Truncates the value on the stack to the width of a place. */
    void truncate(Place place) {
        if (place instanceof Place.Packed packed) {
            code.addIconst(packed.width() == Place.Width.WORD ? 0xFFFF : 0xFF);
            code.addOpcode(Opcode.IAND);
        }
    }

    /** Pops a place's operands into the scratch locals. */
    void saveAddress(Place place) {
        if (place instanceof Place.Packed) {
            code.addIstore(context.index);
        }
        code.addIstore(context.address);
    }

    /** Pushes the value at a static address, or else at the saved address. */
    void reload(Place place, int variable) {
        if (variable != StaticAddresses.NONE) {
            context.pushVariable(variable);
        } else {
            beginLoad(place);
            pushSavedAddress(place);
            endLoad(place);
        }
    }

    /** Stores the scratch value at a static address, or else at the saved address. */
    void store(Place place, int variable) {
        if (variable != StaticAddresses.NONE) {
            context.storeVariable(variable);
            return;
        }
        Place.Width width = place instanceof Place.Packed packed ? packed.width() : null;
        RuntimeRef writer = width == Place.Width.CHARACTER ? RuntimeRef.BRANCHING_HELPERS : RuntimeRef.MEMORY;
        context.push(writer);
        pushSavedAddress(place);
        guardRecordCache();
        code.addIload(context.value);
        if (width == null) {
            context.call(writer, "write", "(II)V");
        } else {
            context.call(writer, writerOf(width), "(III)V");
        }
        context.loadRegisters();
    }

    /**
     * As {@link #store}, with a fast path for table elements. If the address lies between the table's start and the
     * next cell that is in a register or that the scheduler watches, the store needs no bounds check and no reload.
     */
    void storeAsStatement(Place place, int variable) {
        int table =
                variable == StaticAddresses.NONE && context.registers.count() > 0 && place instanceof Place.Cell cell
                        ? context.addresses.tableOf(cell.address())
                        : StaticAddresses.NONE;
        int cells = table == StaticAddresses.NONE ? 0 : context.plainCellsFrom(table);
        if (cells == 0) {
            store(place, variable);
            return;
        }
        Label elsewhere = new Label();
        Label done = new Label();
        code.addIload(context.address);
        context.pushAddress(table);
        code.addOpcode(Opcode.ISUB);
        code.addIconst(cells);
        context.callIntrinsic("isIndex", "(II)Z");
        code.jump(Opcode.IFEQ, elsewhere);
        context.push(RuntimeRef.CELLS);
        code.addIload(context.address);
        code.addIload(context.value);
        code.addOpcode(Opcode.IASTORE);
        code.jump(Opcode.GOTO, done);
        code.bind(elsewhere);
        store(place, variable);
        code.bind(done);
    }

    /** In a non-escaping routine, flushes the cached records if the address on the stack may point into a record. */
    private void guardRecordCache() {
        if (context.plan.isNonEscaping(context.method.machine())) {
            context.push(RuntimeRef.RECORD_POOL);
            code.callStatic(
                    CallRecordPool.class.getName(), "guard", "(I" + CallRecordPool.class.descriptorString() + ")I");
        }
    }

    private void pushSavedAddress(Place place) {
        code.addIload(context.address);
        if (place instanceof Place.Packed) {
            code.addIload(context.index);
        }
    }

    private static String writerOf(Place.Width width) {
        return switch (width) {
            case WORD -> "writeWord";
            case BYTE -> "writeByte";
            case CHARACTER -> "writeCharacter";
        };
    }
}
