package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Suggestions;

/**
 * Parses the top level of a source: its options, sections and routines. It always returns a tree, which is partial if
 * there are syntax errors.
 */
public final class Parser {
    private static final Set<TokenKind> ROUTINES = EnumSet.of(TokenKind.PROCESS, TokenKind.FUNCTION);
    private static final Set<TokenKind> BODIES =
            EnumSet.of(TokenKind.PRIVATE, TokenKind.BEGIN, TokenKind.PROCESS, TokenKind.FUNCTION);

    private final Diagnostics diagnostics;
    private final TokenStream tokens;
    private final ExpressionParser expressions;
    private final DeclarationParser declarations;
    private final StatementParser statements;
    private @Nullable Expression maxProcesses;

    /**
     * Whether everything before the main BEGIN parsed. If so, an error region ends at the next routine; if not, a
     * declaration may be missing, and the region lasts to the end of the source.
     */
    private boolean sharedDeclarationsAreValid;

    public Parser(SourceFile source, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        tokens = new TokenStream(source.text(), diagnostics);
        expressions = new ExpressionParser(tokens);
        declarations = new DeclarationParser(tokens, expressions);
        statements = new StatementParser(source, tokens, expressions);
    }

    /** Parses the whole source, with the {@code given} options enabled in addition to its own. */
    public SyntaxTree program(Set<CompilerOption> given) {
        for (CompilerOption option : given) {
            tokens.enable(option);
        }
        options();
        Name name = heading();
        List<Expression.StringLiteral> imports = imports();
        SyntaxTree.Sections sections = sections();
        List<SyntaxTree.RoutineDefinition> routines = new ArrayList<>();
        routines.add(body(TokenKind.PROGRAM, name, List.of()));
        while (findRoutine()) {
            routines.add(routine());
        }
        return new SyntaxTree(tokens.options(), maxProcesses, imports, sections, routines, tokens.literals());
    }

    /** Parses the optional CONST, GLOBAL and LOCAL sections. */
    public SyntaxTree.Sections sections() {
        return new SyntaxTree.Sections(
                constants(), declarations.section(TokenKind.GLOBAL), declarations.section(TokenKind.LOCAL));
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
            tokens.failExpecting("PROGRAM", "a source starts with PROGRAM, a name and ';'");
        }
        Name name = tokens.name("a name for the program");
        tokens.terminator("after the program's name");
        return name;
    }

    private List<Expression.StringLiteral> imports() {
        List<Expression.StringLiteral> imports = new ArrayList<>();
        while (tokens.accept(TokenKind.IMPORT)) {
            if (tokens.at(TokenKind.STRING_LITERAL)) {
                imports.add(expressions.literal());
            } else {
                tokens.failExpecting("the module's name in quotes", "write IMPORT \"name.dll\";");
            }
            tokens.terminator("after the module's name");
        }
        return imports;
    }

    private List<SyntaxTree.ConstantDefinition> constants() {
        List<SyntaxTree.ConstantDefinition> constants = new ArrayList<>();
        if (tokens.accept(TokenKind.CONST)) {
            tokens.skipSemicolons();
            while (tokens.at(TokenKind.NAME)) {
                Name name = tokens.name("a name");
                tokens.expect(TokenKind.ASSIGN, "and a value after the name of a constant");
                constants.add(new SyntaxTree.ConstantDefinition(name, expressions.expression()));
                tokens.separator("after this constant");
                tokens.recover(DeclarationParser.SYNC_TOKENS);
            }
        }
        return constants;
    }

    private boolean findRoutine() {
        if (!ROUTINES.contains(tokens.current()) && !tokens.at(TokenKind.END_OF_FILE)) {
            tokens.failExpecting("PROCESS or FUNCTION", "is there an END too many above this?");
            tokens.recover(ROUTINES);
        }
        return !tokens.at(TokenKind.END_OF_FILE);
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
        List<Declaration> privates = declarations.section(TokenKind.PRIVATE);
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
            case IMPORT -> "move IMPORT up, to just after the program's name";
            case CONST, GLOBAL, LOCAL, PRIVATE ->
                "the program has CONST, GLOBAL, LOCAL and PRIVATE once each, in that order; a process has only PRIVATE";
            case NAME -> "data is declared under GLOBAL, LOCAL or PRIVATE, and statements follow BEGIN";
            default -> tokens.helpIfKeyword();
        };
    }
}
