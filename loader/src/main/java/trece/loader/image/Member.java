package trece.loader.image;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field or a method of one of a module's classes.
 *
 * @param owner the binary name of the class
 */
public record Member(String owner, String name, String descriptor) {
    // The generated equals and hashCode of a record are linked on first use, which costs 10 ms of start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Member member
                && owner.equals(member.owner)
                && name.equals(member.name)
                && descriptor.equals(member.descriptor);
    }

    @Override
    public int hashCode() {
        return Objects.hash(owner, name, descriptor);
    }

    /** As its author would write it: {@code Shade.darken}. */
    @Override
    public String toString() {
        return owner.substring(owner.lastIndexOf('.') + 1).replace('$', '.') + "." + name;
    }
}
