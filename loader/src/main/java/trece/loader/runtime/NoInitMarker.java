package trece.loader.runtime;

/**
 * The parameter type of the constructor that the patcher adds to a class. It sets no field, since a state restores
 * them.
 */
public enum NoInitMarker {
    INSTANCE
}
