package trece.vm.compiler.exe;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Predefined;
import trece.vm.compiler.exe.BuiltinNumbers.Argument;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.text.Cp850;

/** Prints the expressions of a disassembly in DIV's syntax. It expects strict code, and does not show the checks. */
final class ExpressionPrinter {
    // How tightly each kind of expression binds.
    private static final int ASSIGNMENT = 0;
    private static final int LOGIC = 1;
    private static final int COMPARISON = 2;
    private static final int SHIFT = 3;
    private static final int SUM = 4;
    private static final int PRODUCT = 5;
    private static final int UNARY = 6;

    private static final int MAX_LITERAL_SHOWN = 80;

    private final Executable executable;
    private final CellNames names;
    private final List<RoutineCode> routines;
    private final Map<Integer, String> routinesByType = new HashMap<>();
    private final Map<Integer, String> keyNames = Predefined.keyNames();

    ExpressionPrinter(Executable executable, CellNames names, List<RoutineCode> routines) {
        this.executable = executable;
        this.names = names;
        this.routines = routines;
        routines.forEach(routine -> routinesByType.put(routine.type(), routine.name()));
    }

    String print(Expr e) {
        return print(e, ASSIGNMENT);
    }

    /** The place that a routine's prologue stores an argument in. */
    String parameter(Expr store) {
        return store instanceof Expr.Assign assign
                ? place(assign.place())
                : "STRING " + cell(((Expr.BuiltinCall) store).arguments().get(0));
    }

    /** Adds parentheses if the expression binds less tightly than {@code context}. */
    private String print(Expr e, int context) {
        if (e instanceof Expr.Constant constant) {
            String routine = routinesByType.get(constant.value());
            return routine != null ? "TYPE " + routine : Integer.toString(constant.value());
        } else if (e instanceof Expr.LocalAddress own) {
            return own.offset() == 0 ? "id" : "OFFSET " + cell(own);
        } else if (e instanceof Expr.Load load) {
            return place(load.place());
        } else if (e instanceof Expr.Binary binary) {
            return binary(binary, context);
        } else if (e instanceof Expr.Assign assign) {
            String operator = assign.operator() == null ? "" : symbol(assign.operator(), true);
            return group(place(assign.place()) + " " + operator + "= " + print(assign.value()), ASSIGNMENT, context);
        } else if (e instanceof Expr.IncDec step) {
            String operator = step.delta() > 0 ? "++" : "--";
            return step.postfix() ? place(step.place()) + operator : operator + place(step.place());
        } else if (e instanceof Expr.Call call) {
            return call(routines.get(call.routine()).name(), call.arguments());
        } else if (e instanceof Expr.ExternalCall external) {
            return call(external.function().name(), external.arguments());
        } else if (e instanceof Expr.BuiltinCall invoke) {
            return invoke.builtin().about().origin() == Builtin.Origin.COMPILER
                    ? operator(invoke, context)
                    : builtin(invoke);
        }
        // In a body, the only temp is the value of a SWITCH.
        return "SWITCH";
    }

    private String binary(Expr.Binary binary, int context) {
        Operator operator = binary.operator();
        if (operator == Operator.SUBTRACT && binary.left().equals(new Expr.Constant(0))) {
            return group("-" + print(binary.right(), UNARY), PRODUCT, context);
        } else if (operator == Operator.XOR && binary.right().equals(new Expr.Constant(-1))) {
            return "NOT " + print(binary.left(), UNARY);
        }
        int level = levelOf(operator);
        Expr.BuiltinCall strings = operatorCall(binary.left(), "compare");
        String left = strings != null ? string(strings.arguments().get(0), SUM) : print(binary.left(), level);
        String right = strings != null ? string(strings.arguments().get(1), SUM) : print(binary.right(), level + 1);
        return group(left + " " + symbol(operator, false) + " " + right, level, context);
    }

    private String operator(Expr.BuiltinCall invoke, int context) {
        Expr first = invoke.arguments().get(0);
        Expr last = invoke.arguments().get(invoke.arguments().size() - 1);
        return switch (invoke.builtin().name()) {
            case "checked_copy" -> group(cell(first) + " = " + string(last, ASSIGNMENT), ASSIGNMENT, context);
            case "checked_append" -> group(cell(first) + " += " + string(last, ASSIGNMENT), ASSIGNMENT, context);
            case "checked_drop" -> group(cell(first) + " -= " + print(last), ASSIGNMENT, context);
            case "checked_join" -> group(string(first, SUM) + " + " + string(last, PRODUCT), SUM, context);
            case "shortened" -> group(string(first, SUM) + " - " + print(last, PRODUCT), SUM, context);
            case "length" -> "strlen(" + string(first, ASSIGNMENT) + ")";
            default -> print(first, context);
        };
    }

