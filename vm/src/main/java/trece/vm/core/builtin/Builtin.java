package trece.vm.core.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public method of a public class as a function of the language. It takes ints, whose names the manual and
 * error messages show, and returns an int. Generated code calls it directly.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Builtin {
    String name();

    /** Other names for the same function. */
    String[] aliases() default {};

    /** A sentence or two for the manual. */
    String doc();

    Origin origin() default Origin.DIV1;

    /**
     * Promises that the call writes no cell of memory and runs no module's code, so that a loop around it may keep its
     * variables in registers. It may read memory, draw, and raise errors.
     */
    boolean preservesMemory() default false;

    /**
     * A program may call it in a loop without {@code FRAME} to wait for input. The compiler makes each call a resume
     * point, so that the caller can be suspended while a frame passes. Save states depend on which built-ins have this.
     */
    boolean pollsInput() default false;

    /** It allocates from the heap, which a program gets only if it calls such a built-in or has modules. */
    boolean needsHeap() default false;

    /** The compiler treats the result as a string, so that {@code +} concatenates and {@code ==} compares characters. */
    boolean returnsText() default false;

    /** The result is one of the temporary strings, which are soon reused. */
    boolean returnsTemporary() default false;

    /** The result is a quantity, such as a length or a colour, so using it as a condition gets a warning. */
    boolean returnsCount() default false;

    /**
     * A program writes the call as {@code name(struct, field, x)}. The method receives the struct's address, its number
     * of records, the cells in a record, the field's offset, the field's kind, and {@code x}.
     */
    boolean takesStructAndField() default false;

    /** Where a name comes from, which decides whether a program may redeclare it. */
    enum Origin {
        /** The name is reserved. */
        DIV1,
        /** A program's own name hides it. */
        DIV2,
        /** A program's own name hides it. */
        TRECE,
        /** No program can name it: the compiler calls it for an operator or a check. */
        COMPILER
    }
}
