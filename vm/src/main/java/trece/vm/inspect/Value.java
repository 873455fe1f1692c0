package trece.vm.inspect;

import java.util.List;

/** A live view of a variable, an element or a field. */
public interface Value {
    /** Its name, or for an element its indexes, as in {@code [2, 0]}. */
    String name();

    /** As it would be declared: {@code INT}, {@code BYTE[9]}, {@code STRING[255]}, {@code STRUCT[3]}. */
    String type();

    /** Whether every program has it, as it has {@code mouse} and {@code x}. */
    boolean isPredefined();

    /** The number of its elements or fields; 0 for a number or a string. */
    int childCount();

    /** Its elements or fields, each made only when it is asked for. */
    List<Value> children();

    /** What a program reads by this name: of a table or a struct its first element, of a string its address. */
    int get();

    /** Stores a number, cut to the width of the variable. */
    void set(int value);

    boolean isString();

    /** A string's characters, or else the number in decimal. */
    String text();

    /** The reverse of {@link #text}; IllegalArgumentException if the text is too long or not a number. */
    void setText(String text);
}
