package trece.div;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Binds a static field or a {@code static native} method to a symbol: one of the engine's, a built-in, a global of the
 * cartridge, or what another module exports. An import is live: every read and write reaches the symbol itself.
 * A built-in's parameters are {@code int} or {@code String}; its result may be declared {@code void}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface DivImport {
    /** The symbol's name; without one, the member's own. */
    String value() default "";
}
