package trece.app.run.profile;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import trece.app.run.profile.ProfileSample.Part;
import trece.testing.TestConsole;
import trece.vm.Cartridge;

@Isolated("each sample stops every thread of the JVM")
class ProfilerTest {
    private static final StackTraceElement STEP = call("app", "trece.vm.Console", "step");
    private static final StackTraceElement SHIP = call("cartridge", "trece.cartridge.C1", "ship-0-body");
    private static final StackTraceElement PAINT = call("app", "trece.vm.devices.video.VideoDevice", "paint");
    private static final StackTraceElement SHADE = call("SHADE", "Shade", "post");

    private final StackClassifier classifier =
            new StackClassifier(Cartridge.builtins().functions());

    private static StackTraceElement call(String loader, String className, String method) {
        return new StackTraceElement(loader, null, null, className, method, null, -1);
    }

    private ProfileSample of(StackTraceElement... innermostFirst) {
        return classifier.classify(innermostFirst);
    }

    @Test
    void aModuleIsChargedWhereverItIsCalledFrom() {
        assertThat(of(SHADE, SHIP, STEP)).isEqualTo(new ProfileSample(Part.MODULES, "SHADE", "ship"));
        assertThat(of(SHADE, PAINT, STEP)).isEqualTo(new ProfileSample(Part.MODULES, "SHADE", null));
    }

    @Test
    void timeBetweenFramesIsNotCounted() {
        assertThat(of(call("app", "trece.app.Main", "main"))).isNull();
    }

    @Test
    void sharesAreOfAllTheTimeAndMillisecondsOfOneFrame() {
        ProfileReport profile = new ProfileReport();
        profile.add(new ProfileSample(Part.BUILTINS, "collision", "ship"), 30_000_000);
        profile.add(new ProfileSample(Part.PAINTING, "sprites", null), 10_000_000);
        assertThat(profile.report(10))
                .contains("4.000 ms a frame", "too few", "75.0%     3.000 ms  collision", "25.0%     1.000 ms  sprites")
                .doesNotContain("By module");
    }

    @Test
    void itFindsTheBusyProcessItsBuiltInAndTheLayerThatIsPainted() {
        try (TestConsole console = TestConsole.boot("""
                PROGRAM busy;
                BEGIN set_mode(m640x480); graph = new_map(500, 400, 0, 0, 9); angle = 1; flags = 4; sweeper(); LOOP FRAME; END END
                PROCESS sweeper() BEGIN LOOP FROM x = 1 TO 60; clear_screen(); END FRAME; END END
                """)) {
            console.runFrames(3);
            Profiler profiler = Profiler.start(Thread.currentThread());
            console.runFrames(300);
            assertThat(profiler.finish(300))
                    .containsPattern("with its built-ins\\n.* sweeper")
                    .containsPattern("By built-in\\n.* clear_screen")
                    .containsPattern("ms  sprites");
        }
    }
}
