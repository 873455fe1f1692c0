package trece.loader.image;

/**
 * A field or a method of one of a module's classes.
 *
 * @param owner the binary name of the class
 */
public record Member(String owner, String name, String descriptor) {
    /** As its author would write it: {@code Shade.darken}. */
    @Override
    public String toString() {
        return owner.substring(owner.lastIndexOf('.') + 1).replace('$', '.') + "." + name;
    }
}
