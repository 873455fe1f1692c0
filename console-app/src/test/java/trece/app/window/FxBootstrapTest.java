package trece.app.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import trece.app.io.Terminal;
import trece.app.platform.JavaFxRuntime;
import trece.app.run.ShutdownHook;

class FxBootstrapTest {
    private static final int TERMINATED = 143;

    @Test
    @Timeout(180)
    @EnabledIfEnvironmentVariable(named = "DISPLAY", matches = ".+")
    void aShutdownBeforeTheWindowOpensPrintsNoException() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Interrupted.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(jvm.getInputStream().readAllBytes(), UTF_8))
                .contains("returned")
                .doesNotContain("Exception");
        assertThat(jvm.waitFor()).isEqualTo(TERMINATED);
    }

    /** Shuts down as a signal would, once JavaFX has started, and then fails as JavaFX does without its renderer. */
    static final class Interrupted {
        public static void main(String[] args) {
            JavaFxRuntime.addToClassPath();
            CountDownLatch shuttingDown = new CountDownLatch(1);
            try (ShutdownHook unused = ShutdownHook.register(shuttingDown::countDown, Terminal.standard())) {
                FxBootstrap.run(status -> {
                    new Thread(() -> System.exit(TERMINATED)).start();
                    try {
                        shuttingDown.await();
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                    throw new RejectedExecutionException();
                });
                System.out.println("returned");
            }
        }
    }
}
