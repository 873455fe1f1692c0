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

/** Resolves names, elements, fields and other processes' locals to places. */
final class PathBinder {
    private static final List<Integer> ONE_ELEMENT = List.of(0);

    private final BindContext context;
    private final ExpressionBinder expressions;

    /** A resolved path. {@code fields} is set if it names a struct's record, so that a '.' can follow. */
    private record Resolved(Operand operand, @Nullable Fields fields) {}

    private record Fields(StructType struct, Address address) {}

    PathBinder(BindContext context, ExpressionBinder expressions) {
        this.context = context;
        this.expressions = expressions;
    }

    Operand bind(Path path, TextCoercion coercion) {
        return resolve(path, coercion).operand();
    }

    private Resolved resolve(Path path, TextCoercion coercion) {
        Expression owner = path.owner();
        if (owner == null) {
            return named(path, coercion);
        }
        Resolved outer = owner instanceof Path inner
                ? resolve(inner, coercion)
                : withoutFields(expressions.bind(owner, coercion));
        if (outer.operand().isError()) {
            return outer;
        }
        return outer.fields() != null
                ? field(outer.fields(), path, coercion)
                : localOfProcess(outer.operand().value(), path, coercion);
    }

    private Resolved named(Path path, TextCoercion coercion) {
        if (path.indexes().isEmpty() && context.scope().findDeclared(path.name()) instanceof Symbol.Constant constant) {
            context.model().used(path.name(), constant);
            Operand value = Operand.of(constant.value());
            return withoutFields(constant.text() ? expressions.coerceText(value, coercion, path) : value);
        }
        Variable variable = context.scope().resolveVariable(path.name());
        return variable == null ? withoutFields(Operand.ERROR) : select(variable, Address.of(variable), path, coercion);
    }

    private Resolved field(Fields fields, Path path, TextCoercion coercion) {
        Variable field = field(fields.struct(), path.name());
        return field == null
                ? withoutFields(Operand.ERROR)
                : select(field, fields.address().plus(field.offset()), path, coercion);
    }

    /** Returns the field of this name, or reports an error and returns null. */
    @Nullable
    Variable field(StructType struct, Name name) {
        Variable field = struct.field(name.key());
        if (field != null) {
            context.model().used(name, field);
        } else if (context.diagnostics().wouldReport(name)) {
            List<String> known = Scope.namesOf(struct.fields());
            String help = Suggestions.suggest(name.spelling(), known, "its fields are " + String.join(", ", known));
            context.error(name, "this struct has no field named " + name.spelling(), help);
        }
        return field;
    }

    private Resolved localOfProcess(Expr id, Path path, TextCoercion coercion) {
        Name name = path.name();
        Variable local = context.scope().resolveVariable(name);
        if (local == null) {
            return withoutFields(Operand.ERROR);
        }
        if (local.storage() != Variable.Storage.LOCAL) {
            String problem = name.spelling() + " is " + local.describe() + ", but only a local can follow an id";
            return withoutFields(context.error(name, problem, "declare it under LOCAL"));
        }
        Expr checked = checks(CompilerOption.NO_ID_CHECK) ? context.operator("check_id", name, id) : id;
        return select(local, Address.from(checked).plus(local.offset()), path, coercion);
    }

    /** Applies the path's indexes, or their absence, to the variable at an address. */
    private Resolved select(Variable variable, Address address, Path path, TextCoercion coercion) {
        DataType type = variable.type();
        boolean indexed = !path.indexes().isEmpty();
        if (type.is(Kind.STRING) && !indexed) {
            return withoutFields(
                    expressions.coerceText(new Operand(address.toExpr(), Operand.Form.STRING, true), coercion, path));
        }
        Expr index = indexed ? index(type, path) : new Expr.Constant(0);
        if (index == null) {
            return withoutFields(Operand.ERROR);
        }
        if (!type.pointer()) {
            return element(type, address, index);
        }
        Operand pointer = cell(address);
        Expr target = pointer.value();
        if (checks(CompilerOption.NO_NULL_CHECK)) {
            target = context.operator("check_pointer", path.name(), target);
        }
        Resolved element = element(type, Address.from(target), index);
        return indexed ? element : new Resolved(pointer, element.fields());
    }

    private static Resolved element(DataType type, Address start, Expr index) {
        return switch (type.kind()) {
            case INT -> withoutFields(cell(start.plus(index, type.cells())));
            case WORD -> withoutFields(Operand.at(new Place.Packed(Place.Width.WORD, start.toExpr(), index)));
            case BYTE, STRING ->
                withoutFields(
                        type.is(Kind.STRING)
                                ? Operand.character(start.toExpr(), index)
                                : Operand.at(new Place.Packed(Place.Width.BYTE, start.toExpr(), index)));
            case STRUCT -> {
                Address record =
                        start.plus(ConstantFolder.times(index, type.structType().cells()), type.cells());
                yield new Resolved(cell(record), new Fields(type.structType(), record));
            }
        };
    }

    /** The linear index of the element, with the first index varying fastest; null after an error. */
    private @Nullable Expr index(DataType type, Path path) {
        if (type.is(Kind.INT) && type.bounds().isEmpty()) {
            context.error(
                    path.name(), path.name().spelling() + " is not a table", "declare it with a bound to index it");
            return null;
        }
        List<Integer> bounds = type.bounds().isEmpty() ? ONE_ELEMENT : type.bounds();
        boolean bounded = !type.pointer() || !type.bounds().isEmpty();
        List<Expression> indexes = path.indexes();
        Expr number = new Expr.Constant(0);
        boolean hasError = false;
        for (int i = 0, stride = 1; i < Math.min(indexes.size(), bounds.size()); stride *= bounds.get(i++) + 1) {
            Operand index = expressions.bind(indexes.get(i), TextCoercion.NONE);
            hasError |= index.isError();
            Expr value = bounded ? rangeChecked(index.value(), bounds.get(i), path.name()) : index.value();
            number = ConstantFolder.plus(number, ConstantFolder.times(value, stride));
        }
        if (indexes.size() != bounds.size()) {
            String problem = path.name().spelling() + " takes " + bounds.size()
                    + (bounds.size() == 1 ? " index" : " indexes") + ", but this has " + indexes.size();
            Expression last = indexes.get(Math.min(indexes.size(), bounds.size()) - 1);
            context.error(Span.of(last.start(), path.end()), problem, "it is declared as " + type.describe());
            return null;
        }
        return hasError ? null : number;
    }

    private Expr rangeChecked(Expr index, int bound, Span span) {
        boolean safe = index instanceof Expr.Constant known && known.value() >= 0 && known.value() <= bound;
        return safe || !checks(CompilerOption.NO_RANGE_CHECK)
                ? index
                : context.operator("check_index", span, index, new Expr.Constant(bound));
    }

    private boolean checks(CompilerOption off) {
        return context.checksUnless(off) && !expressions.inConstant();
    }

    private static Operand cell(Address address) {
        return Operand.at(new Place.Cell(address.toExpr()));
    }

    private static Resolved withoutFields(Operand operand) {
        return new Resolved(operand, null);
    }
}
