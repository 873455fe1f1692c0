package trece.loader;

/**
 * Receives a module's requests to save or load a state. They arrive during a frame, so each method returns whether the
 * request is accepted, and the host carries it out when the frame has ended.
 */
public interface SaveStateRequests {
    SaveStateRequests NONE = new SaveStateRequests() {};

    default boolean requestSave(int slot) {
        return false;
    }

    default boolean requestLoad(int slot) {
        return false;
    }
}
