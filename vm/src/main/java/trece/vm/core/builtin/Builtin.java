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

    /** Who introduced a name, which decides whether a program may declare it for itself. */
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
