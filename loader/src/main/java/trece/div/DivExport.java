package trece.div;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Publishes a static method or field: an entry point that the engine calls, or a name for other modules to import. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface DivExport {
    /** The symbol's name; without one, the member's own. */
    String value() default "";
}