    private String builtin(Expr.BuiltinCall invoke) {
        String name = invoke.builtin().name();
        StringJoiner call = new StringJoiner(", ", name + "(", ")");
        for (int i = 0; i < invoke.arguments().size(); i++) {
            call.add(argument(invoke.arguments().get(i), BuiltinNumbers.argument(name, i)));
        }
        return call.toString();
    }

    private String argument(Expr value, Argument meaning) {
        if (meaning == Argument.STRING) {
            return string(value, ASSIGNMENT);
        } else if (meaning == Argument.KEY && value instanceof Expr.Constant code) {
            return keyNames.getOrDefault(code.value(), print(value));
        }
        return meaning == Argument.ADDRESS && value instanceof Expr.Constant ? "OFFSET " + cell(value) : print(value);
    }

    private String call(String name, List<Expr> arguments) {
        StringJoiner call = new StringJoiner(", ", name + "(", ")");
        arguments.forEach(argument -> call.add(print(argument)));
        return call.toString();
    }

    /** Prints a value that is used as a string, so that a constant is a literal or a string variable. */
    private String string(Expr value, int context) {
        ExecutableHeader header = executable.header();
        int start = header.isDiv1() ? header.textStart() : Global.DIV2_END;
        int end = header.isDiv1() ? executable.size() : header.codeStart();
        if (!(value instanceof Expr.Constant constant) || constant.value() < start || constant.value() >= end) {
            return print(value, context);
        } else if (executable.cell(constant.value() - 1) >>> 20 == Memory.STRING_MARK >>> 20) {
            return "OFFSET " + cell(value);
        }
        byte[] bytes = executable.string(constant.value(), MAX_LITERAL_SHOWN + 1);
        String literal = Cp850.decode(bytes).replaceAll("\\p{Cntrl}", "?").replace("\"", "\"\"");
        return "\"" + literal + (bytes.length > MAX_LITERAL_SHOWN ? "..." : "") + "\"";
    }

    private String place(Place place) {
        if (place instanceof Place.Packed packed) {
            String width = packed.width() == Place.Width.CHARACTER
                    ? "string"
                    : packed.width().name();
            return width.toLowerCase(Locale.ROOT) + "[" + print(packed.base()) + ", " + print(packed.index()) + "]";
        }
        return cell(((Place.Cell) place).address());
    }

    /** Undoes {@link StackValue#toExpr} to name the cell at an address. */
    private String cell(Expr address) {
        Expr start = address;
        Expr index = null;
        if (address instanceof Expr.Binary sum && sum.operator() == Operator.ADD) {
            start = sum.left();
            index = sum.right();
        }
        if (start instanceof Expr.Constant constant) {
            return names.global(constant.value(), index, this::print);
        } else if (start instanceof Expr.LocalAddress own) {
            return names.local(own.offset(), index, this::print);
        }
        String remote =
                index instanceof Expr.Constant offset ? remoteLocal(start, offset.value()) : remoteLocal(address, 0);
        return remote != null ? remote : "[" + print(address) + "]";
    }

    /** Names a local of another process if {@code base} is a checked id, or that plus an index. */
    private @Nullable String remoteLocal(Expr base, int offset) {
        Expr.Binary sum = base instanceof Expr.Binary binary && binary.operator() == Operator.ADD ? binary : null;
        Expr.BuiltinCall id = operatorCall(sum == null ? base : sum.left(), "check_id");
        return id == null
                ? null
                : print(id.arguments().get(0), UNARY) + "."
                        + names.local(offset, sum == null ? null : sum.right(), this::print);
    }

    private static Expr.@Nullable BuiltinCall operatorCall(Expr e, String name) {
        return e instanceof Expr.BuiltinCall invoke && invoke.builtin().name().equals(name) ? invoke : null;
    }

    private static String group(String text, int level, int context) {
        return level < context ? "(" + text + ")" : text;
    }

    private static int levelOf(Operator operator) {
        return switch (operator) {
            case AND, OR, XOR -> LOGIC;
            case SHIFT_LEFT, SHIFT_RIGHT -> SHIFT;
            case ADD, SUBTRACT -> SUM;
            case MULTIPLY, DIVIDE, REMAINDER -> PRODUCT;
            case EQUAL, NOT_EQUAL, LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL -> COMPARISON;
        };
    }

    private static String symbol(Operator operator, boolean inAssignment) {
        return switch (operator) {
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case REMAINDER -> "%";
            case AND -> inAssignment ? "&" : "AND";
            case OR -> inAssignment ? "|" : "OR";
            case XOR -> inAssignment ? "^" : "XOR";
            case SHIFT_LEFT -> "<<";
            case SHIFT_RIGHT -> ">>";
            case EQUAL -> "==";
            case NOT_EQUAL -> "<>";
            case LESS -> "<";
            case GREATER -> ">";
            case LESS_OR_EQUAL -> "<=";
            case GREATER_OR_EQUAL -> ">=";
        };
    }
}
