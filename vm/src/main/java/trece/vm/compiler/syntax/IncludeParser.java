package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Span;

/**
 * Parses {@code INCLUDE "file";} and switches the token stream to that file. The caller parses the contents between
 * {@link #enter} and {@link #leave}, so a declaration or a routine cannot continue from one file into another.
 */
final class IncludeParser {
    static final int MAX_INCLUDES = 1000;
    static final int MAX_DEPTH = 32;

    private final ProgramSource source;
    private final IncludeResolver resolver;
    private final TokenStream tokens;
    private final Diagnostics diagnostics;

    /** The main file, and the chain of included files down to the current one. */
    private final List<SourceFile> open = new ArrayList<>();

    private int includes;

    IncludeParser(ProgramSource source, IncludeResolver resolver, TokenStream tokens, Diagnostics diagnostics) {
        this.source = source;
        this.resolver = resolver;
        this.tokens = tokens;
        this.diagnostics = diagnostics;
        open.add(source.main());
    }

    /** Consumes the directive. Returns true if the current token is now the file's first, and false after an error. */
    boolean enter() {
        tokens.advance();
        String name = tokens.literals().get(tokens.number());
        int start = tokens.start();
        tokens.advance();
        Span literal = Span.of(start, tokens.end());
        tokens.terminator("after the file's name");
        if (tokens.at(TokenKind.ERROR)) {
            tokens.recover(DeclarationParser.SYNC_TOKENS);
            return false;
        }
        SourceFile file = read(name, literal);
        if (file != null) {
            open.add(file);
            tokens.enterFile(source.add(file));
        }
        return file != null;
    }

    /** Returns to the including file. {@code expected} names what else could have come before the end of this one. */
    void leave(String expected) {
        if (!tokens.at(TokenKind.END_OF_FILE)) {
            tokens.failExpecting(expected, "this file is included where only that can go");
        }
        tokens.leaveFile();
        open.remove(open.size() - 1);
    }

    private @Nullable SourceFile read(String name, Span literal) {
        try {
            if (++includes > MAX_INCLUDES) {
                throw new IncludeResolver.Unreadable("a program has at most " + MAX_INCLUDES + " INCLUDEs");
            }
            SourceFile file = resolver.read(name, open.get(open.size() - 1));
            checkLimits(file);
            return file;
        } catch (IncludeResolver.Unreadable e) {
            diagnostics.lexicalError(literal, "cannot include " + name + ": " + e.getMessage(), "");
            return null;
        }
    }

    private void checkLimits(SourceFile file) throws IncludeResolver.Unreadable {
        for (SourceFile includer : open) {
            if (includer.name().equals(file.name())) {
                throw new IncludeResolver.Unreadable("it would include itself");
            }
        }
        if (open.size() > MAX_DEPTH) {
            throw new IncludeResolver.Unreadable("INCLUDEs nest at most " + MAX_DEPTH + " deep");
        } else if (source.length() + file.text().length() > SourceFile.MAX_LENGTH) {
            throw new IncludeResolver.Unreadable(
                    "a program's files have at most " + SourceFile.MAX_LENGTH + " characters in all");
        }
    }
}
