package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Song;

/** Reads a tracker song, whose format is detected from its contents. */
public final class SongFile {
    private SongFile() {}

    /** Damage that leaves the song playable is a warning. */
    public static Song read(byte[] contents, Consumer<String> warnings) throws BadSoundException {
        Song song = readAnyKind(new ByteReader(contents), warnings);
        if (song.orders().playableFrom(0) == OrderList.NOWHERE) {
            throw new BadSoundException("its order list names no pattern");
        }
        return song;
    }

    private static Song readAnyKind(ByteReader file, Consumer<String> warnings) throws BadSoundException {
        if (XmReader.recognises(file)) {
            return new XmReader(file, warnings).read();
        }
        if (S3mReader.recognises(file)) {
            return new S3mReader(file, warnings).read();
        }
        ModReader mod = new ModReader(file, warnings);
        if (mod.recognises()) {
            return mod.read();
        }
        ForeignFormats.refuse(file);
        if (file.has(0, "RIFF")) {
            throw new BadSoundException("it is a WAV file, which load_wav plays and load_song does not");
        }
        throw new BadSoundException(file.length() == 0 ? "it is empty" : "it is not a MOD, S3M, XM or Ogg Vorbis file");
    }

    /** Whether the file has the signature of a tracker format. A Soundtracker MOD has none. */
    static boolean hasSignature(ByteReader file) {
        return XmReader.recognises(file) || S3mReader.recognises(file) || ModReader.channelsOf(file) > 0;
    }

    static void checkCount(int count, int max, String things) throws BadSoundException {
        if (count > max) {
            throw new BadSoundException("it has " + count + " " + things + ", and a song may have " + max);
        }
    }
}
