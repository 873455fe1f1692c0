package trece.app.tools.regress;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.app.run.TranscriptOutput;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.Transcript;
import trece.app.tools.regress.TestResult.Outcome;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** Runs one test, to check its transcript or to write it. */
final class TestRun implements Host {

    private static final String NOTHING = "nothing more";

    private final TestCase test;
    private final RunRequest common;
    private final @Nullable Coverage coverage;
    private final long started = System.nanoTime();
    private final List<String> details = new ArrayList<>();
    private long[] hits = new long[0];
    private final FrameTimeout timer = new FrameTimeout();
    private final EffectLog effects = new EffectLog();
    private boolean stopping;

    private int frame;
    private @Nullable FrameCopy picture;
    private int matched;
    private String actual = NOTHING;

    TestRun(TestCase test, RunRequest common, @Nullable Coverage coverage) {
        this.test = test;
        this.common = common;
        this.coverage = coverage;
    }

    TestResult check() {
        try {
            Transcript expected = Transcript.read(test.transcript());
            List<Transcript.Event> events = expected.events();
            int frames = Math.min(expected.framesToRun(), common.frames().orElse(Integer.MAX_VALUE));
            play(frames, line -> compare(line, events), null);
            boolean stoppedAtLimit = frames < expected.framesToRun() && frame == frames && picture != null;
            boolean passed = !stopping && (matched == events.size() || stoppedAtLimit);
            return passed
                    ? checkEffects(stoppedAtLimit ? OptionalInt.of(frames) : OptionalInt.empty())
                    : failure(expected);
        } catch (RuntimeException e) {
            return error(e);
        }
    }

    /** A test from release 1.0 has no such file until it is updated. */
    private TestResult checkEffects(OptionalInt lastFrame) {
        EffectLog.Difference difference = Files.exists(test.effects())
                ? effects.compareWith(test.effects(), lastFrame).orElse(null)
                : null;
        if (difference == null) {
            return result(Outcome.PASSED, "", null);
        }
        details.add(
                0,
                test.effects() + ":" + difference.line() + "\n  expected: "
                        + difference.expected().orElse(NOTHING) + "\n  actual:   "
                        + difference.actual().orElse(NOTHING));
        return result(Outcome.FAILED, "its frames are the same, but its sounds or saved files differ", null);
    }

    TestResult update(boolean withPictures) {
        try {
            StringBuilder text = new StringBuilder();
            ExpectedFrameStore store = withPictures ? new ExpectedFrameStore() : null;
            play(framesToWrite(), line -> collect(line, text), store);
            if (stopping || text.isEmpty()) {
                return result(Outcome.ERROR, "its transcript would be empty, unfinished or too long", null);
            }
            Optional<Transcript> old = readIfValid(test.transcript());
            boolean same = old.isPresent()
                    && old.get().lines().equals(text.toString().lines().toList());
            if (frame == 0 && old.isPresent() && old.get().frame(1).isPresent()) {
                return result(Outcome.FAILED, "it no longer starts, so its transcript is kept", null);
            }
            if (!same) {
                OutputFileWriter.write(test.transcript(), text.toString());
            }
            if (store != null && frame > 0) {
                store.write(test.pictures());
            }
            boolean sameEffects = frame == 0 || effectsAreStored();
            if (!sameEffects) {
                effects.write(test.effects());
            }
            return same && sameEffects
                    ? result(Outcome.PASSED, "", null)
                    : result(Outcome.UPDATED, "wrote " + (same ? test.effects() : test.transcript()), null);
        } catch (RuntimeException e) {
            return error(e);
        }
    }

    private boolean effectsAreStored() {
        try {
            return effects.compareWith(test.effects(), OptionalInt.empty()).isEmpty();
        } catch (UserError missingOrDamaged) {
            return false;
        }
    }

    private int framesToWrite() {
        OptionalInt requested = common.frames();
        if (requested.isPresent()) {
            return requested.getAsInt();
        }
        if (Files.exists(test.transcript())) {
            return Transcript.read(test.transcript()).framesToRun();
        }
        return Optional.of(test.replay())
                .filter(Files::exists)
                .map(Replay::read)
                .orElse(Replay.EMPTY)
                .frames()
                .orElseThrow(() ->
                        new UserError("add --frames N, to say how many frames " + test.transcript() + " should have"));
    }

