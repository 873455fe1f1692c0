package trece.loader;

/**
 * Where a module's requests for save states go. They come in mid-frame, so the host answers whether it can serve one,
 * and does so once the frame has ended.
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
