package trece.app.platform.audio;

import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import trece.vm.devices.sound.mix.Mixer;

/** Plays the console's sound on the default device, from its own thread. Thread-safe, and no method blocks. */
public final class AudioOutput implements AutoCloseable {
    private static final int FRAME_BYTES = 2 * Short.BYTES;

    /** 25 ms. Java Sound polls a full line every 10 ms, so a shorter buffer would underrun. */
    private static final int LINE_FRAMES = Mixer.RATE * 25 / 1000;

    private static final int CHUNK_FRAMES = 128;

    /** After half a second with nothing to play, as in a pause, the thread sleeps. */
    private static final int IDLE_CHUNKS = Mixer.RATE / 2 / CHUNK_FRAMES;

    interface Device {
        SourceDataLine lineFor(AudioFormat format) throws LineUnavailableException;
    }

    private final JitterBuffer buffer = new JitterBuffer();
    private final Thread thread;
    private volatile boolean working = true;
    private volatile boolean muted;
    private volatile double volume = 1;

    private AudioOutput(Device device, Consumer<String> warnings) {
        thread = new Thread(() -> run(device, warnings), "trece-speaker");
        thread.setDaemon(true);
    }

    /** If there is no sound device, the audio thread sends one warning and nothing is played. */
    public static AudioOutput open(Consumer<String> warnings) {
        return open(AudioSystem::getSourceDataLine, warnings);
    }

    static AudioOutput open(Device device, Consumer<String> warnings) {
        AudioOutput output = new AudioOutput(device, warnings);
        output.thread.start();
        return output;
    }

    /** Whether samples would be heard; see {@code Host.wantsAudio}. */
    public boolean wantsAudio() {
        return working && !muted;
    }

    /** Queues the samples of {@code Host.play}. Samples that arrive faster than they can be played are skipped. */
    public void play(short[] samples, int frames) {
        if (working) {
            buffer.put(samples, frames);
        }
    }

    /** Sets the volume from 0 to 1. The amplitude is its square. */
    public void setVolume(double volume) {
        this.volume = Math.max(0, Math.min(volume, 1));
        applyVolume();
    }

    public void setMuted(boolean muted) {
        this.muted = muted;
        applyVolume();
    }

    private void applyVolume() {
        buffer.setVolume(muted ? 0 : (float) (volume * volume));
    }

    @Override
    public void close() {
        working = false;
        thread.interrupt();
    }

    private void run(Device device, Consumer<String> warnings) {
        AudioFormat format = new AudioFormat(Mixer.RATE, Short.SIZE, 2, true, false);
        try (SourceDataLine line = device.lineFor(format)) {
            line.open(format, LINE_FRAMES * FRAME_BYTES);
            line.start();
            while (working) {
                buffer.awaitSound();
                feed(line);
            }
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException e) {
            working = false;
            warnings.accept("no sound device is available, so there will be no sound");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            working = false;
        }
    }

    /**
     * Feeds the line until it has been idle for {@link #IDLE_CHUNKS}. The line is first filled with silence, or it
     * would drain the jitter buffer at once.
     */
    private void feed(SourceDataLine line) throws LineUnavailableException {
        write(line, new byte[LINE_FRAMES * FRAME_BYTES]);
        byte[] chunk = new byte[CHUNK_FRAMES * FRAME_BYTES];
        for (int idle = 0; working && idle < IDLE_CHUNKS; idle = buffer.isEmpty() ? idle + 1 : 0) {
            buffer.take(chunk);
            write(line, chunk);
        }
    }

    private void write(SourceDataLine line, byte[] bytes) throws LineUnavailableException {
        if (line.write(bytes, 0, bytes.length) < bytes.length && working) {
            throw new LineUnavailableException("the device has gone");
        }
    }
}
