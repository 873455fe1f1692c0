package trece.vm.compiler.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataType.Kind;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.source.Suggestions;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Expression.Path;
import trece.vm.compiler.syntax.Name;

/** Turns names, elements, fields and other processes' locals into places. */
final class PathBinder {
    private static final List<Integer> ONE_ELEMENT = List.of(0);

    private final BindContext context;
    private final ExpressionBinder expressions;

    /** Where a path leads; if that is a struct's record, also what a '.' after it needs. */
    private record Reached(Operand operand, @Nullable Fields fields) {}

    private record Fields(StructType struct, Address address) {}

    PathBinder(BindContext context, ExpressionBinder expressions) {
        this.context = context;
        this.expressions = expressions;
    }

    Operand bind(Path path, TextCoercion coercion) {
        return reach(path, coercion).operand();
    }

    private Reached reach(Path path, TextCoercion coercion) {
        Expression owner = path.owner();
        if (owner == null) {
            return named(path, coercion);
        }
        Reached outer = owner instanceof Path inner ? reach(inner, coercion) : just(expressions.bind(owner, coercion));
        if (outer.operand().isBroken()) {
            return outer;
        }
        return outer.fields() != null
                ? field(outer.fields(), path, coercion)
                : remote(outer.operand().value(), path, coercion);
    }

    private Reached named(Path path, TextCoercion coercion) {
        if (path.indexes().isEmpty() && context.scope().taken(path.name()) instanceof Symbol.Constant constant) {
            Operand value = Operand.of(constant.value());
            return just(constant.text() ? expressions.text(value, coercion, path) : value);
        }
        Variable variable = context.scope().variable(path.name());
        return variable == null ? just(Operand.ERROR) : select(variable, Address.of(variable), path, coercion);
    }

    private Reached field(Fields fields, Path path, TextCoercion coercion) {
        Variable field = field(fields.struct(), path.name());
        return field == null
                ? just(Operand.ERROR)
                : select(field, fields.address().plus(field.offset()), path, coercion);
    }

    /** The field of this name; otherwise reports that there is none. */
    @Nullable
    Variable field(StructType struct, Name name) {
        Variable field = struct.field(name.key());
        if (field == null && context.diagnostics().wants(name)) {
            List<String> known = Scope.namesOf(struct.fields());
            String help = Suggestions.suggest(name.spelling(), known, "its fields are " + String.join(", ", known));
            context.error(name, "this struct has no field named " + name.spelling(), help);
        }
        return field;
    }

    private Reached remote(Expr id, Path path, TextCoercion coercion) {
        Name name = path.name();
        Variable local = context.scope().variable(name);
        if (local == null) {
            return just(Operand.ERROR);
        }
        if (local.storage() != Variable.Storage.LOCAL) {
            String problem = name.spelling() + " is " + local.describe() + ", but only a local can follow an id";
            return just(context.error(name, problem, "declare it under LOCAL"));
        }
        Expr checked = checks(CompilerOption.NO_ID_CHECK) ? context.operator("check_id", name, id) : id;
        return select(local, Address.from(checked).plus(local.offset()), path, coercion);
    }

    /** Applies the path's indexes, or their absence, to the variable at an address. */
    private Reached select(Variable variable, Address address, Path path, TextCoercion coercion) {
        DataType shape = variable.shape();
        boolean indexed = !path.indexes().isEmpty();
        if (shape.is(Kind.STRING) && !indexed) {
            return just(expressions.text(new Operand(address.toExpr(), Operand.Form.STRING, true), coercion, path));
        }
        Expr index = indexed ? index(shape, path) : new Expr.Constant(0);
        if (index == null) {
            return just(Operand.ERROR);
        }
        if (!shape.pointer()) {
            return element(shape, address, index);
        }
        Operand pointer = cell(address);
        Expr target = pointer.value();
        if (checks(CompilerOption.NO_NULL_CHECK)) {
            target = context.operator("check_pointer", path.name(), target);
        }
        Reached element = element(shape, Address.from(target), index);
        return indexed ? element : new Reached(pointer, element.fields());
    }

    private static Reached element(DataType shape, Address start, Expr index) {
        return switch (shape.kind()) {
            case INT -> just(cell(start.plus(index, shape.cells())));
            case WORD -> just(Operand.at(new Place.Packed(Place.Width.WORD, start.toExpr(), index)));
            case BYTE, STRING ->
                just(
                        shape.is(Kind.STRING)
                                ? Operand.character(start.toExpr(), index)
                                : Operand.at(new Place.Packed(Place.Width.BYTE, start.toExpr(), index)));
            case STRUCT -> {
                Address record =
                        start.plus(ConstantFolder.times(index, shape.record().cells()), shape.cells());
                yield new Reached(cell(record), new Fields(shape.record(), record));
            }
        };
    }

    /** The number of the element, with the first index varying fastest; null after an error. */
    private @Nullable Expr index(DataType shape, Path path) {
        if (shape.is(Kind.INT) && shape.bounds().isEmpty()) {
            context.error(
                    path.name(), path.name().spelling() + " is not a table", "declare it with a bound to index it");
            return null;
        }
        List<Integer> bounds = shape.bounds().isEmpty() ? ONE_ELEMENT : shape.bounds();
        boolean bounded = !shape.pointer() || !shape.bounds().isEmpty();
        List<Expression> indexes = path.indexes();
        Expr number = new Expr.Constant(0);
        boolean broken = false;
        for (int i = 0, stride = 1; i < Math.min(indexes.size(), bounds.size()); stride *= bounds.get(i++) + 1) {
            Operand index = expressions.bind(indexes.get(i), TextCoercion.PLAIN);
            broken |= index.isBroken();
            Expr value = bounded ? inRange(index.value(), bounds.get(i), path.name()) : index.value();
            number = ConstantFolder.plus(number, ConstantFolder.times(value, stride));
        }
        if (indexes.size() != bounds.size()) {
            String problem = path.name().spelling() + " takes " + bounds.size()
                    + (bounds.size() == 1 ? " index" : " indexes") + ", but this has " + indexes.size();
            Expression last = indexes.get(Math.min(indexes.size(), bounds.size()) - 1);
            context.error(Span.of(last.start(), path.end()), problem, "it is declared as " + shape.describe());
            return null;
        }
        return broken ? null : number;
    }

    private Expr inRange(Expr index, int bound, Span place) {
        boolean safe = index instanceof Expr.Constant known && known.value() >= 0 && known.value() <= bound;
        return safe || !checks(CompilerOption.NO_RANGE_CHECK)
                ? index
                : context.operator("check_index", place, index, new Expr.Constant(bound));
    }

    private boolean checks(CompilerOption off) {
        return context.checksUnless(off) && !expressions.inConstant();
    }

    private static Operand cell(Address address) {
        return Operand.at(new Place.Cell(address.toExpr()));
    }

    private static Reached just(Operand operand) {
        return new Reached(operand, null);
    }
}
