package trece.vm.compiler.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Collects a program's errors, in the order in which DIV's one-pass compiler would find them.
 *
 * <p>If there are lexical errors, which include unreadable files, only they are reported. A syntax error opens an
 * <i>error region</i>, which lasts until the parser calls {@link #endErrorRegion}. Semantic errors inside one are
 * dropped, because they are probably caused by the syntax error.
 */
public final class Diagnostics {
    private static final int MAX_SHOWN = 20;
    private static final int NO_REGION = -1;

    private final ProgramSource source;
    private final List<Diagnostic> lexicalErrors = new ArrayList<>();
    private final List<Diagnostic> syntaxErrors = new ArrayList<>();
    private final List<Diagnostic> semanticErrors = new ArrayList<>();

    /** The error regions: the end offset of each, keyed by its start. */
    private final TreeMap<Integer, Integer> errorRegions = new TreeMap<>();

    /** The start of the error region that is open, or {@link #NO_REGION}. */
    private int openRegion = NO_REGION;

    public Diagnostics(ProgramSource source) {
        this.source = source;
    }

    public void lexicalError(Span span, String problem, String help) {
        add(lexicalErrors, new Diagnostic(span, problem, help));
    }

    /** Reports a syntax error found at the token at {@code offset}. Only the first on each line is kept. */
    public void syntaxError(int offset, Span span, String problem, String help) {
        if (openRegion == NO_REGION) {
            openErrorRegion(offset);
        }
        Diagnostic last = syntaxErrors.isEmpty() ? null : syntaxErrors.get(syntaxErrors.size() - 1);
        if (last == null
                || !source.inSameFile(last.span().start(), span.start())
                || source.lineAt(last.span().start()) < source.lineAt(span.start())) {
            add(syntaxErrors, new Diagnostic(span, problem, help));
        }
    }

    /** A region lasts to the end of its file at most. */
    private void openErrorRegion(int offset) {
        openRegion = offset;
        errorRegions.put(offset, source.partAt(offset).end() + 1);
    }

    /** The parser moves to another file, from one offset to another. An open error region continues there. */
    public void switchFile(int from, int to) {
        if (openRegion != NO_REGION) {
            endErrorRegion(from + 1);
            openErrorRegion(to);
        }
    }

    /** Ends the open error region, if any: semantic errors from this offset on are reported again. */
    public void endErrorRegion(int offset) {
        if (openRegion != NO_REGION) {
            errorRegions.put(openRegion, offset);
            openRegion = NO_REGION;
        }
    }

    /** Whether the span was parsed completely, and overlaps no error region. */
    public boolean isOutsideErrorRegion(Span span) {
        Map.Entry<Integer, Integer> region = errorRegions.lowerEntry(span.end());
        return span.end() != Span.UNFINISHED && (region == null || region.getValue() <= span.start());
    }

    /** Reports a semantic error. {@code help} is the suggested fix, or empty. */
    public void error(Span span, String problem, String help) {
        if (wouldReport(span)) {
            add(semanticErrors, new Diagnostic(span, problem, help));
        }
    }

    /** Whether a semantic error there would be reported. Callers use it to avoid computing expensive suggestions. */
    public boolean wouldReport(Span span) {
        return isOutsideErrorRegion(span) && semanticErrors.size() <= MAX_SHOWN;
    }

    public boolean hasSyntaxErrors() {
        return !syntaxErrors.isEmpty();
    }

    public boolean hasLexicalErrors() {
        return !lexicalErrors.isEmpty();
    }

    public int syntaxErrorCount() {
        return syntaxErrors.size();
    }

    public void throwIfLexicalErrors() throws CompileException {
        throwIfAny(lexicalErrors);
    }

    public void throwIfAny() throws CompileException {
        throwIfAny(errors());
    }

    /** The errors to show, in order. There are few: collection stops soon after the number that is printed. */
    public List<Diagnostic> errors() {
        if (!lexicalErrors.isEmpty()) {
            return List.copyOf(lexicalErrors);
        }
        List<Diagnostic> errors = new ArrayList<>();
        List<Diagnostic> later = new ArrayList<>(syntaxErrors);
        for (Diagnostic error : semanticErrors) {
            boolean beforeSyntaxErrors = errorRegions.lowerKey(error.span().end()) == null;
            (beforeSyntaxErrors ? errors : later).add(error);
        }
        later.sort(Comparator.comparingInt(error -> error.span().start()));
        errors.addAll(later);
        return errors;
    }

    private void throwIfAny(List<Diagnostic> errors) throws CompileException {
        if (errors.isEmpty()) {
            return;
        }
        List<String> shown = new ArrayList<>();
        for (Diagnostic error : errors.subList(0, Math.min(errors.size(), MAX_SHOWN))) {
            shown.add(error.render(source, "error"));
        }
        if (errors.size() > MAX_SHOWN) {
            shown.add(source.main().name() + ": only the first " + MAX_SHOWN + " errors are shown");
        }
        throw new CompileException(lineInFile(errors.get(0)), String.join("\n", shown));
    }

    private int lineInFile(Diagnostic error) {
        return source.locate(source.lineAt(error.span().start())).number();
    }

    private static void add(List<Diagnostic> errors, Diagnostic error) {
        if (errors.size() <= MAX_SHOWN) {
            errors.add(error);
        }
    }
}
