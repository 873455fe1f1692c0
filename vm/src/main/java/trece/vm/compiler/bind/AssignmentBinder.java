package trece.vm.compiler.bind;

import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.TokenKind;

/** Lowers assignments, {@code ++} and {@code --}, and the store of an argument in its parameter. */
final class AssignmentBinder {
    private final BindContext context;
    private final ExpressionBinder expressions;

    AssignmentBinder(BindContext context, ExpressionBinder expressions) {
        this.context = context;
        this.expressions = expressions;
    }

    Operand assign(Expression.Assignment assignment, TextCoercion coercion) {
        Operand target = expressions.bind(assignment.target(), coercion);
        if (target.form() == Operand.Form.STRING) {
            return assignString(assignment, target.value());
        }
        if (target.form() == Operand.Form.VALUE) {
            boolean named = assignment.target() instanceof Expression.Path path && path.isPlainName();
            String problem = named ? "a constant cannot be assigned" : "the left side of this cannot be assigned";
            String help = named ? "declare it under GLOBAL to change it" : "to compare, write ==";
            context.error(operatorOf(assignment), problem, help);
        }
        Operand value =
                expressions.bind(assignment.value(), target.isByte() ? TextCoercion.CHARACTER : TextCoercion.NONE);
        if (!target.hasPlace() || value.isError()) {
            return Operand.ERROR;
        }
        TokenKind token = assignment.operator();
        return Operand.of(new Expr.Assign(
                padded(target), token == TokenKind.ASSIGN ? null : ConstantFolder.operatorOf(token), value.value()));
    }

    private Place padded(Operand target) {
        return target.form() == Operand.Form.CHARACTER
                        && !context.options().contains(CompilerOption.NO_STRFIX)
                        && target.place() instanceof Place.Packed character
                ? new Place.Packed(Place.Width.CHARACTER, character.base(), character.index())
                : target.place();
    }

    private Operand assignString(Expression.Assignment assignment, Expr string) {
        TokenKind token = assignment.operator();
        if (token != TokenKind.ASSIGN && token != TokenKind.PLUS_ASSIGN && token != TokenKind.MINUS_ASSIGN) {
            return context.error(operatorOf(assignment), "a whole string takes only =, += and -=", "");
        }
        boolean drops = token == TokenKind.MINUS_ASSIGN;
        Operand value = expressions.bind(assignment.value(), drops ? TextCoercion.LENGTH : TextCoercion.CONCATENATION);
        String name = drops ? "drop" : token == TokenKind.ASSIGN ? "copy" : "append";
        return value.isError() ? value : Operand.of(stringOperation(name, assignment, string, value.value()));
    }

    Operand incDec(TokenKind operator, Operand target, boolean postfix, Span span) {
        int delta = operator == TokenKind.INCREMENT ? 1 : -1;
        if (target.isError()) {
            return target;
        } else if (target.form() == Operand.Form.STRING) {
            return Operand.of(stringOperation("drop", span, target.value(), new Expr.Constant(-delta)))
                    .withText(target.isText());
        } else if (!target.hasPlace()) {
            String problem = (delta > 0 ? "++" : "--") + " needs a variable, an element or a field";
            return context.error(expressions.errorSpan(span), problem, "");
        }
        return Operand.of(new Expr.IncDec(target.place(), delta, postfix)).withText(target.isText());
    }

    Expr storeArgument(Expr argument, Operand parameter, Span span) {
        if (parameter.form() == Operand.Form.STRING) {
            return stringOperation("copy", span, parameter.value(), argument);
        } else if (parameter.isNarrow()) {
            return new Expr.Assign(parameter.place(), null, context.operator("narrow_argument", span, argument));
        } else if (parameter.hasPlace()) {
            return new Expr.Assign(parameter.place(), null, argument);
        } else if (!parameter.isError()) {
            context.error(span, "a parameter is a new name, or a variable that can be assigned", "");
        }
        return argument;
    }

    private Expr stringOperation(String operator, Span span, Expr string, Expr value) {
        return context.operator(context.strict() ? "checked_" + operator : operator, span, string, value);
    }

    private static Span operatorOf(Expression.Assignment assignment) {
        return Span.of(assignment.operatorStart(), assignment.operatorStart() + 1);
    }
}
