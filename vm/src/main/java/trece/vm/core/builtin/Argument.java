package trece.vm.core.builtin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says what a {@link Builtin} does with a parameter, where the compiler can warn of a wrong argument. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Argument {
    Role value();

    enum Role {
        /** The name of an asset, which must exist. */
        ASSET_NAME,
        /** A string that is not copied, but read again in every frame. */
        RETAINED_STRING,
        /** The address of a variable that is read again in every frame. */
        RETAINED_ADDRESS,
        /** The start of a block of cells that may span several variables. The next parameter, if any, is its length. */
        BLOCK_ADDRESS,
        /** The value of {@code TYPE name}, or for {@code signal} also an id. */
        PROCESS_TYPE
    }
}
