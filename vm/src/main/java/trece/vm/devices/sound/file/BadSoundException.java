package trece.vm.devices.sound.file;

/** A sound or a song cannot be read. The message gives the cause, to follow the file's name. */
public final class BadSoundException extends Exception {
    private static final long serialVersionUID = 1;

    public BadSoundException(String cause) {
        super(cause);
    }

    public BadSoundException(String cause, Throwable source) {
        super(cause, source);
    }
}
