package trece.app.tools.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.syntax.TokenKind;

/** Shows the parameters of the call that the cursor is in. */
final class SignatureProvider {
    private SignatureProvider() {}

    /** Scans back to the unclosed parenthesis that follows a name, and counts the commas on the way. */
    static @Nullable SignatureHelp at(AnalysedDocument document, int offset) {
        FileTokens tokens = document.tokens();
        int argument = 0;
        int index = tokens.indexBefore(offset - document.part.offsetBase());
        for (; index >= 0 && tokens.kind(index) != TokenKind.SEMICOLON; index--) {
            TokenKind kind = tokens.kind(index);
            if (kind == TokenKind.CLOSE_PAREN || kind == TokenKind.CLOSE_BRACKET) {
                index = tokens.matchingOpener(index);
            } else if (kind == TokenKind.COMMA) {
                argument++;
            } else if (kind == TokenKind.OPEN_PAREN && tokens.kind(index - 1) == TokenKind.NAME) {
                Symbol callee = document.symbolsAt(offset).get(document.keyOf(tokens.text(index - 1)));
                return callee == null ? null : help(new SymbolDescriber(document), callee, argument);
            } else if (kind == TokenKind.OPEN_PAREN || kind == TokenKind.OPEN_BRACKET) {
                argument = 0;
            }
        }
        return null;
    }

    /** Parameters are given as offsets in the label, because one's name may be a part of another's. */
    private static @Nullable SignatureHelp help(SymbolDescriber describer, Symbol callee, int argument) {
        if (!(callee instanceof Symbol.BuiltIn || callee instanceof Symbol.External)
                && describer.definitionOf(callee) == null) {
            return null;
        }
        String label = describer.signature(callee);
        List<ParameterInformation> parameters = new ArrayList<>();
        int start = label.indexOf('(') + 1;
        for (String name : describer.parameters(callee)) {
            ParameterInformation parameter = new ParameterInformation();
            parameter.setLabel(Tuple.two(start, start + name.length()));
            parameters.add(parameter);
            start += name.length() + ", ".length();
        }
        return new SignatureHelp(
                List.of(new SignatureInformation(label, describer.documentation(callee), parameters)), 0, argument);
    }
}
