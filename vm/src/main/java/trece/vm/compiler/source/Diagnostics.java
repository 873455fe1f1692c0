package trece.vm.compiler.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Collects a source's errors, in the order in which DIV's one-pass compiler would meet them. Errors in tokens hide all
 * others. After a syntax error, errors of meaning may be its echoes, so they do not count until the parser has
 * {@link #endErrorRegion}d.
 */
public final class Diagnostics {
    private static final int MAX_SHOWN = 20;

    private final SourceFile source;
    private final List<Diagnostic> lexicalErrors = new ArrayList<>();
    private final List<Diagnostic> syntaxErrors = new ArrayList<>();
    private final List<Diagnostic> semanticErrors = new ArrayList<>();

    /** The stretches that syntax errors have put in doubt, as the end of each by its start. */
    private final TreeMap<Integer, Integer> errorRegions = new TreeMap<>();

    private boolean inErrorRegion;

    public Diagnostics(SourceFile source) {
        this.source = source;
    }

    public void lexicalError(Span span, String problem, String help) {
        add(lexicalErrors, new Diagnostic(span, problem, help));
    }

    /** Reports a syntax error that the parser met on the token at {@code offset}. A line has at most one. */
    public void syntaxError(int offset, Span span, String problem, String help) {
        if (!inErrorRegion) {
            errorRegions.put(offset, Span.UNFINISHED);
            inErrorRegion = true;
        }
        if (syntaxErrors.isEmpty() || lineOf(syntaxErrors.get(syntaxErrors.size() - 1)) < source.lineAt(span.start())) {
            add(syntaxErrors, new Diagnostic(span, problem, help));
        }
    }

    /** The source from this offset on means what it says, whatever went wrong before. */
    public void endErrorRegion(int offset) {
        if (inErrorRegion) {
            errorRegions.put(errorRegions.lastKey(), offset);
            inErrorRegion = false;
        }
    }

    /** Whether no syntax error has cut this short or put it in doubt. */
    public boolean isOutsideErrorRegion(Span span) {
        Map.Entry<Integer, Integer> region = errorRegions.lowerEntry(span.end());
        return span.end() != Span.UNFINISHED && (region == null || region.getValue() <= span.start());
    }

    /** Reports an error of meaning; {@code help} shows the way out, or is empty. */
    public void error(Span span, String problem, String help) {
        if (wouldReport(span)) {
            add(semanticErrors, new Diagnostic(span, problem, help));
        }
    }

    /** Whether an error of meaning there would be shown, so that its help is worth working out. */
    public boolean wouldReport(Span span) {
        return isOutsideErrorRegion(span) && semanticErrors.size() <= MAX_SHOWN;
    }

    public boolean hasSyntaxErrors() {
        return !syntaxErrors.isEmpty();
    }

    public void throwIfLexicalErrors() throws CompileException {
        throwIfAny(lexicalErrors);
    }

    public void throwIfAny() throws CompileException {
        throwIfLexicalErrors();
        List<Diagnostic> errors = new ArrayList<>();
        List<Diagnostic> later = new ArrayList<>(syntaxErrors);
        for (Diagnostic error : semanticErrors) {
            boolean beforeSyntaxErrors = errorRegions.lowerKey(error.span().end()) == null;
            (beforeSyntaxErrors ? errors : later).add(error);
        }
        later.sort(Comparator.comparingInt(error -> error.span().start()));
        errors.addAll(later);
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
        return source.lineAt(error.span().start());
    }

    private static void add(List<Diagnostic> errors, Diagnostic error) {
        if (errors.size() <= MAX_SHOWN) {
            errors.add(error);
        }
    }
}
