package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.ir.Stmt;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Statement;
import trece.vm.compiler.syntax.TokenKind;

/** Lowers statements. All five kinds of loop become {@link Stmt.Loop}. */
final class StatementBinder {
    private final BindContext context;
    private final ExpressionBinder expressions;
    private int loopDepth;

    StatementBinder(BindContext context, ExpressionBinder expressions) {
        this.context = context;
        this.expressions = expressions;
    }

    List<Stmt> block(List<Statement> statements) {
        List<Stmt> block = new ArrayList<>(statements.size());
        for (Statement statement : statements) {
            lower(statement, context.source().lineAt(statement.start()), block);
        }
        return block;
    }

    private void lower(Statement statement, int line, List<Stmt> block) {
        if (statement instanceof Statement.ExpressionStatement action) {
            block.add(new Stmt.Evaluate(expressionStatement(action.expression()), line));
        } else if (statement instanceof Statement.If choice) {
            Expr condition = expressions.value(choice.condition());
            block.add(new Stmt.If(condition, block(choice.then()), block(choice.otherwise()), line));
        } else if (statement instanceof Statement.Simple command) {
            block.add(simpleStatement(command, line));
        } else if (statement instanceof Statement.For loop) {
            forLoop(loop, line, block);
        } else if (statement instanceof Statement.From loop) {
            fromLoop(loop, line, block);
        } else if (statement instanceof Statement.Repeat loop) {
            block.add(repeatLoop(loop, line));
        } else if (statement instanceof Statement.Switch choice) {
            block.add(new Stmt.Switch(expressions.value(choice.value()), arms(choice.arms()), line));
        } else if (statement instanceof Statement.Clone clone) {
            block.add(new Stmt.Clone(block(clone.body()), line));
        }
    }

    private Expr expressionStatement(Expression expression) {
        Operand operand = expressions.bindOutermost(expression);
        if (!operand.isError() && !hasEffect(expression)) {
            boolean compares = expression instanceof Expression.Infix infix && infix.operator() == TokenKind.EQUAL;
            String help = compares ? "to assign, write =" : "a statement is an assignment, ++, -- or a call";
            context.error(expression, "this statement does nothing", help);
        }
        return operand.value();
    }

    private static boolean hasEffect(Expression expression) {
        if (expression instanceof Expression.Parenthesised group) {
            return hasEffect(group.inner());
        } else if (expression instanceof Expression.Prefix prefix) {
            TokenKind operator = prefix.operator();
            return operator == TokenKind.INCREMENT
                    || operator == TokenKind.DECREMENT
                    || (operator == TokenKind.PLUS && hasEffect(prefix.operand()));
        }
        return expression instanceof Expression.Assignment
                || expression instanceof Expression.Call
                || expression instanceof Expression.Postfix;
    }

    private Stmt simpleStatement(Statement.Simple command, int line) {
        TokenKind keyword = command.keyword();
        if (loopDepth == 0 && (keyword == TokenKind.BREAK || keyword == TokenKind.CONTINUE)) {
            Span span =
                    Span.of(command.start(), command.start() + keyword.name().length());
            String help = keyword == TokenKind.BREAK ? "an arm of a SWITCH needs no BREAK; RETURN ends a process" : "";
            context.error(span, keyword + " is not inside a loop", help);
        }
        return switch (keyword) {
            case FRAME -> new Stmt.Frame(optional(command.value()), line);
            case RETURN -> new Stmt.Return(optional(command.value()), line);
            case BREAK -> new Stmt.Break(line);
            case CONTINUE -> new Stmt.Continue(line);
            default -> new Stmt.Debug(line);
        };
    }

    private List<Stmt.Arm> arms(List<Statement.Arm> written) {
        List<Stmt.Arm> arms = new ArrayList<>();
        for (Statement.Arm arm : written) {
            List<Stmt.Label> labels = new ArrayList<>();
            for (Statement.Label label : arm.labels()) {
                labels.add(new Stmt.Label(expressions.value(label.low()), optional(label.high())));
            }
            arms.add(new Stmt.Arm(labels, block(arm.body()), context.source().lineAt(arm.start())));
        }
        return arms;
    }

    private void forLoop(Statement.For loop, int line, List<Stmt> block) {
        for (Expr first : values(loop.initialisers())) {
            block.add(new Stmt.Evaluate(first, line));
        }
        List<Expr> tests = values(loop.tests());
        List<Expr> steps = values(loop.steps());
        block.add(new Stmt.Loop(tests, loopBody(loop.body()), steps, line));
    }

    private Stmt repeatLoop(Statement.Repeat loop, int line) {
        List<Stmt> body = loopBody(loop.body());
        int until = context.line(loop.condition());
        body.add(new Stmt.If(expressions.value(loop.condition()), List.of(new Stmt.Break(until)), List.of(), until));
        return new Stmt.Loop(List.of(), body, List.of(), line);
    }

    private void fromLoop(Statement.From loop, int line, List<Stmt> block) {
        Place counter = counter(loop.counter());
        OptionalInt from = expressions.constant(loop.first());
        OptionalInt to = expressions.constant(loop.last());
        int first = from.orElse(0);
        int last = to.orElse(0);
        boolean known = from.isPresent() && to.isPresent();
        if (known && first == last) {
            context.error(loop.last(), "FROM needs two different ends, but both are " + first, "write a FOR instead");
        }
        int step = step(loop.step(), first < last ? 1 : -1, known && first != last);
        Expr test = new Expr.Binary(
                first < last ? Operator.LESS_OR_EQUAL : Operator.GREATER_OR_EQUAL,
                new Expr.Load(counter),
                new Expr.Constant(last));
        Expr advance = new Expr.Assign(counter, Operator.ADD, new Expr.Constant(step));
        block.add(new Stmt.Evaluate(new Expr.Assign(counter, null, new Expr.Constant(first)), line));
        block.add(new Stmt.Loop(List.of(test), loopBody(loop.body()), List.of(advance), line));
    }

    private Place counter(Name name) {
        Variable variable = context.scope().resolveVariable(name);
        if (variable == null) {
            return new Place.Cell(new Expr.Constant(0));
        }
        DataType type = variable.type();
        if (!type.is(DataType.Kind.INT) || !type.bounds().isEmpty()) {
            String problem = "FROM counts with a lone INT, but " + name.spelling() + " is " + type.describe();
            context.error(name, problem, "write a FOR instead");
        }
        return new Place.Cell(Address.of(variable).toExpr());
    }

    private int step(@Nullable Expression written, int direction, boolean directionKnown) {
        int step = written == null ? direction : expressions.constant(written).orElse(direction);
        if (written != null && directionKnown && Integer.signum(step) != direction) {
            String help = "this loop needs a " + (direction > 0 ? "positive" : "negative") + " step";
            context.error(written, "a STEP of " + step + " never reaches the end", help);
        }
        return step;
    }

    private List<Stmt> loopBody(List<Statement> statements) {
        loopDepth++;
        List<Stmt> body = block(statements);
        loopDepth--;
        return body;
    }

    private List<Expr> values(List<Expression> written) {
        List<Expr> values = new ArrayList<>(written.size());
        for (Expression expression : written) {
            values.add(expressions.value(expression));
        }
        return values;
    }

    private @Nullable Expr optional(@Nullable Expression expression) {
        return expression == null ? null : expressions.value(expression);
    }
}
