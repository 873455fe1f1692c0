package trece.vm.compiler.source;

/** A line of one file, counted from 1. */
public record SourceLine(SourceFile file, int number) {
    public String text() {
        return file.line(number);
    }

    /** As messages show it: {@code game.prg:12}. */
    public String describe() {
        return file.name() + ":" + number;
    }
}
