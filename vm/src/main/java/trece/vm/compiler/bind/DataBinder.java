package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Shape.Kind;
import trece.vm.compiler.syntax.Data;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Tree;
import trece.vm.memory.Memory;
import trece.vm.memory.MemoryMap;

/** Declares constants and variables, and lays the variables out one after another. */
final class DataBinder {
    /** Every process's record is as large as the largest, so its locals and its privates each stop at 4 MB. */
    static final int MAX_RECORD_CELLS = 1 << 20;

    /** A string's header has twenty bits for its bound. */
    private static final int MAX_STRING_BOUND = 0xFFFFF;

    private static final int DEFAULT_STRING_BOUND = 255;

    private final Unit unit;
    private final ExpressionBinder expressions;

    /** The structs inside others whose END has not been reached, which their own fields may point to. */
    private final Map<String, Struct> openStructs = new HashMap<>();

    /** What all sections may still take together. */
    private int freeCells;

    DataBinder(Unit unit, ExpressionBinder expressions, int freeCells) {
        this.unit = unit;
        this.expressions = expressions;
        this.freeCells = freeCells;
    }

    void define(Tree.Definition definition) {
        Name name = definition.name();
        if (!(unit.scope().taken(name) instanceof Symbol.Named)) {
            unit.scope().checkFree(name);
        }
        boolean text = expressions.startsWithText(definition.value());
        int value = expressions.constant(definition.value()).orElse(1);
        unit.scope().declare(name, new Symbol.Named(name.spelling(), value, text));
    }

    Variable declare(Data data, Section section) {
        Struct owner = section.struct();
        if (owner == null) {
            unit.scope().checkFree(data.name());
        } else if (owner.field(data.name().key()) != null) {
            unit.error(
                    data.name(),
                    "this struct already has a field named " + data.name().spelling(),
                    "");
        }
        Variable variable =
                data instanceof Data.Struct struct ? struct(struct, section) : variable((Data.Variable) data, section);
        if (owner != null) {
            owner.add(data.name().key(), variable);
        }
        return variable;
    }

    private Variable variable(Data.Variable data, Section section) {
        Shape shape = shapeOf(data);
        Data.Items list = data.list();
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

    private Variable sizedByList(Name name, Shape element, Data.Items list, Section section) {
        int perCell = element.is(Kind.BYTE) ? 4 : element.is(Kind.WORD) ? 2 : 1;
        Shape largest = element.withBounds(List.of(Math.max(1, room(section) * perCell) - 1));
        int count = initialiser(largest, section.cells().size(), section).fill(list);
        Shape shape = element.withBounds(List.of(Math.max(1, count) - 1));
        Variable variable = name(name, shape, section);
        take((int) shape.cells(), section);
        return variable;
    }

    private Variable struct(Data.Struct data, Section section) {
        Struct struct = new Struct();
        Shape shape = new Shape(Kind.STRUCT, false, bounds(data.bounds()), struct);
        Variable variable = name(data.name(), shape, section);
        Section fields = section.fieldsOf(struct);
        openStructs.put(data.name().key(), struct);
        for (Data field : data.fields()) {
            declare(field, fields);
        }
        openStructs.remove(data.name().key());
        long rest = shape.cells() - struct.cells();
        if (struct.cells() == 0 || !fits(data.name(), rest, section)) {
            return section.next(variable.name(), Shape.INT);
        }
        // Copying forwards over itself repeats the first record.
        section.cells().copy(fields.origin(), take((int) rest, section), (int) rest);
        if (data.list() != null) {
            initialiser(shape, fields.origin(), section).fill(data.list());
        }
        return variable;
    }

    Shape shapeOf(Data.Variable data) {
        Data.Type type = data.type();
        Struct struct = type.struct() == null ? null : structNamed(type.struct());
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
                unit.error(data.bounds().get(0), "a string's bound is at most " + MAX_STRING_BOUND, "");
            }
        }
        return new Shape(kind, type.pointer(), bounds, struct);
    }

    private @Nullable Struct structNamed(Name name) {
        Struct open = openStructs.get(name.key());
        Variable variable = open == null ? unit.scope().variable(name) : null;
        if (variable == null) {
            return open;
        }
        if (!variable.shape().is(Kind.STRUCT)) {
            unit.error(name, name.spelling() + " is not a struct", "write STRUCT POINTER struct_name pointer_name");
        }
        return variable.shape().struct();
    }

    private List<Integer> bounds(List<Expression> written) {
        List<Integer> bounds = new ArrayList<>(written.size());
        for (Expression expression : written) {
            int bound = expressions.constant(expression).orElse(0);
            if (bound < 0) {
                unit.error(expression, "a bound is the highest index, so it cannot be " + bound, "");
            }
            bounds.add(Math.max(0, bound));
        }
        return bounds;
    }

    /** Names the cells that come next. A field is named by {@link #declare}, once its size is known. */
    private Variable name(Name name, Shape shape, Section section) {
        Variable variable = section.next(name.spelling(), shape);
        if (section.struct() == null) {
            unit.scope().declare(name, variable);
        }
        return variable;
    }

    /** Takes the place of what does not fit, so that its uses cause no more errors. */
    private Variable standIn(Name name, Section section) {
        return name(name, new Shape(Kind.INT, true, List.of(), null), section);
    }

    private boolean fits(Name name, long cells, Section section) {
        if (cells <= room(section)) {
            return true;
        }
        boolean record = room(section) < freeCells;
        String limit = record
                ? "the locals, or a process's privates, take at most " + MAX_RECORD_CELLS
                : "a program's data takes at most " + MemoryMap.MAX_PROGRAM_CELLS;
        unit.error(name, name.spelling() + " does not fit: " + limit + " cells", record ? "make it GLOBAL" : "");
        return false;
    }

    private int room(Section section) {
        int inRecord = MAX_RECORD_CELLS - section.cells().size();
        return Math.max(0, section.global() ? freeCells : Math.min(freeCells, inRecord));
    }

    private int take(int cells, Section section) {
        freeCells -= cells;
        return section.cells().grow(cells);
    }

    private Initialiser initialiser(Shape shape, int start, Section section) {
        return new Initialiser(unit, expressions, shape, section.cells(), start);
    }
}
