package trece.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.tools.regress.TestRecorder;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.RuntimeFault;

/** Drives a session as the window does. */
class SessionTest {
    /** Its picture depends on all that a run can depend on. */
    private static final String DIARY = """
            PROGRAM diary;
            GLOBAL best; zero;
            BEGIN
                save("other.dat", OFFSET zero, 1);
                LOOP
                    x += key(_right) + ascii + mouse.x + joy.button1;
                    IF (key(_s)) save("best.dat", OFFSET x, 1); END
                    IF (key(_l)) load("best.dat", OFFSET best); say_int(best); END
                    IF (key(_e)) y = 1 / zero; END
                    put_pixel((x + best) % 320, rand(0, 199), 15);
                    FRAME;
                END
            END
            """;

    private static final Host IGNORES_ERRORS = new Host() {
        @Override
        public boolean shouldIgnore(RuntimeFault fault) {
            return true;
        }
    };

    @TempDir
    Path folder;

    private CartridgeFiles cart;
    private RunRequest request;

    @BeforeEach
    void writeTheCartridge() throws IOException {
        Path program =
                Files.writeString(Files.createDirectory(folder.resolve("diary")).resolve("diary.prg"), DIARY);
        cart = CartridgeFiles.open(program);
        request = RunRequest.windowed(program.toString(), UserFolders.under(folder.resolve("home")));
    }

    private Session start(RunRequest run, Host host) throws CartridgeLoadException {
        return Session.start(LoadedCartridge.load(cart, run), host);
    }

    private static List<InputEvent> key(String name, boolean down) {
        return List.of(new InputEvent.Key(KeyCodes.code(name), down));
    }

    private static void idle(Session session, int frames) {
        for (int i = 0; i < frames; i++) {
            session.step(List.of());
        }
    }

    private static int x(Session session) {
        var inspector = session.console().inspector();
        return inspector.variable(inspector.processes().get(0).id(), "x").get();
    }

    private static void playRandomInput(Session session, Random random, int frames) {
        for (int i = 0; i < frames; i++) {
            session.step(
                    switch (random.nextInt(8)) {
                        case 0, 1 -> key(List.of("right", "s", "l", "e").get(random.nextInt(4)), random.nextBoolean());
                        case 2 -> List.of(new InputEvent.Mouse(random.nextInt(320), 5, 0));
                        case 3 -> List.of(new InputEvent.Pad(true, random.nextInt(2), 0, 0, 0, 0));
                        case 4 ->
                            List.of(
                                    key("n", true).get(0),
                                    new InputEvent.Typed(164),
                                    key("n", false).get(0));
                        default -> List.of();
                    });
        }
    }

    private String replayed(Path recording) throws CartridgeLoadException, IOException {
        Path transcript = folder.resolve("replayed");
        RunRequest headless = request.toBuilder()
                .headless(true)
                .replay(recording)
                .outputs(OutputOptions.NONE.withTranscript(transcript))
                .build();
        try (Session session = start(headless, new Host() {})) {
            idle(session, 10_000);
        }
        return Files.readString(transcript);
    }

    @Test
    void rewindingKeepsAnEditUntilItGoesBackPastIt() throws CartridgeLoadException {
        List<String> warnings = new ArrayList<>();
        Host host = new Host() {
            @Override
            public void warn(String message) {
                warnings.add(message);
            }
        };
        try (Session session = start(request, host)) {
            idle(session, 4);
            session.console().inspector().global("best").set(7);
            session.onVariableEdited();
            idle(session, 4);
            session.rewind(2);
            assertThat(session.console().inspector().global("best").get()).isEqualTo(7);
            session.rewind(3);
            assertThat(session.console().inspector().global("best").get()).isZero();
            assertThat(warnings).singleElement().asString().contains("recording");
        }
    }

    @Test
    void rewindingReachesEachEarlierFrameExactly() throws CartridgeLoadException {
        try (Session session = start(request, IGNORES_ERRORS)) {
            Random random = new Random(1);
            List<Integer> checksums = new ArrayList<>();
            for (int frame = 1; frame <= 40; frame++) {
                playRandomInput(session, random, 1);
                checksums.add(session.picture().checksum());
            }
            for (int frame = 39; frame >= 1; frame--) {
                assertThat(session.rewind(1)).isEqualTo(1);
                assertThat(session.picture().checksum()).isEqualTo(checksums.get(frame - 1));
            }
            assertThat(session.rewind(5)).isEqualTo(1);
            assertThat(session.rewind(5)).isZero();
        }
    }

