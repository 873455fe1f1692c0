package trece.vm.compiler.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Collects a source's errors, in the order in which DIV's one-pass compiler would meet them. Errors in tokens hide all
 * others. After a syntax error, errors of meaning may be its echoes, so they do not count until the parser has
 * {@link #resume}d.
 */
public final class Diagnostics {
    private static final int MAX_SHOWN = 20;

    private final SourceFile source;
    private final List<Diagnostic> ofTokens = new ArrayList<>();
    private final List<Diagnostic> ofSyntax = new ArrayList<>();
    private final List<Diagnostic> semanticErrors = new ArrayList<>();

    /** The stretches that syntax errors have put in doubt, as the end of each by its start. */
    private final TreeMap<Integer, Integer> errorRegions = new TreeMap<>();

    private boolean inDoubt;

    public Diagnostics(SourceFile source) {
        this.source = source;
    }

    public void tokenError(Span place, String problem, String help) {
        add(ofTokens, new Diagnostic(place, problem, help));
    }

    /** Reports a syntax error that the parser met on the token at {@code offset}. A line has at most one. */
    public void syntaxError(int offset, Span place, String problem, String help) {
        if (!inDoubt) {
            errorRegions.put(offset, Span.UNFINISHED);
            inDoubt = true;
        }
        if (ofSyntax.isEmpty() || lineOf(ofSyntax.get(ofSyntax.size() - 1)) < source.lineAt(place.start())) {
            add(ofSyntax, new Diagnostic(place, problem, help));
        }
    }

    /** The source from this offset on means what it says, whatever went wrong before. */
    public void resume(int offset) {
        if (inDoubt) {
            errorRegions.put(errorRegions.lastKey(), offset);
            inDoubt = false;
        }
    }

    /** Whether no syntax error has cut this short or put it in doubt. */
    public boolean isOutsideErrorRegion(Span place) {
        Map.Entry<Integer, Integer> doubt = errorRegions.lowerEntry(place.end());
        return place.end() != Span.UNFINISHED && (doubt == null || doubt.getValue() <= place.start());
    }

    /** Reports an error of meaning; {@code help} shows the way out, or is empty. */
    public void error(Span place, String problem, String help) {
        if (wants(place)) {
            add(semanticErrors, new Diagnostic(place, problem, help));
        }
    }

    /** Whether an error of meaning there would be shown, so that its help is worth working out. */
    public boolean wants(Span place) {
        return isOutsideErrorRegion(place) && semanticErrors.size() <= MAX_SHOWN;
    }

    public boolean hasSyntaxErrors() {
        return !ofSyntax.isEmpty();
    }

    public void throwIfBadTokens() throws CompileException {
        throwIfAny(ofTokens);
    }

    public void throwIfAny() throws CompileException {
        throwIfBadTokens();
        List<Diagnostic> errors = new ArrayList<>();
        List<Diagnostic> later = new ArrayList<>(ofSyntax);
        for (Diagnostic error : semanticErrors) {
            boolean beforeDoubts = errorRegions.lowerKey(error.place().end()) == null;
            (beforeDoubts ? errors : later).add(error);
        }
        later.sort(Comparator.comparingInt(error -> error.place().start()));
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
        return source.lineAt(error.place().start());
    }

    private static void add(List<Diagnostic> errors, Diagnostic error) {
        if (errors.size() <= MAX_SHOWN) {
            errors.add(error);
        }
    }
}
