package trece.div;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Adds a static method to the language as a function. Its parameters are {@code int} or {@code String}; it returns
 * {@code int}, {@code boolean} (1 or 0), {@code void} (0) or {@code String}. A string result is copied into one of the
 * four temporary strings, as that of {@code itoa} is; null gives an empty one.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface ComExport {
    /** The function's name, in any case; without one, the method's own. */
    String value() default "";

    /**
     * For code ported from C: the method is {@code static void f()}, takes this number of arguments with
     * {@link Div#getparm} and leaves its result with {@link Div#retval}.
     */
    int parameters() default -1;
}
