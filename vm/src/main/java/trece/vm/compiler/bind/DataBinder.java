package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataType.Kind;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.MemoryMap;

/** Declares constants and variables, and allocates consecutive cells to the variables. */
final class DataBinder {
    /** Every process's record is as large as the largest, so the locals and the privates are each limited to 4 MB. */
    static final int MAX_RECORD_CELLS = 1 << 20;

    /** A string's header has twenty bits for its bound. */
    private static final int MAX_STRING_BOUND = 0xFFFFF;

    private static final int DEFAULT_STRING_BOUND = 255;

    private final BindContext context;
    private final ExpressionBinder expressions;

    /** The structs whose END has not been reached. Their own fields may point to them. */
    private final Map<String, Variable> openStructs = new HashMap<>();

    /** The cells that remain for all sections together. */
    private int freeCells;

    DataBinder(BindContext context, ExpressionBinder expressions, int freeCells) {
        this.context = context;
        this.expressions = expressions;
        this.freeCells = freeCells;
    }

    Symbol.Constant declareConstant(SyntaxTree.ConstantDefinition definition) {
        Name name = definition.name();
        if (!(context.scope().findDeclared(name) instanceof Symbol.Constant)) {
            context.scope().checkUndeclared(name);
        }
        boolean text = expressions.startsWithText(definition.value());
        int value = expressions.constant(definition.value()).orElse(1);
        Symbol.Constant constant = new Symbol.Constant(name.spelling(), value, text);
        context.scope().declare(name, constant);
        context.model().declared(name, constant);
        return constant;
    }

    Variable declare(Declaration declaration, DeclarationSection section) {
        StructType owner = section.struct();
        if (owner == null) {
            context.scope().checkUndeclared(declaration.name());
        } else if (owner.field(declaration.name().key()) != null) {
            context.error(
                    declaration.name(),
                    "this struct already has a field named "
                            + declaration.name().spelling(),
                    "");
        }
        Variable variable = declaration instanceof Declaration.Struct struct
                ? struct(struct, section)
                : variable((Declaration.Variable) declaration, section);
        if (owner != null) {
            owner.add(declaration.name().key(), variable);
        }
        return variable;
    }

    private Variable variable(Declaration.Variable declaration, DeclarationSection section) {
        DataType type = typeOf(declaration);
        Declaration.InitialiserList list = declaration.list();
        if (list != null && declaration.bounds().isEmpty()) {
            return sizedByList(declaration.name(), type, list, section);
        }
        int header = type.is(Kind.STRING) ? 1 : 0;
        if (!fits(declaration.name(), type.cells() + header, section)) {
            return declarePlaceholder(declaration.name(), section);
        }
        Variable variable = declareName(declaration.name(), type, section);
        int start = allocate((int) type.cells() + header, section) + header;
        if (type.is(Kind.STRING)) {
            section.cells().set(start - 1, Memory.STRING_MARK + type.bounds().get(0));
        }
        if (list != null) {
            initialiser(type, start, section).fill(list);
        } else if (declaration.value() != null) {
            initialiser(type, start, section).set(declaration.value());
        }
        return variable;
    }

    private Variable sizedByList(
            Name name, DataType element, Declaration.InitialiserList list, DeclarationSection section) {
        int perCell = element.is(Kind.BYTE) ? 4 : element.is(Kind.WORD) ? 2 : 1;
        DataType largest = element.withBounds(List.of(Math.max(1, availableCells(section) * perCell) - 1));
        int count = initialiser(largest, section.cells().size(), section).fill(list);
        DataType type = element.withBounds(List.of(Math.max(1, count) - 1));
        Variable variable = declareName(name, type, section);
        allocate((int) type.cells(), section);
        return variable;
    }

