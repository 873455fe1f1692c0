package trece.vm.inspect;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.bind.ConstantFolder;
import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.core.memory.Memory;
import trece.vm.core.text.Cp850;

/**
 * Evaluates {@link WatchExpression}s on the console's memory. It walks the syntax tree and generates no code, so a
 * variable stays a live {@link Value} that can be unfolded and edited, and a bad address is an IllegalArgumentException
 * and not a runtime error of the game.
 */
final class WatchEvaluator {
    /** In DIV a value up to this stands for one character where a string is expected. */
    private static final int MAX_CHARACTER = 255;

    private final Memory memory;
    private final VariablePathReader paths;
    private final boolean caseSensitive;
    private final Map<String, Symbol.Constant> constants = new HashMap<>();
    private final Map<String, Integer> types = new HashMap<>();

    /** What one evaluation can name: the variables of a process, or of none if it is 0, and the globals. */
    record Context(WatchExpression watch, int process, List<Value> variables) {}

    WatchEvaluator(DataSymbols symbols, Program program, Memory memory, VariablePathReader paths) {
        this.memory = memory;
        this.paths = paths;
        caseSensitive = symbols.caseSensitive();
        symbols.constants().forEach(constant -> constants.put(keyOf(constant.name()), constant));
        program.entityTypes().forEach((name, type) -> types.put(keyOf(name), type));
        program.routines().forEach(routine -> types.put(keyOf(routine.name()), routine.type()));
    }

    /** The result is named by the expression's text. */
    Value evaluate(Context context) {
        Value value = evaluate(context.watch().tree, context);
        String name = context.watch().text();
        return value instanceof MemoryBackedValue view
                ? new MemoryBackedValue(memory, name, view.dataType(), false, view.address(), view.index())
                : new ComputedValue(name, value.type(), ((ComputedValue) value).number(), value.text());
    }

    private Value evaluate(Expression expression, Context context) {
        if (expression instanceof Expression.Path path) {
            return path(path, context);
        } else if (expression instanceof Expression.Infix infix) {
            return infix(infix.operator(), evaluate(infix.left(), context), evaluate(infix.right(), context));
        } else if (expression instanceof Expression.Prefix prefix) {
            return prefix(prefix.operator(), evaluate(prefix.operand(), context));
        } else if (expression instanceof Expression.NumberLiteral number) {
            return ComputedValue.of(number.value());
        } else if (expression instanceof Expression.StringLiteral literal) {
            return ComputedValue.of(context.watch().literals.get(literal.index()));
        } else if (expression instanceof Expression.Parenthesised group) {
            return evaluate(group.inner(), context);
        } else if (expression instanceof Expression.Indirect indirect) {
            return cellAt(evaluate(indirect.address(), context).get());
        } else if (expression instanceof Expression.TypeOf type) {
            return typeOf(type.name().spelling());
        } else if (expression instanceof Expression.SizeOf size) {
            return ComputedValue.of(
                    (int) variable(size.name(), context).dataType().cells());
        }
        return ComputedValue.of(context.process()); // ID is the only kind that is left
    }

    private Value path(Expression.Path path, Context context) {
        Symbol.Constant constant =
                path.isPlainName() ? constants.get(keyOf(path.name().spelling())) : null;
        if (constant != null) {
            return constant.text() ? ComputedValue.of(stringAt(constant.value())) : ComputedValue.of(constant.value());
        }
        MemoryBackedValue view = path.owner() == null
                ? variable(path.name(), context)
                : paths.member(evaluate(path.owner(), context), path.name().spelling());
        List<Integer> indexes = path.indexes().stream()
                .map(index -> evaluate(index, context).get())
                .toList();
        return indexes.isEmpty() ? view : VariablePathReader.element(view, indexes);
    }

    private MemoryBackedValue variable(Name name, Context context) {
        return paths.named(name.spelling(), context.variables(), "there is no variable here");
    }

    private Value typeOf(String name) {
        Integer type = types.get(keyOf(name));
        if (type == null) {
            throw new IllegalArgumentException("there is no process named " + name);
        }
        return ComputedValue.of(type);
    }

    private Value infix(TokenKind token, Value left, Value right) {
        Operator operator = ConstantFolder.operatorOf(token);
        boolean strings = left.isString() || right.isString();
        if (strings && operator == Operator.ADD) {
            return ComputedValue.of(stringOf(left) + stringOf(right));
        } else if (strings && operator.isComparison()) {
            int order = Arrays.compareUnsigned(Cp850.encode(stringOf(left)), Cp850.encode(stringOf(right)));
            return ComputedValue.of(operator.apply(order, 0));
        } else if (strings) {
            throw new IllegalArgumentException("the debugger can only compare strings and join them with +");
        } else if (operator.isDivision() && right.get() == 0) {
            throw new IllegalArgumentException("division by zero");
        }
        return ComputedValue.of(operator.apply(left.get(), right.get()));
    }

    private Value prefix(TokenKind operator, Value operand) {
        return switch (operator) {
            case MINUS, NEG -> ComputedValue.of(-operand.get());
            case NOT -> ComputedValue.of(~operand.get());
            case OFFSET, AMPERSAND -> {
                if (!(operand instanceof MemoryBackedValue view) || view.index() != 0) {
                    throw new IllegalArgumentException("only a variable that starts a cell has an OFFSET");
                }
                yield ComputedValue.of(view.address());
            }
            case POINTER, STAR, CARET -> cellAt(operand.get());
            default -> operand;
        };
    }

    private Value cellAt(int address) {
        return new MemoryBackedValue(memory, "", DataType.INT, false, checked(address), 0);
    }

    private String stringOf(Value value) {
        if (value.isString()) {
            return value.text();
        }
        int number = value.get();
        if (number >= 0 && number <= MAX_CHARACTER) {
            return number == 0 ? "" : Cp850.decode(new byte[] {(byte) number});
        }
        return stringAt(number);
    }

    private String stringAt(int address) {
        return memory.name(checked(address));
    }

    private int checked(int address) {
        if (!memory.contains(address, 1)) {
            throw new IllegalArgumentException("the address " + address + " is outside memory");
        }
        return address;
    }

    private String keyOf(String name) {
        return Identifiers.key(name, caseSensitive);
    }
}
