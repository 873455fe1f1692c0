package trece.app.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class AudioOutputTest {
    private final BlockingQueue<String> warnings = new LinkedBlockingQueue<>();
    private final FakeLine line = new FakeLine();

    /** A line that accepts each write only when the test asks for it. */
    private static final class FakeLine implements InvocationHandler {
        private final BlockingQueue<byte[]> written = new SynchronousQueue<>();
        private final CountDownLatch closed = new CountDownLatch(1);
        private volatile boolean unplugged;

        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            if (method.getName().equals("close")) {
                closed.countDown();
            }
            return method.getName().equals("write") ? write((byte[]) arguments[0]) : null;
        }

        private int write(byte[] bytes) {
            try {
                if (!unplugged) {
                    written.put(bytes.clone());
                    return bytes.length;
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            return 0;
        }

        /** The left channel of at least the next {@code frames} frames. */
        List<Integer> take(int frames) throws InterruptedException {
            List<Integer> values = new ArrayList<>();
            while (values.size() < frames) {
                byte[] bytes = written.take();
                for (int i = 0; i < bytes.length; i += 4) {
                    values.add((bytes[i] & 0xFF) | bytes[i + 1] << 8);
                }
            }
            return values;
        }
    }

    private AudioOutput open() {
        Class<?>[] type = {SourceDataLine.class};
        return AudioOutput.open(
                format -> (SourceDataLine) Proxy.newProxyInstance(getClass().getClassLoader(), type, line),
                warnings::add);
    }

    private static void playLevel(AudioOutput speaker, int level) {
        short[] samples = new short[2 * 8820];
        Arrays.fill(samples, (short) level);
        speaker.play(samples, 8820);
    }

    @Test
    void soundReachesTheLineWithin60MillisecondsAtItsVolume() throws InterruptedException {
        try (AudioOutput speaker = open()) {
            playLevel(speaker, 8000);
            List<Integer> heard = line.take(4410);
            assertThat(heard.lastIndexOf(0) / 44.1).isBetween(40.0, 60.0);
            assertThat(heard).endsWith(8000);
            speaker.setVolume(0.5);
            assertThat(line.take(1000)).endsWith(2000);
            speaker.setMuted(true);
            assertThat(line.take(1000)).endsWith(0);
            assertThat(speaker.wantsAudio()).isFalse();
        }
        line.closed.await();
        assertThat(warnings).isEmpty();
    }

    @Test
    void withoutADeviceItWarnsOnceAndStopsListening() throws InterruptedException {
        AudioOutput.Device none = format -> {
            throw new IllegalArgumentException("no line");
        };
        try (AudioOutput speaker = AudioOutput.open(none, warnings::add)) {
            assertThat(warnings.take()).contains("no sound device");
            playLevel(speaker, 1);
            assertThat(speaker.wantsAudio()).isFalse();
            assertThat(warnings).isEmpty();
        }
    }

    @Test
    void aDisconnectedDeviceIsClosed() throws InterruptedException {
        try (AudioOutput speaker = open()) {
            line.unplugged = true;
            playLevel(speaker, 1);
            assertThat(warnings.take()).contains("no sound device");
            assertThat(line.closed.getCount()).isZero();
        }
    }
}
