package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.NearName;
import trece.vm.compiler.source.SourceFile;

/** Parses a source's outline: its options, its sections and its routines. It builds a tree whatever the errors. */
public final class Parser {
    private static final Set<Token> ROUTINES = EnumSet.of(Token.PROCESS, Token.FUNCTION);
    private static final Set<Token> BODIES = EnumSet.of(Token.PRIVATE, Token.BEGIN, Token.PROCESS, Token.FUNCTION);

    private final Diagnostics diagnostics;
    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final DataParser data;
    private final StatementParser statements;
    private @Nullable Expression maxProcesses;

    /** Whether all that routines share was read without an error, so that a fault in one cannot echo in the next. */
    private boolean routinesStandAlone;

    public Parser(SourceFile source, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        tokens = new Tokens(source.text(), diagnostics);
        expressions = new ExpressionParser(tokens);
        data = new DataParser(tokens, expressions);
        statements = new StatementParser(source, tokens, expressions);
    }

    /** Parses the whole source, as if it also had these options. */
    public Tree program(Set<Option> given) {
        for (Option option : given) {
            tokens.enable(option);
        }
        options();
        Name name = heading();
        List<Expression.Literal> imports = imports();
        Tree.Sections sections = sections();
        List<Tree.Block> routines = new ArrayList<>();
        routines.add(body(Token.PROGRAM, name, List.of()));
        while (findRoutine()) {
            routines.add(routine());
        }
        return new Tree(tokens.options(), maxProcesses, imports, sections, routines, tokens.literals());
    }

    /** Parses CONST, GLOBAL and LOCAL, each if it is there. */
    public Tree.Sections sections() {
        return new Tree.Sections(constants(), data.section(Token.GLOBAL), data.section(Token.LOCAL));
    }

    private void options() {
        if (!tokens.skip(Token.COMPILER_OPTIONS)) {
            return;
        }
        while (tokens.skip(Token.COMMA) || tokens.at(Token.NAME)) {
            if (tokens.at(Token.NAME)) {
                option();
            }
        }
        tokens.stop("after the options");
    }

    private void option() {
        Name name = tokens.peekName();
        List<String> known = new ArrayList<>();
        for (Option option : Option.values()) {
            if (option.spelling().equals(name.key())) {
                tokens.enable(option);
                tokens.take();
                if (option == Option.MAX_PROCESS) {
                    tokens.expect(Token.ASSIGN, "and a number after _max_process");
                    maxProcesses = expressions.expression();
                }
                return;
            }
            known.add(option.spelling());
        }
        String help = NearName.suggest(name.spelling(), known, "the options are " + String.join(", ", known));
        tokens.fail(name.spelling() + " is not a compiler option", help);
    }

    private Name heading() {
        if (!tokens.skip(Token.PROGRAM)) {
            tokens.failExpecting("PROGRAM", "a source starts with PROGRAM, a name and ';'");
        }
        Name name = tokens.name("a name for the program");
        tokens.stop("after the program's name");
        return name;
    }

    private List<Expression.Literal> imports() {
        List<Expression.Literal> imports = new ArrayList<>();
        while (tokens.skip(Token.IMPORT)) {
            if (tokens.at(Token.LITERAL)) {
                imports.add(expressions.literal());
            } else {
                tokens.failExpecting("the module's name in quotes", "write IMPORT \"name.dll\";");
            }
            tokens.stop("after the module's name");
        }
        return imports;
    }

    private List<Tree.Definition> constants() {
        List<Tree.Definition> constants = new ArrayList<>();
        if (tokens.skip(Token.CONST)) {
            tokens.skipSemicolons();
            while (tokens.at(Token.NAME)) {
                Name name = tokens.name("a name");
                tokens.expect(Token.ASSIGN, "and a value after the name of a constant");
                constants.add(new Tree.Definition(name, expressions.expression()));
                tokens.separator("after this constant");
                tokens.recover(DataParser.LANDMARKS);
            }
        }
        return constants;
    }

    private boolean findRoutine() {
        if (!ROUTINES.contains(tokens.current()) && !tokens.at(Token.END_OF_FILE)) {
            tokens.failExpecting("PROCESS or FUNCTION", "is there an END too many above this?");
            tokens.recover(ROUTINES);
        }
        return !tokens.at(Token.END_OF_FILE);
    }

    private Tree.Block routine() {
        if (routinesStandAlone) {
            diagnostics.resume(tokens.start());
        }
        Token keyword = tokens.take();
        Name name = tokens.name(keyword == Token.PROCESS ? "a name for the process" : "a name for the function");
        tokens.expect(Token.OPEN, "after the name, even if there are no parameters");
        List<Tree.Parameter> parameters = new ArrayList<>();
        if (!tokens.at(Token.CLOSE)) {
            do {
                parameters.add(data.parameter());
            } while (tokens.skip(Token.COMMA));
        }
        tokens.expect(Token.CLOSE, "or ',' after this parameter");
        return body(keyword, name, parameters);
    }

    private Tree.Block body(Token keyword, Name name, List<Tree.Parameter> parameters) {
        int headerEnd = tokens.end();
        tokens.recover(BODIES);
        tokens.skipSemicolons();
        List<Data> privates = data.section(Token.PRIVATE);
        int begin = tokens.start();
        List<Statement> body = List.of();
        if (tokens.skip(Token.BEGIN)) {
            routinesStandAlone |= !diagnostics.hasSyntaxErrors();
            body = statements.block();
        } else {
            tokens.failExpecting("BEGIN", insteadOfBegin());
        }
        int last = tokens.start();
        statements.close(Token.END, Token.BEGIN, begin);
        tokens.skipSemicolons();
        return new Tree.Block(keyword, name, parameters, headerEnd, privates, body, last);
    }

    private String insteadOfBegin() {
        return switch (tokens.current()) {
            case IMPORT -> "move IMPORT up, to just after the program's name";
            case CONST, GLOBAL, LOCAL, PRIVATE ->
                "the program has CONST, GLOBAL, LOCAL and PRIVATE once each, in that order; a process has only PRIVATE";
            case NAME -> "data is declared under GLOBAL, LOCAL or PRIVATE, and statements follow BEGIN";
            default -> tokens.helpIfKeyword();
        };
    }
}
