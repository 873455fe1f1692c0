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

/** Declares constants and variables, and lays the variables out one after another. */
final class DataBinder {
    /** Every process's record is as large as the largest, so its locals and its privates each stop at 4 MB. */
    static final int MAX_RECORD_CELLS = 1 << 20;

    /** A string's header has twenty bits for its bound. */
    private static final int MAX_STRING_BOUND = 0xFFFFF;

    private static final int DEFAULT_STRING_BOUND = 255;

    private final BindContext context;
    private final ExpressionBinder expressions;

    /** The structs inside others whose END has not been reached, which their own fields may point to. */
    private final Map<String, StructType> openStructs = new HashMap<>();

    /** What all sections may still take together. */
    private int freeCells;

    DataBinder(BindContext context, ExpressionBinder expressions, int freeCells) {
        this.context = context;
        this.expressions = expressions;
        this.freeCells = freeCells;
    }

    void define(SyntaxTree.Definition definition) {
        Name name = definition.name();
        if (!(context.scope().taken(name) instanceof Symbol.Constant)) {
            context.scope().checkFree(name);
        }
        boolean text = expressions.startsWithText(definition.value());
        int value = expressions.constant(definition.value()).orElse(1);
        context.scope().declare(name, new Symbol.Constant(name.spelling(), value, text));
    }

    Variable declare(Declaration data, DeclarationSection section) {
        StructType owner = section.struct();
        if (owner == null) {
            context.scope().checkFree(data.name());
        } else if (owner.field(data.name().key()) != null) {
            context.error(
                    data.name(),
                    "this struct already has a field named " + data.name().spelling(),
                    "");
        }
        Variable variable = data instanceof Declaration.Struct struct
                ? struct(struct, section)
                : variable((Declaration.Variable) data, section);
        if (owner != null) {
            owner.add(data.name().key(), variable);
        }
        return variable;
    }

    private Variable variable(Declaration.Variable data, DeclarationSection section) {
        DataType shape = shapeOf(data);
        Declaration.Items list = data.list();
        if (list != null && data.bounds().isEmpty()) {
            return sizedByList(data.name(), shape, list, section);
        }
        int header = shape.is(Kind.STRING) ? 1 : 0;
        if (!fits(data.name(), shape.cells() + header, section)) {
            return standIn(data.name(), section);
        }
        Variable variable = name(data.name(), shape, section);
        int start = take((int) shape.cells() + header, section) + header;
        if (shape.is(Kind.STRING)) {
            section.cells().set(start - 1, Memory.STRING_MARK + shape.bounds().get(0));
        }
        if (list != null) {
            initialiser(shape, start, section).fill(list);
        } else if (data.value() != null) {
            initialiser(shape, start, section).set(data.value());
        }
        return variable;
    }

    private Variable sizedByList(Name name, DataType element, Declaration.Items list, DeclarationSection section) {
        int perCell = element.is(Kind.BYTE) ? 4 : element.is(Kind.WORD) ? 2 : 1;
        DataType largest = element.withBounds(List.of(Math.max(1, room(section) * perCell) - 1));
        int count = initialiser(largest, section.cells().size(), section).fill(list);
        DataType shape = element.withBounds(List.of(Math.max(1, count) - 1));
        Variable variable = name(name, shape, section);
        take((int) shape.cells(), section);
        return variable;
    }

    private Variable struct(Declaration.Struct data, DeclarationSection section) {
        StructType struct = new StructType();
        DataType shape = new DataType(Kind.STRUCT, false, bounds(data.bounds()), struct);
        Variable variable = name(data.name(), shape, section);
        DeclarationSection fields = section.fieldsOf(struct);
        openStructs.put(data.name().key(), struct);
        for (Declaration field : data.fields()) {
            declare(field, fields);
        }
        openStructs.remove(data.name().key());
        long rest = shape.cells() - struct.cells();
        if (struct.cells() == 0 || !fits(data.name(), rest, section)) {
            return section.next(variable.name(), DataType.INT);
        }
        // Copying forwards over itself repeats the first record.
        section.cells().copy(fields.origin(), take((int) rest, section), (int) rest);
        if (data.list() != null) {
            initialiser(shape, fields.origin(), section).fill(data.list());
        }
        return variable;
    }

    DataType shapeOf(Declaration.Variable data) {
        Declaration.Type type = data.type();
        StructType struct = type.struct() == null ? null : structNamed(type.struct());
        Kind kind = switch (type.keyword()) {
            case WORD -> Kind.WORD;
            case BYTE -> Kind.BYTE;
            case STRING -> Kind.STRING;
            default -> struct == null ? Kind.INT : Kind.STRUCT;
        };
        List<Integer> bounds = bounds(data.bounds());
        if (kind == Kind.STRING && !type.pointer()) {
            bounds = bounds.isEmpty() ? List.of(DEFAULT_STRING_BOUND) : bounds;
            if (bounds.get(0) > MAX_STRING_BOUND) {
                context.error(data.bounds().get(0), "a string's bound is at most " + MAX_STRING_BOUND, "");
            }
        }
        return new DataType(kind, type.pointer(), bounds, struct);
    }

    private @Nullable StructType structNamed(Name name) {
        StructType open = openStructs.get(name.key());
        Variable variable = open == null ? context.scope().variable(name) : null;
        if (variable == null) {
            return open;
        }
        if (!variable.shape().is(Kind.STRUCT)) {
            context.error(name, name.spelling() + " is not a struct", "write STRUCT POINTER struct_name pointer_name");
        }
        return variable.shape().struct();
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

    /** Names the cells that come next. A field is named by {@link #declare}, once its size is known. */
    private Variable name(Name name, DataType shape, DeclarationSection section) {
        Variable variable = section.next(name.spelling(), shape);
        if (section.struct() == null) {
            context.scope().declare(name, variable);
        }
        return variable;
    }

    /** Takes the place of what does not fit, so that its uses cause no more errors. */
    private Variable standIn(Name name, DeclarationSection section) {
        return name(name, new DataType(Kind.INT, true, List.of(), null), section);
    }

    private boolean fits(Name name, long cells, DeclarationSection section) {
        if (cells <= room(section)) {
            return true;
        }
        boolean record = room(section) < freeCells;
        String limit = record
                ? "the locals, or a process's privates, take at most " + MAX_RECORD_CELLS
                : "a program's data takes at most " + MemoryMap.MAX_PROGRAM_CELLS;
        context.error(name, name.spelling() + " does not fit: " + limit + " cells", record ? "make it GLOBAL" : "");
        return false;
    }

    private int room(DeclarationSection section) {
        int inRecord = MAX_RECORD_CELLS - section.cells().size();
        return Math.max(0, section.global() ? freeCells : Math.min(freeCells, inRecord));
    }

    private int take(int cells, DeclarationSection section) {
        freeCells -= cells;
        return section.cells().grow(cells);
    }

    private Initialiser initialiser(DataType shape, int start, DeclarationSection section) {
        return new Initialiser(context, expressions, shape, section.cells(), start);
    }
}
