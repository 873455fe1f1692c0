package trece.vm.compiler.source;

import java.util.ArrayList;
import java.util.List;

/**
 * Collects a source's errors, in the order in which DIV's one-pass compiler would meet them. Errors in tokens hide all
 * others. Errors of meaning count only up to the first syntax error, since after it they may be its echoes.
 */
public final class Diagnostics {
    private static final int MAX_SHOWN = 20;

    private final SourceFile source;
    private final List<Diagnostic> ofTokens = new ArrayList<>();
    private final List<Diagnostic> ofSyntax = new ArrayList<>();
    private final List<Diagnostic> ofMeaning = new ArrayList<>();
    private int soundUpTo = Span.UNFINISHED - 1;

    public Diagnostics(SourceFile source) {
        this.source = source;
    }

    public void tokenError(Span place, String problem, String help) {
        add(ofTokens, new Diagnostic(place, problem, help));
    }

    /** Reports a syntax error that the parser met on the token at {@code offset}. A line has at most one. */
    public void syntaxError(int offset, Span place, String problem, String help) {
        soundUpTo = Math.min(soundUpTo, offset);
        if (ofSyntax.isEmpty() || lineOf(ofSyntax.get(ofSyntax.size() - 1)) < source.lineAt(place.start())) {
            add(ofSyntax, new Diagnostic(place, problem, help));
        }
    }

    /** Reports an error of meaning; {@code help} shows the way out, or is empty. */
    public void error(Span place, String problem, String help) {
        if (wants(place)) {
            add(ofMeaning, new Diagnostic(place, problem, help));
        }
    }

    /** Whether an error of meaning there would be shown, so that its help is worth working out. */
    public boolean wants(Span place) {
        return place.end() <= soundUpTo && ofMeaning.size() <= MAX_SHOWN;
    }

    public boolean hasSyntaxErrors() {
        return !ofSyntax.isEmpty();
    }

    public void throwIfBadTokens() throws CompileException {
        throwIfAny(ofTokens);
    }

    public void throwIfAny() throws CompileException {
        throwIfBadTokens();
        List<Diagnostic> errors = new ArrayList<>(ofMeaning);
        errors.addAll(ofSyntax);
        throwIfAny(errors);
    }

    private void throwIfAny(List<Diagnostic> errors) throws CompileException {
        if (errors.isEmpty()) {
            return;
        }
        List<String> shown = new ArrayList<>();
        for (Diagnostic error : errors.subList(0, Math.min(errors.size(), MAX_SHOWN))) {
            shown.add(error.render(source));
        }
        if (errors.size() > MAX_SHOWN) {
            shown.add(source.name() + ": only the first " + MAX_SHOWN + " errors are shown");
        }
        throw new CompileException(lineOf(errors.get(0)), String.join("\n", shown));
    }

    private int lineOf(Diagnostic error) {
        return source.lineAt(error.place().start());
    }

    private static void add(List<Diagnostic> errors, Diagnostic error) {
        if (errors.size() <= MAX_SHOWN) {
            errors.add(error);
        }
    }
}
