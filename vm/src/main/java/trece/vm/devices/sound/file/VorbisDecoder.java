package trece.vm.devices.sound.file;

import java.nio.ByteBuffer;

/** Decodes one Vorbis stream. The host supplies the implementation, so that the machine needs no native library. */
public interface VorbisDecoder {
    /**
     * Stores {@code frames} sample frames, starting at frame {@code from}, with their channels interleaved. What cannot be
     * decoded is silence. A call that continues where the last one ended needs no seek.
     */
    void decode(long from, short[] into, int offset, int frames);

    /** Opens decoders. */
    interface Factory {
        /** For a host that plays no audio: Ogg files load, keep their length and are silent. */
        Factory NONE = (stream, headerBytes, channels) -> {
            throw new BadSoundException("this host has no Vorbis decoder");
        };

        /**
         * Opens a decoder.
         *
         * @param stream the Ogg pages of one stream, whose checksums and headers have been validated
         * @param headerBytes the size of its three header packets
         * @param channels the channels of the output, 1 or 2
         */
        VorbisDecoder open(ByteBuffer stream, int headerBytes, int channels) throws BadSoundException;
    }
}
