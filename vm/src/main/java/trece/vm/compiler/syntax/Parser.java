package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.Suggestions;

/**
 * Parses the top level of a program: its options, sections and routines. It always returns a tree, which is partial if
 * there are syntax errors.
 */
public final class Parser {
    private static final List<TokenKind> SECTIONS = List.of(TokenKind.CONST, TokenKind.GLOBAL, TokenKind.LOCAL);
    private static final Set<TokenKind> ROUTINES = EnumSet.of(TokenKind.PROCESS, TokenKind.FUNCTION, TokenKind.INCLUDE);
    private static final Set<TokenKind> BODIES =
            EnumSet.of(TokenKind.PRIVATE, TokenKind.BEGIN, TokenKind.PROCESS, TokenKind.FUNCTION);

    private final Diagnostics diagnostics;
    private final TokenStream tokens;
    private final IncludeParser includes;
    private final ExpressionParser expressions;
    private final DeclarationParser declarations;
    private final StatementParser statements;
    private final List<Expression.StringLiteral> imports = new ArrayList<>();
    private final SyntaxTree.Sections sections =
            new SyntaxTree.Sections(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final List<SyntaxTree.RoutineDefinition> routines = new ArrayList<>();
    private @Nullable Expression maxProcesses;

    /**
     * Whether everything before the main BEGIN parsed. If so, an error region ends at the next routine; if not, a
     * declaration may be missing, and the region lasts to the end of the source.
     */
    private boolean sharedDeclarationsAreValid;

    public Parser(ProgramSource source, IncludeResolver resolver, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        tokens = new TokenStream(source.parts().get(0), diagnostics);
        includes = new IncludeParser(source, resolver, tokens, diagnostics);
        expressions = new ExpressionParser(tokens);
        declarations = new DeclarationParser(tokens, expressions, includes);
        statements = new StatementParser(source, tokens, expressions);
    }

    /** Parses the whole program. With {@code div1}, conditions may assign and IMPORT may follow LOCAL. */
    public SyntaxTree program(boolean div1) {
        if (div1) {
            tokens.enable(CompilerOption.EXTENDED_CONDITIONS);
        }
        options();
        Name name = heading();
        imports();
        sections();
        if (div1) {
            imports();
        }
        SyntaxTree.RoutineDefinition main = body(TokenKind.PROGRAM, name, List.of());
        routines.add(0, main);
        routines();
        return new SyntaxTree(tokens.options(), maxProcesses, imports, sections, routines, tokens.literals());
    }

    /** Parses a source that is one expression, as a debugger's watch is. */
    public Expression expression() {
        Expression expression = expressions.expression();
        if (!tokens.at(TokenKind.END_OF_FILE)) {
            tokens.failExpecting("an operator", "");
        }
        return expression;
    }

    /** The values of the string literals that have been parsed. */
    public List<String> literals() {
        return tokens.literals();
    }

    /** Parses the optional CONST, GLOBAL and LOCAL sections. Returns those of all files so far. */
    public SyntaxTree.Sections sections() {
        while (tokens.at(TokenKind.INCLUDE)) {
            include(null);
        }
        for (TokenKind section : SECTIONS) {
            if (tokens.accept(section)) {
                sectionContents(section);
            }
        }
        return sections;
    }

    private void sectionContents(TokenKind section) {
        while (true) {
            switch (section) {
                case CONST -> constants();
                case GLOBAL -> sections.globals().addAll(declarations.declarations(false));
                default -> sections.locals().addAll(declarations.declarations(false));
            }
            if (!tokens.at(TokenKind.INCLUDE)) {
                return;
            }
            include(section);
        }
    }

    /** An included file continues the {@code section} that it is in, if any. Then it may have its own, and routines. */
    private void include(@Nullable TokenKind section) {
        if (includes.enter()) {
            int errorsBefore = diagnostics.syntaxErrorCount();
            if (section != null) {
                sectionContents(section);
            }
            imports();
            sections();
            sharedDeclarationsAreValid &= diagnostics.syntaxErrorCount() == errorsBefore;
            routines();
            includes.leave("PROCESS or FUNCTION");
        }
    }

    private void options() {
        if (!tokens.accept(TokenKind.COMPILER_OPTIONS)) {
            return;
        }
        while (tokens.accept(TokenKind.COMMA) || tokens.at(TokenKind.NAME)) {
            if (tokens.at(TokenKind.NAME)) {
                option();
            }
        }
        tokens.terminator("after the options");
    }

    private void option() {
        Name name = tokens.peekName();
        List<String> known = new ArrayList<>();
        for (CompilerOption option : CompilerOption.values()) {
            if (option.spelling().equals(name.key())) {
                tokens.enable(option);
                tokens.advance();
                if (option == CompilerOption.MAX_PROCESS) {
                    tokens.expect(TokenKind.ASSIGN, "and a number after _max_process");
                    maxProcesses = expressions.expression();
                }
                return;
            }
            known.add(option.spelling());
        }
        String help = Suggestions.suggest(name.spelling(), known, "the options are " + String.join(", ", known));
        tokens.fail(name.spelling() + " is not a compiler option", help);
    }

    private Name heading() {
        if (!tokens.accept(TokenKind.PROGRAM)) {
            tokens.failExpecting(
                    "PROGRAM",
                    ROUTINES.contains(tokens.current()) || SECTIONS.contains(tokens.current())
                            ? "a program starts with PROGRAM, a name and ';'; if another file includes this one, use that"
                            : "a source starts with PROGRAM, a name and ';'");
        }
        Name name = tokens.name("a name for the program");
        tokens.terminator("after the program's name");
        return name;
    }

    private void imports() {
        while (tokens.accept(TokenKind.IMPORT)) {
            if (tokens.at(TokenKind.STRING_LITERAL)) {
                imports.add(expressions.literal());
            } else {
                tokens.failExpecting("the module's name in quotes", "write IMPORT \"name.dll\";");
            }
            tokens.terminator("after the module's name");
        }
    }

    private void constants() {
        tokens.skipSemicolons();
        while (tokens.at(TokenKind.NAME)) {
            Name name = tokens.name("a name");
            tokens.expect(TokenKind.ASSIGN, "and a value after the name of a constant");
            sections.constants().add(new SyntaxTree.ConstantDefinition(name, expressions.expression()));
            tokens.separator("after this constant");
            tokens.recover(DeclarationParser.SYNC_TOKENS);
        }
    }

    /** Parses routines and INCLUDEs up to the end of the current file. */
    private void routines() {
        int before = routines.size();
        while (!tokens.at(TokenKind.END_OF_FILE)) {
            if (tokens.at(TokenKind.INCLUDE)) {
                include(null);
            } else if (ROUTINES.contains(tokens.current())) {
                routines.add(routine());
            } else {
                tokens.failExpecting("PROCESS or FUNCTION", helpForMissingRoutine(routines.size() > before));
                tokens.recover(ROUTINES);
            }
        }
    }

    private String helpForMissingRoutine(boolean afterRoutine) {
        return tokens.inIncludedFile() && (!afterRoutine || SECTIONS.contains(tokens.current()))
                ? "an included file has CONST, GLOBAL and LOCAL, in that order, and then routines"
                : "is there an END too many above this?";
    }

    private SyntaxTree.RoutineDefinition routine() {
        if (sharedDeclarationsAreValid) {
            diagnostics.endErrorRegion(tokens.start());
        }
        TokenKind keyword = tokens.advance();
        Name name = tokens.name(keyword == TokenKind.PROCESS ? "a name for the process" : "a name for the function");
        tokens.expect(TokenKind.OPEN_PAREN, "after the name, even if there are no parameters");
        List<SyntaxTree.Parameter> parameters = new ArrayList<>();
        if (!tokens.at(TokenKind.CLOSE_PAREN)) {
            do {
                parameters.add(declarations.parameter());
            } while (tokens.accept(TokenKind.COMMA));
        }
        tokens.expect(TokenKind.CLOSE_PAREN, "or ',' after this parameter");
        return body(keyword, name, parameters);
    }

    private SyntaxTree.RoutineDefinition body(TokenKind keyword, Name name, List<SyntaxTree.Parameter> parameters) {
        int headerEnd = tokens.end();
        tokens.recover(BODIES);
        tokens.skipSemicolons();
        List<Declaration> privates = declarations.privates(parameters);
        int begin = tokens.start();
        List<Statement> body = List.of();
        if (tokens.accept(TokenKind.BEGIN)) {
            sharedDeclarationsAreValid |= !diagnostics.hasSyntaxErrors();
            body = statements.block();
        } else {
            tokens.failExpecting("BEGIN", helpForMissingBegin());
        }
        int last = tokens.start();
        statements.expectCloser(TokenKind.END, TokenKind.BEGIN, begin);
        tokens.skipSemicolons();
        return new SyntaxTree.RoutineDefinition(keyword, name, parameters, headerEnd, privates, body, last);
    }

    private String helpForMissingBegin() {
        return switch (tokens.current()) {
            case IMPORT -> "move IMPORT up, to just after the program's name, or run a DIV 1 program with --div1";
            case CONST, GLOBAL, LOCAL, PRIVATE ->
                "the program has CONST, GLOBAL, LOCAL and PRIVATE once each, in that order; a process has only PRIVATE";
            case NAME -> "data is declared under GLOBAL, LOCAL or PRIVATE, and statements follow BEGIN";
            default -> tokens.helpIfKeyword();
        };
    }
}
