package trece.vm.compiler.source;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The files of a program: the main one, then the others in the order in which the parser included them.
 *
 * <p>The files share one range of offsets and one range of <i>program lines</i>, as if they were concatenated, so that
 * one int locates anything in a {@link Span}, the IR or a class file. In the main file, which comes first, these equal
 * the file's own offsets and lines. Only the parser adds files; after that this object does not change.
 */
public final class ProgramSource implements ProgramListing {
    /** Ctrl+Z, which is in no {@link SourceFile}'s text. */
    private static final char FILE_SEPARATOR = 0x1A;

    private static final int MAX_EXCERPT = 60;

    private final List<Part> parts = new ArrayList<>();

    /** A file, and the amounts to add to its own offsets and line numbers. A file included twice has two parts. */
    public record Part(SourceFile file, int offsetBase, int lineBase) {
        /** The offset of the end of the file. */
        public int end() {
            return offsetBase + file.text().length();
        }
    }

    private ProgramSource(SourceFile main) {
        parts.add(new Part(main, 0, 0));
    }

    public static ProgramSource of(SourceFile main) {
        return new ProgramSource(main);
    }

    public Part add(SourceFile file) {
        Part part = new Part(file, length() + 1, lastLine());
        parts.add(part);
        return part;
    }

    public SourceFile main() {
        return parts.get(0).file();
    }

    @Override
    public String name() {
        return main().name();
    }

    @Override
    public ProgramSource lines() {
        return this;
    }

    @Override
    public String place(int line) {
        return line > 0 ? locate(line).describe() : name();
    }

    @Override
    public byte[] identity() {
        return text().getBytes(StandardCharsets.UTF_8);
    }

    public List<Part> parts() {
        return Collections.unmodifiableList(parts);
    }

    /** The offset of the end of the last file. */
    public int length() {
        return parts.get(parts.size() - 1).end();
    }

    /** The highest program line. */
    public int lastLine() {
        return lineAt(length());
    }

    /** All files as one text, in which offsets are those of the program. With one file, it is that file's text. */
    public String text() {
        StringBuilder text = new StringBuilder(main().text());
        for (Part part : parts.subList(1, parts.size())) {
            text.append(FILE_SEPARATOR).append(part.file().text());
        }
        return text.toString();
    }

    public Part partAt(int offset) {
        int index = parts.size() - 1;
        while (index > 0 && parts.get(index).offsetBase() > offset) {
            index--;
        }
        return parts.get(index);
    }

    public Part partOfLine(int programLine) {
        int index = parts.size() - 1;
        while (index > 0 && parts.get(index).lineBase() >= programLine) {
            index--;
        }
        return parts.get(index);
    }

    /** The program line that holds an offset. */
    public int lineAt(int offset) {
        Part part = partAt(offset);
        return part.lineBase() + part.file().lineAt(offset - part.offsetBase());
    }

    public SourceLine locate(int programLine) {
        Part part = partOfLine(programLine);
        return new SourceLine(part.file(), programLine - part.lineBase());
    }

    /** Names the line at {@code offset} for a message at {@code from}: "line 12", or "line 12 of ship.prg". */
    public String describeLine(int offset, int from) {
        SourceLine line = locate(lineAt(offset));
        return "line " + line.number()
                + (inSameFile(offset, from) ? "" : " of " + line.file().name());
    }

    /** A file's name without the folders that lead to the main file. */
    public String shortName(SourceFile file) {
        String folder = name().substring(0, Math.max(name().lastIndexOf('/'), name().lastIndexOf('\\')) + 1);
        return file.name().startsWith(folder) ? file.name().substring(folder.length()) : file.name();
    }

    /** The text of a span on one line, for a message; "..." if it is long or incomplete. */
    public String excerpt(Span span) {
        if (span.end() - span.start() > MAX_EXCERPT) {
            return "...";
        }
        Part part = partAt(span.start());
        return part.file()
                .text()
                .substring(span.start() - part.offsetBase(), span.end() - part.offsetBase())
                .replaceAll("\\s*\n\\s*", " ");
    }

    boolean inSameFile(int offset, int other) {
        return partAt(offset).offsetBase() == partAt(other).offsetBase();
    }
}
