package trece.div;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method around a dispatch, of entities and DIV processes alike. A hook that runs before may return
 * {@code boolean}: true supersedes the dispatch, so that the entity's method, or the process's turn, is left out. The
 * other hooks run all the same.
 *
 * <pre>{@code
 * @Hook(value = Dispatch.THINK, type = "enemy")
 * static boolean holdEnemies(Thinker enemy) { return paused; }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Hook {
    Dispatch value();

    /** Whether it runs after the dispatch, rather than before. */
    boolean after() default false;

    /** The name of the only process or entity class to watch; without one, all. */
    String type() default "";
}
