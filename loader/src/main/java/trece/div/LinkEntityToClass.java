package trece.div;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a subclass of {@link Entity} the name that {@code create_named_entity} and {@code TYPE} know it by. The class
 * needs a constructor without parameters, so a nested one must be static.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface LinkEntityToClass {
    String value();
}
