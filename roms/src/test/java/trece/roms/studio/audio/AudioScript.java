package trece.roms.studio.audio;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import trece.roms.studio.script.Block;

/** Turns a cartridge's audio script into WAV and XM files. */
public final class AudioScript {
    private AudioScript() {}

    /** Returns the files by name. */
    public static Map<String, byte[]> build(List<Block> blocks) throws IOException {
        Map<String, VoiceDefinition> band = new HashMap<>();
        Map<String, byte[]> files = new TreeMap<>();
        for (Block block : blocks) {
            switch (block.head().verb()) {
                case "voice" -> band.put(block.name(), VoiceDefinition.tone(block.head()));
                case "drum" -> band.put(block.name(), VoiceDefinition.drum(block));
                case "sound" -> files.put("wav/" + block.name() + ".wav", wav(Synth.render(block)));
                case "song" -> files.put("xm/" + block.name() + ".xm", SongArranger.toXm(block, band));
                default ->
                    throw block.head()
                            .error("no block is called " + block.head().verb());
            }
        }
        return files;
    }

    private static byte[] wav(double[] samples) throws IOException {
        byte[] pcm = new byte[samples.length];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (byte) (128 + Math.round(samples[i] * Byte.MAX_VALUE));
        }
        AudioFormat format = new AudioFormat(Synth.RATE, 8, 1, false, false);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (AudioInputStream stream = new AudioInputStream(new ByteArrayInputStream(pcm), format, pcm.length)) {
            AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file);
        }
        return file.toByteArray();
    }
}
