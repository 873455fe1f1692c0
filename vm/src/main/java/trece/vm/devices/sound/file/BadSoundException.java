package trece.vm.devices.sound.file;

import trece.vga.format.ByteReader;

/** A sound or a song cannot be read. The message gives the cause, to follow the file's name. */
public sealed class BadSoundException extends Exception permits UnsupportedSoundException {
    private static final long serialVersionUID = 1;

    public BadSoundException(String cause) {
        super(cause);
    }

    public BadSoundException(String cause, Throwable source) {
        super(cause, source);
    }

    /** Throws if the file ends before {@code end}, which is the end of a part such as "its header". */
    static void requireLength(ByteReader file, long end, String part) throws BadSoundException {
        if (end > file.length()) {
            throw new BadSoundException("it ends inside " + part);
        }
    }
}