    private Variable struct(Declaration.Struct declaration, DeclarationSection section) {
        StructType struct = new StructType();
        DataType type = new DataType(Kind.STRUCT, false, bounds(declaration.bounds()), struct);
        Variable variable = declareName(declaration.name(), type, section);
        DeclarationSection fields = section.fieldsOf(struct);
        openStructs.put(declaration.name().key(), variable);
        for (Declaration field : declaration.fields()) {
            declare(field, fields);
        }
        openStructs.remove(declaration.name().key());
        long rest = type.cells() - struct.cells();
        if (struct.cells() == 0 || !fits(declaration.name(), rest, section)) {
            return section.next(variable.name(), DataType.INT);
        }
        // An overlapping forward copy repeats the first record through the whole table.
        section.cells().copy(fields.origin(), allocate((int) rest, section), (int) rest);
        if (declaration.list() != null) {
            initialiser(type, fields.origin(), section).fill(declaration.list());
        }
        return variable;
    }

    DataType typeOf(Declaration.Variable declaration) {
        Declaration.Type written = declaration.type();
        StructType struct = written.struct() == null ? null : structNamed(written.struct());
        Kind kind = switch (written.keyword()) {
            case WORD -> Kind.WORD;
            case BYTE -> Kind.BYTE;
            case STRING -> Kind.STRING;
            default -> struct == null ? Kind.INT : Kind.STRUCT;
        };
        List<Integer> bounds = bounds(declaration.bounds());
        if (kind == Kind.STRING && !written.pointer()) {
            bounds = bounds.isEmpty() ? List.of(DEFAULT_STRING_BOUND) : bounds;
            if (bounds.get(0) > MAX_STRING_BOUND) {
                context.error(declaration.bounds().get(0), "a string's bound is at most " + MAX_STRING_BOUND, "");
            }
        }
        return new DataType(kind, written.pointer(), bounds, struct);
    }

    private @Nullable StructType structNamed(Name name) {
        Variable open = openStructs.get(name.key());
        Variable variable = open != null ? open : context.scope().resolveVariable(name);
        if (variable == null) {
            return null;
        }
        context.model().used(name, variable);
        if (!variable.type().is(Kind.STRUCT)) {
            context.error(name, name.spelling() + " is not a struct", "write STRUCT POINTER struct_name pointer_name");
        }
        return variable.type().struct();
    }

    private List<Integer> bounds(List<Expression> written) {
        List<Integer> bounds = new ArrayList<>(written.size());
        for (Expression expression : written) {
            int bound = expressions.constant(expression).orElse(0);
            if (bound < 0) {
                context.error(expression, "a bound is the highest index, so it cannot be " + bound, "");
            }
            bounds.add(Math.max(0, bound));
        }
        return bounds;
    }

    /** Declares a variable at the next free cell. A field is added to its struct later, by {@link #declare}. */
    private Variable declareName(Name name, DataType type, DeclarationSection section) {
        Variable variable = section.next(name.spelling(), type);
        context.model().declared(name, variable);
        if (section.struct() == null) {
            context.scope().declare(name, variable);
        }
        return variable;
    }

    /** Declares a placeholder for a variable that does not fit, so that its uses cause no further errors. */
    private Variable declarePlaceholder(Name name, DeclarationSection section) {
        return declareName(name, new DataType(Kind.INT, true, List.of(), null), section);
    }

    private boolean fits(Name name, long cells, DeclarationSection section) {
        if (cells <= availableCells(section)) {
            return true;
        }
        boolean record = availableCells(section) < freeCells;
        String limit = record
                ? "the locals, or a process's privates, take at most " + MAX_RECORD_CELLS
                : "a program's data takes at most " + MemoryMap.MAX_PROGRAM_CELLS;
        context.error(name, name.spelling() + " does not fit: " + limit + " cells", record ? "make it GLOBAL" : "");
        return false;
    }

    private int availableCells(DeclarationSection section) {
        int inRecord = MAX_RECORD_CELLS - section.cells().size();
        return Math.max(0, section.global() ? freeCells : Math.min(freeCells, inRecord));
    }

    private int allocate(int cells, DeclarationSection section) {
        freeCells -= cells;
        return section.cells().grow(cells);
    }

    private InitialiserWriter initialiser(DataType type, int start, DeclarationSection section) {
        return new InitialiserWriter(context, expressions, type, section.cells(), start);
    }
}