    private static Optional<Transcript> readIfValid(Path file) {
        try {
            return Optional.of(Transcript.read(file));
        } catch (UserError missingOrDamaged) {
            return Optional.empty();
        }
    }

    private void play(int frames, Consumer<String> lines, @Nullable ExpectedFrameStore store) {
        RunRequest request = test.request(common).frames(frames).build();
        TranscriptOutput transcript = new TranscriptOutput(test.name(), new LineSink(lines));
        try (CartridgeFiles cart = LenientFallbacks.openCartridge(request);
                Session session = Session.start(LoadedCartridge.load(cart, request), this)) {
            session.attach(transcript);
            if (store != null) {
                session.attach(store);
            }
            play(session);
        } catch (CartridgeLoadException e) {
            transcript.loadFailed(e);
            details.add(String.valueOf(e.getMessage()));
        }
    }

    private void play(Session session) {
        if (coverage != null) {
            hits = new long[session.game().source().lastLine() + 1];
            session.console().setTracing(true);
        }
        while (!stopping && !session.isOver()) {
            frame = session.frame() + 1;
            timer.startFrame();
            effects.startFrame(frame);
            session.step(List.of());
        }
        effects.endRun();
        picture = frame > 0 && session.frame() == frame ? FrameCopy.of(session.picture()) : null;
        if (session.ending().orElse(null) instanceof Ending.Failed failed) {
            details.add(session.formatFault(failed.fault()));
        }
        if (coverage != null) {
            coverage.add(session.game(), hits);
        }
    }

    private void compare(String line, List<Transcript.Event> events) {
        if (stopping) {
            return;
        }
        if (matched < events.size() && events.get(matched).text().equals(line)) {
            matched++;
        } else {
            actual = line;
            stopping = true;
        }
    }

    private void collect(String line, StringBuilder text) {
        stopping |= text.length() + line.length() >= Transcript.MAX_BYTES;
        if (!stopping) {
            text.append(line).append('\n');
        }
    }

    private TestResult failure(Transcript transcript) {
        List<Transcript.Event> events = transcript.events();
        Transcript.Event expectedEvent = matched < events.size()
                ? events.get(matched)
                : new Transcript.Event(events.get(matched - 1).line() + 1, NOTHING);
        FrameComparison pictures = new FrameComparison(expectedPicture(transcript), picture);
        String summary = frame == 0 ? "it does not start as it should" : "frame " + frame + " differs";
        if (expectedEvent.isFrame() && actual.startsWith("frame ")) {
            String difference = pictures.describe();
            summary += difference.isEmpty() ? " (--update stores the pictures that tell how)" : ": " + difference;
        }
        details.add(
                0,
                test.transcript() + ":" + expectedEvent.line() + "\n  expected: " + expectedEvent.text()
                        + "\n  actual:   " + actual);
        return result(Outcome.FAILED, summary, pictures);
    }

    private @Nullable FrameCopy expectedPicture(Transcript transcript) {

        return transcript
                .frame(frame)
                .flatMap(event -> ExpectedFrameStore.find(test.pictures(), event.checksum()))
                .orElse(null);
    }

    private TestResult error(RuntimeException cause) {
        Log.exception(cause);
        return result(
                Outcome.ERROR,
                cause instanceof UserError ? String.valueOf(cause.getMessage()) : "internal error: " + cause,
                null);
    }

    private TestResult result(Outcome outcome, String summary, @Nullable FrameComparison pictures) {
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        return new TestResult(test, outcome, time, summary, String.join("\n", details), pictures);
    }

    @Override
    public void warn(String message) {
        if (!details.contains("warning: " + message)) {
            details.add("warning: " + message);
        }
    }

    @Override
    public void soundStarted(String file) {
        effects.add("sound", file);
    }

    @Override
    public void songStarted(String file) {
        effects.add("song", file);
    }

    @Override
    public void fileWritten(String name, byte[] contents) {
        effects.addWrite(name, contents);
    }

    @Override
    public void fileRemoved(String name) {
        effects.add("remove", name);
    }

    @Override
    public void trace(int line) {
        hits[line]++;
    }

    @Override
    public boolean shouldAbort() {
        if (timer.isExpired()) {
            warn("frame " + frame + " was given up after " + FrameTimeout.LONGEST_FRAME.toSeconds() + " s");
            stopping = true;
            return true;
        }
        return false;
    }
}
