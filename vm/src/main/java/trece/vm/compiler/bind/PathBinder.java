package trece.vm.compiler.bind;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Shape.Kind;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.NearName;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Expression.Path;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Option;

/** Turns names, elements, fields and other processes' locals into places. */
final class PathBinder {
    private static final List<Integer> ONE_ELEMENT = List.of(0);

    private final Unit unit;
    private final ExpressionBinder expressions;

    /** Where a path leads; if that is a struct's record, also what a '.' after it needs. */
    private record Reached(Operand operand, @Nullable Fields fields) {}

    private record Fields(Struct struct, Address address) {}

    PathBinder(Unit unit, ExpressionBinder expressions) {
        this.unit = unit;
        this.expressions = expressions;
    }

    Operand bind(Path path, Context context) {
        return reach(path, context).operand();
    }

    private Reached reach(Path path, Context context) {
        Expression owner = path.owner();
        if (owner == null) {
            return named(path, context);
        }
        Reached outer = owner instanceof Path inner ? reach(inner, context) : just(expressions.bind(owner, context));
        if (outer.operand().isBroken()) {
            return outer;
        }
        return outer.fields() != null
                ? field(outer.fields(), path, context)
                : remote(outer.operand().value(), path, context);
    }

    private Reached named(Path path, Context context) {
        if (path.indexes().isEmpty() && unit.scope().taken(path.name()) instanceof Symbol.Named constant) {
            Operand value = Operand.of(constant.value());
            return just(constant.text() ? expressions.text(value, context, path) : value);
        }
        Variable variable = unit.scope().variable(path.name());
        return variable == null ? just(Operand.BROKEN) : select(variable, Address.of(variable), path, context);
    }

    private Reached field(Fields fields, Path path, Context context) {
        Variable field = field(fields.struct(), path.name());
        return field == null
                ? just(Operand.BROKEN)
                : select(field, fields.address().plus(field.offset()), path, context);
    }

    /** The field of this name; otherwise reports that there is none. */
    @Nullable
    Variable field(Struct struct, Name name) {
        Variable field = struct.field(name.key());
        if (field == null && unit.diagnostics().wants(name)) {
            List<String> known = Scope.namesOf(struct.fields());
            String help = NearName.suggest(name.spelling(), known, "its fields are " + String.join(", ", known));
            unit.error(name, "this struct has no field named " + name.spelling(), help);
        }
        return field;
    }

    private Reached remote(Expr id, Path path, Context context) {
        Name name = path.name();
        Variable local = unit.scope().variable(name);
        if (local == null) {
            return just(Operand.BROKEN);
        }
        if (local.storage() != Variable.Storage.LOCAL) {
            String problem = name.spelling() + " is " + local.describe() + ", but only a local can follow an id";
            return just(unit.error(name, problem, "declare it under LOCAL"));
        }
        Expr checked = checks(Option.NO_ID_CHECK) ? unit.operator("check_id", name, id) : id;
        return select(local, Address.from(checked).plus(local.offset()), path, context);
    }

    /** Applies the path's indexes, or their absence, to the variable at an address. */
    private Reached select(Variable variable, Address address, Path path, Context context) {
        Shape shape = variable.shape();
        boolean indexed = !path.indexes().isEmpty();
        if (shape.is(Kind.STRING) && !indexed) {
            return just(expressions.text(new Operand(address.toExpr(), Operand.Form.STRING, true), context, path));
        }
        Expr index = indexed ? index(shape, path) : new Expr.Constant(0);
        if (index == null) {
            return just(Operand.BROKEN);
        }
        if (!shape.pointer()) {
            return element(shape, address, index);
        }
        Operand pointer = cell(address);
        Expr target = pointer.value();
        if (checks(Option.NO_NULL_CHECK)) {
            target = unit.operator("check_pointer", path.name(), target);
        }
        Reached element = element(shape, Address.from(target), index);
        return indexed ? element : new Reached(pointer, element.fields());
    }

    private static Reached element(Shape shape, Address start, Expr index) {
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
                        start.plus(Arithmetic.times(index, shape.record().cells()), shape.cells());
                yield new Reached(cell(record), new Fields(shape.record(), record));
            }
        };
    }

    /** The number of the element, with the first index varying fastest; null after an error. */
    private @Nullable Expr index(Shape shape, Path path) {
        if (shape.is(Kind.INT) && shape.bounds().isEmpty()) {
            unit.error(path.name(), path.name().spelling() + " is not a table", "declare it with a bound to index it");
            return null;
        }
        List<Integer> bounds = shape.bounds().isEmpty() ? ONE_ELEMENT : shape.bounds();
        boolean bounded = !shape.pointer() || !shape.bounds().isEmpty();
        List<Expression> indexes = path.indexes();
        Expr number = new Expr.Constant(0);
        boolean broken = false;
        for (int i = 0, stride = 1; i < Math.min(indexes.size(), bounds.size()); stride *= bounds.get(i++) + 1) {
            Operand index = expressions.bind(indexes.get(i), Context.PLAIN);
            broken |= index.isBroken();
            Expr value = bounded ? inRange(index.value(), bounds.get(i), path.name()) : index.value();
            number = Arithmetic.plus(number, Arithmetic.times(value, stride));
        }
        if (indexes.size() != bounds.size()) {
            String problem = path.name().spelling() + " takes " + bounds.size()
                    + (bounds.size() == 1 ? " index" : " indexes") + ", but this has " + indexes.size();
            Expression last = indexes.get(Math.min(indexes.size(), bounds.size()) - 1);
            unit.error(Span.of(last.start(), path.end()), problem, "it is declared as " + shape.describe());
            return null;
        }
        return broken ? null : number;
    }

    private Expr inRange(Expr index, int bound, Span place) {
        boolean safe = index instanceof Expr.Constant known && known.value() >= 0 && known.value() <= bound;
        return safe || !checks(Option.NO_RANGE_CHECK)
                ? index
                : unit.operator("check_index", place, index, new Expr.Constant(bound));
    }

    private boolean checks(Option off) {
        return unit.checksUnless(off) && !expressions.inConstant();
    }

    private static Operand cell(Address address) {
        return Operand.at(new Place.Cell(address.toExpr()));
    }

    private static Reached just(Operand operand) {
        return new Reached(operand, null);
    }
}
