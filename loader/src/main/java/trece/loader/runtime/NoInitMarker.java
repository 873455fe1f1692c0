package trece.loader.runtime;

/** The parameter of the constructor that the patcher adds to a class, which sets nothing: a state then fills it in. */
public enum NoInitMarker {
    INSTANCE
}
