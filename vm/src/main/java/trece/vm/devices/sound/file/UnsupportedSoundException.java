package trece.vm.devices.sound.file;

/** A file is in an audio format that Trece does not play. It loads as silence, where a damaged sound is an error. */
final class UnsupportedSoundException extends BadSoundException {
    private static final long serialVersionUID = 1;

    /** The format is named as in "an MP3 file". */
    UnsupportedSoundException(String format) {
        super("it is " + format + ", which Trece does not play");
    }
}
