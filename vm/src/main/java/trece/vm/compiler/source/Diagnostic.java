package trece.vm.compiler.source;

import trece.vm.core.text.ControlCharacters;

/**
 * A compile error or a warning.
 *
 * @param help the suggested fix, or empty
 */
public record Diagnostic(Span span, String problem, String help) {
    /** A longer source line is truncated to this width around the error. */
    private static final int MAX_WIDTH = 120;

    /** Messages are truncated to this length, since they quote names, which have no length limit. */
    private static final int MAX_MESSAGE = 2000;

    /** Formats it with its position, its source line and carets. {@code severity} is "error" or "warning". */
    public String render(ProgramSource program, String severity) {
        ProgramSource.Part part = program.partAt(span.start());
        SourceFile source = part.file();
        int line = source.lineAt(span.start() - part.offsetBase());
        int column = source.columnAt(span.start() - part.offsetBase());
        String heading = source.name() + ":" + line + ":" + column + ": " + severity + ": " + problem;
        String quoted = quote(source.line(line), column - 1, span.end() - span.start());
        return printable(heading) + "\n" + quoted + (help.isEmpty() ? "" : "\n    help: " + printable(help));
    }

    private static String quote(String line, int at, int length) {
        int from = line.length() <= MAX_WIDTH ? 0 : Math.max(0, at - MAX_WIDTH / 2);
        int to = Math.min(line.length(), from + MAX_WIDTH);
        String before = (from > 0 ? "..." : "") + line.substring(from, at);
        StringBuilder carets = new StringBuilder();
        for (int i = 0; i < before.length(); i++) {
            carets.append(before.charAt(i) == '\t' ? '\t' : ' ');
        }
        carets.append("^".repeat(Math.max(1, Math.min(length, to - at))));
        return printable(before + line.substring(at, to) + (to < line.length() ? "..." : "")) + "\n" + carets;
    }

    private static String printable(String text) {
        return ControlCharacters.escape(text.substring(0, Math.min(text.length(), MAX_MESSAGE)));
    }
}