    @Test
    void halfAMinuteOfARealGameCanBeRewound() throws CartridgeLoadException {
        int frames = 30 * 60;
        try (CartridgeFiles racer = CartridgeFiles.open("ocaso");
                Session session = Session.start(LoadedCartridge.load(racer, request), IGNORES_ERRORS)) {
            idle(session, 30);
            int checksum = session.picture().checksum();
            idle(session, frames);
            assertThat(session.rewind(frames)).isEqualTo(frames);
            assertThat(session.picture().checksum()).isEqualTo(checksum);
        }
    }

    @Test
    void aRecordingReplaysAlikeAfterRewindsAndLoadedStates() throws Exception {
        Path recording = folder.resolve("run.replay");
        Path transcript = folder.resolve("played");
        RunRequest recorded = request.toBuilder()
                .outputs(OutputOptions.NONE.withRecording(recording).withTranscript(transcript))
                .build();
        Random random = new Random(2);
        for (int evening = 0; evening < 3; evening++) {
            try (Session session = start(recorded, IGNORES_ERRORS)) {
                playRandomInput(session, random, 50);
                session.saveState(session.slot(1));
                playRandomInput(session, random, 50);
                session.rewind(31);
                playRandomInput(session, random, 20);
                session.loadState(session.slot(1));
                playRandomInput(session, random, 50);
                session.rewind(7);
                playRandomInput(session, random, 7);
            }
            assertThat(replayed(recording))
                    .isEqualTo(Files.readString(transcript))
                    .contains("frame 100 ");
        }
        assertThat(recording).content().contains("save best.dat ", " ignore 145 1", " type 164", " pad ");
    }

    @Test
    void aRecordingStartsAtFrame1AfterLoadingAnotherSessionsState() throws Exception {
        Path recording = folder.resolve("run.replay");
        try (Session session = start(request, IGNORES_ERRORS)) {
            playRandomInput(session, new Random(3), 60);
            session.saveState(session.slot(1));
        }
        int last;
        try (Session session = start(
                request.toBuilder()
                        .outputs(OutputOptions.NONE.withRecording(recording))
                        .build(),
                IGNORES_ERRORS)) {
            playRandomInput(session, new Random(4), 10);
            session.loadState(session.slot(1));
            playRandomInput(session, new Random(5), 10);
            last = session.picture().checksum();
        }
        assertThat(replayed(recording)).endsWith("frame 70 320x200 %08x\n".formatted(last));
    }

    @Test
    void aReleasedKeyDoesNotStayHeldAfterARewind() throws CartridgeLoadException {
        try (Session session = start(request, IGNORES_ERRORS)) {
            session.step(List.of(new InputEvent.Mouse(0, 0, 0)));
            session.step(key("right", true));
            idle(session, 9);
            session.step(key("right", false));
            session.rewind(6);
            idle(session, 20);
            assertThat(x(session)).isEqualTo(5);
        }
    }

    @Test
    void anErrorCanBeRewoundOutOf() throws CartridgeLoadException {
        try (Session session = start(request, new Host() {})) {
            idle(session, 5);
            assertThat(session.step(key("e", true))).isFalse();
            assertThat(session.rewind(1)).isEqualTo(1);
            assertThat(session.step(key("e", false))).isTrue();
            assertThat(session.recording().text()).doesNotContain("down e");
        }
    }

    @Test
    void aRefusedStateLeavesTheGameAsItWas() throws Exception {
        try (Session session = start(request, IGNORES_ERRORS)) {
            idle(session, 5);
            byte[] early = session.state();
            playRandomInput(session, new Random(6), 20);
            byte[] before = session.state();
            early[early.length / 2] ^= 1;
            Path damaged = Files.write(folder.resolve("damaged.state"), early);
            assertThatThrownBy(() -> session.loadState(damaged))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll("damaged.state", "checksum");
            assertThat(session.state()).isEqualTo(before);
        }
    }

    @Test
    void aRunIsSavedAsATestOfItsCartridge() throws Exception {
        try (Session session = start(request, IGNORES_ERRORS)) {
            playRandomInput(session, new Random(7), 30);
            assertThat(TestRecorder.save(session.game(), session.recording()))
                    .isEqualTo(folder.resolve("diary/tests/diary.run-1.expect"))
                    .content()
                    .endsWith("frame 30 320x200 %08x\n"
                            .formatted(session.picture().checksum()));
            assertThat(TestRecorder.save(session.game(), session.recording())).hasFileName("diary.run-2.expect");
        }
    }

    @Test
    void aSteadyHeadlessFrameAllocatesNothing() throws CartridgeLoadException {
        RunRequest headless = request.toBuilder()
                .headless(true)
                .outputs(OutputOptions.NONE.withTranscript(folder.resolve("transcript")))
                .build();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Session session = start(headless, IGNORES_ERRORS)) {
            idle(session, 500);
            long before = threads.getCurrentThreadAllocatedBytes();
            idle(session, 2000);
            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 2000)
                    .isZero();
        }
    }
}
