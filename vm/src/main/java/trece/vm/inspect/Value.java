package trece.vm.inspect;

import java.util.List;

/** A live view of a variable, an element or a field. */
public interface Value {
    /** Its name, or for an element its indexes, as in {@code [2, 0]}. */
    String name();

    /** Its type as declared: {@code INT}, {@code BYTE[9]}, {@code STRING[255]}, {@code STRUCT[3]}. */
    String type();

    /** Whether it is predefined, as {@code mouse} and {@code x} are. */
    boolean isPredefined();

    /** The number of its elements or fields; 0 for a number or a string. */
    int childCount();

    /** Its elements or fields. The list creates them on demand. */
    List<Value> children();

    /** The value of its name in an expression: the first element of a table or struct, the address of a string. */
    int get();

    /** Stores a number, truncated to the width of the variable. */
    void set(int value);

    boolean isString();

    /** A string's characters, or else the number in decimal. */
    String text();

    /** The reverse of {@link #text}; IllegalArgumentException if the text is too long or not a number. */
    void setText(String text);
}
