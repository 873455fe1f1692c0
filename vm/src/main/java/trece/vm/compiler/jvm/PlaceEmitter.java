package trece.vm.compiler.jvm;

import javassist.bytecode.Opcode;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.process.Parking;

/** Generates loads and stores. A place that is found at run time waits in the scratch locals for its store. */
final class PlaceEmitter {
    private static final String READ = "(I[I" + Fixture.MEMORY.type().descriptorString() + ")I";

    private final Frame frame;
    private final Assembler code;

    PlaceEmitter(Frame frame) {
        this.frame = frame;
        code = frame.code;
    }

    /** A load is this, then the place's operands, then {@link #endLoad}. */
    void beginLoad(Place place) {
        if (place instanceof Place.Packed) {
            frame.push(Fixture.MEMORY);
        }
    }

    void endLoad(Place place) {
        if (place instanceof Place.Packed packed) {
            frame.call(Fixture.MEMORY, packed.width() == Place.Width.WORD ? "readWord" : "readByte", "(II)I");
        } else {
            guard();
            frame.push(Fixture.CELLS);
            frame.push(Fixture.MEMORY);
            frame.callIntrinsic("read", READ);
        }
    }

    /** Cuts the value on the stack to the width of a place. */
    void cut(Place place) {
        if (place instanceof Place.Packed packed) {
            code.addIconst(packed.width() == Place.Width.WORD ? 0xFFFF : 0xFF);
            code.addOpcode(Opcode.IAND);
        }
    }

    /** Pops a place's operands into the scratch locals. */
    void remember(Place place) {
        if (place instanceof Place.Packed) {
            code.addIstore(frame.index);
        }
        code.addIstore(frame.address);
    }

    /** Pushes the value of a variable, or else of the remembered place. */
    void recall(Place place, int variable) {
        if (variable != Variables.NONE) {
            frame.pushVariable(variable);
        } else {
            beginLoad(place);
            pushRemembered(place);
            endLoad(place);
        }
    }

    /** Stores the scratch value in a variable, or else in the remembered place. */
    void store(Place place, int variable) {
        if (variable != Variables.NONE) {
            frame.storeVariable(variable);
            return;
        }
        Place.Width width = place instanceof Place.Packed packed ? packed.width() : null;
        Fixture writer = width == Place.Width.CHARACTER ? Fixture.INTRINSICS : Fixture.MEMORY;
        frame.push(writer);
        pushRemembered(place);
        guard();
        code.addIload(frame.value);
        if (width == null) {
            frame.call(writer, "write", "(II)V");
        } else {
            frame.call(writer, writerOf(width), "(III)V");
        }
        frame.loadRegisters();
    }

    /**
     * As {@link #store}, with a fast path for an element of a table: while the address stays among the cells that follow
     * the table's start and are in no register, nothing needs checking or reloading.
     */
    void storeAsStatement(Place place, int variable) {
        int table = variable == Variables.NONE && frame.registers.count() > 0 ? tableOf(place) : Variables.NONE;
        int cells = table == Variables.NONE ? 0 : frame.registers.gapFrom(table, frame.variables.plainCellsFrom(table));
        if (cells == 0 || (Variables.isOwn(table) && frame.plan.isDiscreet(frame.method.flow()))) {
            store(place, variable);
            return;
        }
        Label elsewhere = new Label();
        Label done = new Label();
        code.addIload(frame.address);
        frame.pushAddress(table);
        code.addOpcode(Opcode.ISUB);
        code.addIconst(cells);
        frame.callIntrinsic("isIndex", "(II)Z");
        code.jump(Opcode.IFEQ, elsewhere);
        frame.push(Fixture.CELLS);
        code.addIload(frame.address);
        code.addIload(frame.value);
        code.addOpcode(Opcode.IASTORE);
        code.jump(Opcode.GOTO, done);
        code.place(elsewhere);
        store(place, variable);
        code.place(done);
    }

    /** In a discreet routine, lets the parked records go if the address on the stack could show them. */
    private void guard() {
        if (frame.plan.isDiscreet(frame.method.flow())) {
            frame.push(Fixture.PARKING);
            code.callStatic(Parking.class.getName(), "guard", "(I" + Parking.class.descriptorString() + ")I");
        }
    }

    /** The fixed cell that an address is reckoned from, if any. */
    private int tableOf(Place place) {
        Expr address = place instanceof Place.Cell cell ? cell.address() : null;
        while (address instanceof Expr.Binary sum && sum.operator() == Operator.ADD) {
            address = sum.left();
        }
        return address == null ? Variables.NONE : frame.variables.at(address);
    }

    private void pushRemembered(Place place) {
        code.addIload(frame.address);
        if (place instanceof Place.Packed) {
            code.addIload(frame.index);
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
