package trece.app.tools.lsp;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Predefined;
import trece.vm.compiler.bind.RoutineSymbol;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.core.text.ControlCharacters;

/** Describes symbols from their declarations, for hover, completion and signature help. */
final class SymbolDescriber {
    private static final Pattern MARKDOWN_SYNTAX = Pattern.compile("[\\\\`*_\\[\\]<>#|~&!]");

    private final AnalysedDocument document;
    private final SemanticModel model;

    SymbolDescriber(AnalysedDocument document) {
        this.document = document;
        model = document.model;
    }

    @Nullable
    Hover hoverAt(int offset) {
        SemanticModel.Occurrence occurrence = model.occurrenceAt(offset);
        if (occurrence == null) {
            return null;
        }
        String declaration = declaration(occurrence.symbol()).replace("`", "'");
        String text = "```div\n" + declaration + "\n```\n"
                + documentation(occurrence.symbol()).getValue();
        return new Hover(new MarkupContent(MarkupKind.MARKDOWN, text), document.rangeOf(occurrence.name()));
    }

    /** One line, such as {@code GLOBAL BYTE tiles[15]} or {@code PROCESS ship(x, y)}. */
    String declaration(Symbol symbol) {
        if (symbol instanceof Variable variable) {
            DataType type = variable.type();
            String storage = variable.storage() == Variable.Storage.FIELD ? "" : variable.storage() + " ";
            return storage
                    + type.kind()
                    + (type.pointer() ? " POINTER " : " ")
                    + variable.name()
                    + (type.bounds().isEmpty() ? "" : type.bounds().toString());
        } else if (symbol instanceof Symbol.Constant constant) {
            return "CONST " + constant.name() + " = " + valueOf(constant);
        }
        SyntaxTree.RoutineDefinition routine = definitionOf(symbol);
        if (routine != null && routine.keyword() == TokenKind.PROGRAM) {
            return "PROGRAM " + symbol.name();
        }
        return (routine == null ? "" : routine.keyword() + " ") + signature(symbol);
    }

    String signature(Symbol callee) {
        SyntaxTree.RoutineDefinition routine = definitionOf(callee);
        String name = routine == null ? callee.name() : routine.name().spelling();
        return name + "(" + String.join(", ", parameters(callee)) + ")";
    }

    /** A module's file holds only the number of a function's parameters. */
    List<String> parameters(Symbol callee) {
        if (callee instanceof Symbol.BuiltIn builtin) {
            return builtin.declaration().parameterNames();
        } else if (callee instanceof Symbol.External external) {
            return IntStream.rangeClosed(1, external.function().arity())
                    .mapToObj(number -> "arg" + number)
                    .toList();
        }
        SyntaxTree.RoutineDefinition routine = definitionOf(callee);
        return routine == null
                ? List.of()
                : routine.parameters().stream().map(this::describe).toList();
    }

    /** The manual's sentence for what is built in, or else the author's comment, which is shown as plain text. */
    MarkupContent documentation(Symbol symbol) {
        Name predefined = model.predefinedDeclarationOf(symbol);
        Name declared = model.declarationOf(symbol);
        String text = "";
        if (symbol instanceof Symbol.BuiltIn builtin) {
            text = builtin.declaration().about().doc();
        } else if (symbol instanceof Symbol.External external) {
            text = escapeMarkdown(
                    "A function of the module " + external.function().module() + ".");
        } else if (predefined != null) {
            text = document.tokensOf(Predefined.SOURCE).commentOn(predefined.start());
        } else if (declared != null) {
            ProgramSource.Part part = document.analysis.source().partAt(declared.start());
            text = escapeMarkdown(document.tokensOf(part.file()).commentOn(declared.start() - part.offsetBase()));
        }
        return new MarkupContent(MarkupKind.MARKDOWN, text);
    }

    SyntaxTree.@Nullable RoutineDefinition definitionOf(Symbol symbol) {
        return symbol instanceof RoutineSymbol routine && routine.index() >= 0
                ? document.analysis.tree().routines().get(routine.index())
                : null;
    }

    private String describe(SyntaxTree.Parameter parameter) {
        if (parameter instanceof SyntaxTree.TypedParameter typed) {
            Declaration.Type type = typed.variable().type();
            return type.keyword()
                    + (type.pointer() ? " POINTER " : " ")
                    + typed.variable().name().spelling();
        }
        return document.analysis.source().excerpt(((SyntaxTree.UntypedParameter) parameter).place());
    }

    private String valueOf(Symbol.Constant constant) {
        if (constant.text()) {
            for (SyntaxTree.ConstantDefinition definition :
                    document.analysis.tree().sections().constants()) {
                if (definition.name().equals(model.declarationOf(constant))) {
                    return document.analysis.source().excerpt(definition.value());
                }
            }
        }
        return Integer.toString(constant.value());
    }

    private static String escapeMarkdown(String text) {
        return MARKDOWN_SYNTAX.matcher(ControlCharacters.escape(text)).replaceAll("\\\\$0");
    }
}
