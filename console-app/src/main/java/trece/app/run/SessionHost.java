package trece.app.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import trece.vm.host.Host;
import trece.vm.host.RuntimeFault;

/** Wraps a session's real host: copies its events to the outputs, and replays and records ignored errors. */
final class SessionHost implements Host {
    private static final int MAX_MEDIA_WARNINGS = 200;

    private final Host host;
    private final RunOutput outputs;
    private final InputLog inputLog;
    private final boolean lenient;
    private final Set<String> missingMedia = new HashSet<>();
    private boolean muted;

    SessionHost(Host host, RunOutput outputs, InputLog inputLog, boolean lenient) {
        this.lenient = lenient;
        this.host = host;
        this.outputs = outputs;
        this.inputLog = inputLog;
    }

    /** Set while a rewind repeats frames, whose text, warnings and sound have been delivered once already. */
    void setMuted(boolean muted) {
        this.muted = muted;
    }

    @Override
    public void say(String text) {
        if (!muted) {
            outputs.say(text);
            host.say(text);
        }
    }

    @Override
    public void warn(String message) {
        if (!muted) {
            host.warn(message);
        }
    }

    @Override
    public boolean shouldIgnore(RuntimeFault fault) {
        boolean ignored =
                inputLog.scriptIgnores(fault.number()) || (lenient && goesOnWithout(fault)) || host.shouldIgnore(fault);
        if (ignored) {
            inputLog.recordIgnored(fault.number());
        }
        return ignored;
    }

    private boolean goesOnWithout(RuntimeFault fault) {
        Optional<String> missing = LenientFallbacks.missingMedia(fault);
        if (missing.isPresent()
                && missingMedia.size() < MAX_MEDIA_WARNINGS
                && missingMedia.add(missing.get().toLowerCase(Locale.ROOT))) {
            warn(missing.get() + " is missing, so the game goes on without it");
        }
        return missing.isPresent();
    }

    @Override
    public void debug(int line) {
        if (!muted) {
            host.debug(line);
        }
    }

    @Override
    public void trace(int line) {
        if (!muted) {
            host.trace(line);
        }
    }

    @Override
    public boolean shouldAbort() {
        return host.shouldAbort();
    }

    @Override
    public void runInParallel(int count, IntConsumer task) {
        host.runInParallel(count, task);
    }

    @Override
    public boolean wantsAudio() {
        return !muted && (outputs.wantsAudio() || host.wantsAudio());
    }

    @Override
    public void play(short[] samples, int frames) {
        outputs.play(samples, frames);
        if (host.wantsAudio()) {
            host.play(samples, frames);
        }
    }

    @Override
    public void soundStarted(String file) {
        host.soundStarted(file);
    }

    @Override
    public void songStarted(String file) {
        host.songStarted(file);
    }

    @Override
    public void fileWritten(String name, byte[] contents) {
        host.fileWritten(name, contents);
    }

    @Override
    public void fileRemoved(String name) {
        host.fileRemoved(name);
    }

    @Override
    public void fileFound(Path file) {
        host.fileFound(file);
    }

    @Override
    public void fileNotFound(String name) {
        host.fileNotFound(name);
    }
}
