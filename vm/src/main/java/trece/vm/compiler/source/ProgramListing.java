package trece.vm.compiler.source;

/** What the line numbers of a program refer to: its source, or the disassembly of a program that came compiled. */
public interface ProgramListing {
    /** What messages call the program's file. */
    String name();

    /** The lines. A disassembly is made when it is first asked for. */
    ProgramSource lines();

    /** What a message calls a line: {@code game.prg:12}, or an address, as in {@code GAME.EXE@1752}. */
    String place(int line);

    /** Bytes that are equal only for the same program, whatever its file is called. Save states hold their digest. */
    byte[] identity();
}
