package trece.vm.compiler.exe;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place.Width;

/**
 * One operation of DIV's stack machine. Fused instructions are not opcodes here: the decoder splits them.
 *
 * @param operator that of a binary operation, a comparison of strings, a compound assignment or an increment
 * @param width that of the place which is read or written; null for a whole cell
 */
record Opcode(
        Kind kind, @Nullable Operator operator, @Nullable Width width) {
    /** What an opcode does. In the stack effects, the top of the stack is on the right. */
    enum Kind {
        /** {@code -> k} */
        PUSH(true),
        /** {@code -> id} */
        ID,
        /** {@code k -> id + k} */
        OWN,
        /** {@code place -> value}, where a place is an address, followed by an index if it is a byte or a word. */
        LOAD,
        /** {@code place value -> value} */
        STORE,
        /** {@code place -> new value} */
        PREFIX,
        /** {@code place -> old value} */
        POSTFIX,
        DROP,
        NEGATE,
        NOT,
        BINARY,
        CHECK_INDEX(true),
        CHECK_ID,
        CHECK_POINTER,
        STRING_COPY,
        STRING_APPEND,
        /** {@code string -= count} */
        STRING_DROP,
        STRING_JOIN,
        /** {@code string - count} */
        STRING_SHORTEN,
        STRING_LENGTH,
        STRING_COMPARE,
        /** Makes the byte store that follows pad its string with spaces first. */
        STRING_PAD,
        BUILTIN(true),
        CALL(true),
        /** Calls a function of an imported module. */
        EXTERNAL(true),
        JUMP(true),
        /** {@code value ->}; jumps if the value is even. */
        UNLESS(true),
        /** {@code s label -> s}; jumps unless they are equal. */
        CASE(true),
        /** {@code s low high -> s}; jumps unless s is in the range. */
        CASE_RANGE(true),
        /** The copy starts at the next instruction, and the original jumps. */
        CLONE(true),
        FRAME,
        FRAME_PERCENT,
        RETURN,
        RETURN_VALUE,
        DEBUG,
        // The rest occur only in a prologue.
        TYPE(true),
        FUNCTION,
        ARITY(true),
        /** {@code place ->}; stores the next argument. */
        PARAMETER,
        STRING_PARAMETER,
        /** Leaves room in the record for parameters that are new names. */
        SKIP(true),
        /** Appends the cells that follow it to the record, and goes on at the address after them. */
        PRIVATES(true),
        IMPORT(true);

        final boolean hasOperand;

        Kind() {
            this(false);
        }

        Kind(boolean hasOperand) {
            this.hasOperand = hasOperand;
        }

        boolean belongsToPrologue() {
            return compareTo(TYPE) >= 0;
        }

        boolean jumps() {
            return compareTo(JUMP) >= 0 && compareTo(CLONE) <= 0;
        }

        boolean fallsThrough() {
            return this != JUMP && this != RETURN && this != RETURN_VALUE;
        }
    }

    private static final List<Operator> COMPARISONS = List.of(
            Operator.EQUAL,
            Operator.NOT_EQUAL,
            Operator.GREATER,
            Operator.LESS,
            Operator.LESS_OR_EQUAL,
            Operator.GREATER_OR_EQUAL);
    private static final List<Operator> ARITHMETIC =
            List.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);
    private static final List<Operator> SHIFTS = List.of(Operator.SHIFT_RIGHT, Operator.SHIFT_LEFT);
    private static final @Nullable Opcode[] BY_NUMBER = new Opcode[127];

    static {
        define(0, Kind.FUNCTION, Kind.PUSH, Kind.STORE);
        define(3, Kind.BINARY, List.of(Operator.OR, Operator.XOR, Operator.AND), null);
        define(6, Kind.BINARY, COMPARISONS, null);
        define(12, Kind.BINARY, ARITHMETIC, null);
        define(17, Kind.NEGATE, Kind.LOAD, Kind.NOT, Kind.OWN, Kind.ID, Kind.CHECK_INDEX, Kind.JUMP, Kind.UNLESS);
        define(25, Kind.BUILTIN, Kind.CALL, Kind.RETURN, Kind.DROP, Kind.FRAME, Kind.ARITY, Kind.PARAMETER);
        define(32, Kind.TYPE, Kind.PRIVATES, Kind.CASE, Kind.CASE_RANGE);
        define(36, Kind.BINARY, SHIFTS, null);
        defineUpdates(38, null);
        define(52, Kind.SKIP, Kind.RETURN_VALUE, Kind.CLONE, Kind.FRAME_PERCENT, Kind.IMPORT, Kind.EXTERNAL);
        define(58, Kind.CHECK_ID, Kind.DEBUG);
        definePacked(78, Width.BYTE);
        define(95, Kind.STRING_COPY, Kind.STRING_PAD, Kind.STRING_APPEND, Kind.STRING_JOIN, Kind.STRING_SHORTEN);
        define(100, Kind.STRING_DROP, Kind.STRING_LENGTH);
        define(102, Kind.STRING_COMPARE, COMPARISONS, null);
        define(108, Kind.STRING_PARAMETER);
        definePacked(109, Width.WORD);
        define(126, Kind.CHECK_POINTER);
    }

    /** Null for a fused instruction, and for a number that DIV does not use. */
    static @Nullable Opcode numbered(int number) {
        return number >= 0 && number < BY_NUMBER.length ? BY_NUMBER[number] : null;
    }

    /** A name for listings, such as {@code push}, {@code add} or {@code store_add.byte}. */
    String mnemonic() {
        String name = kind.name();
        if (operator != null) {
            name = kind == Kind.BINARY ? operator.name() : name + "_" + operator;
        }
        return (width == null ? name : name + "." + width).toLowerCase(Locale.ROOT);
    }

    private static void define(int first, Kind... kinds) {
        for (int i = 0; i < kinds.length; i++) {
            BY_NUMBER[first + i] = new Opcode(kinds[i], null, null);
        }
    }

    private static void define(int first, Kind kind, List<Operator> operators, @Nullable Width width) {
        for (int i = 0; i < operators.size(); i++) {
            BY_NUMBER[first + i] = new Opcode(kind, operators.get(i), width);
        }
    }

    /** The four increments and decrements, then the ten compound assignments. */
    private static void defineUpdates(int first, @Nullable Width width) {
        BY_NUMBER[first] = new Opcode(Kind.PREFIX, Operator.ADD, width);
        BY_NUMBER[first + 1] = new Opcode(Kind.POSTFIX, Operator.ADD, width);
        BY_NUMBER[first + 2] = new Opcode(Kind.PREFIX, Operator.SUBTRACT, width);
        BY_NUMBER[first + 3] = new Opcode(Kind.POSTFIX, Operator.SUBTRACT, width);
        define(first + 4, Kind.STORE, ARITHMETIC, width);
        define(first + 9, Kind.STORE, List.of(Operator.AND, Operator.OR, Operator.XOR), width);
        define(first + 12, Kind.STORE, SHIFTS, width);
    }

    private static void definePacked(int first, Width width) {
        BY_NUMBER[first] = new Opcode(Kind.LOAD, null, width);
        BY_NUMBER[first + 1] = new Opcode(Kind.STORE, null, width);
        defineUpdates(first + 2, width);
        BY_NUMBER[first + 16] = new Opcode(Kind.PARAMETER, null, width);
    }
}
