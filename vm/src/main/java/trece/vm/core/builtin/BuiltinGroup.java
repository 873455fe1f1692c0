package trece.vm.core.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a final field whose class has {@link Builtin} methods, or more such fields, or both. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface BuiltinGroup {
    /** The heading in the manual. If empty, the enclosing group's heading applies. */
    String value() default "";
}
