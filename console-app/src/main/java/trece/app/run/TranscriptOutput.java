package trece.app.run;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.replay.TranscriptWriter;
import trece.vm.core.fault.DivError;
import trece.vm.core.text.ControlCharacters;
import trece.vm.host.Ending;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;

/** Writes a transcript. A file is truncated when the run rewinds, so that it keeps matching the recording. */
public final class TranscriptOutput implements RunOutput {

    private final String name;
    private final OutputStream out;
    private final TranscriptWriter writer;
    private @Nullable FileOutputStream file;
    private boolean toTerminal;
    private boolean live;

    /** The file offset at which each frame ends, from {@code firstFrame} on. Kept only in a window. */
    private long[] frameEnds = new long[1024];

    private int firstFrame;
    private int frameCount;
    private long bytesTruncated;

    /** Writes to a stream, which it does not close. Error messages call it {@code name}. */
    public TranscriptOutput(String name, OutputStream out) {
        this.name = name;
        this.out = out;
        writer = new TranscriptWriter(out);
    }

    /** Opens the request's {@code --transcript}. */
    static TranscriptOutput open(RunRequest request, Terminal terminal) {
        Path path = Objects.requireNonNull(request.outputs().transcript());
        TranscriptOutput output;
        if (path.equals(OutputOptions.STANDARD_OUTPUT)) {
            output = new TranscriptOutput("standard output", new BufferedOutputStream(terminal.out()));
            output.toTerminal = terminal.isInteractive();
        } else {
            output = toFile(path);
        }
        output.live = !request.headless();
        return output;
    }

    private static TranscriptOutput toFile(Path path) {
        try {
            OutputFileWriter.createParentFolders(path);
            // Unlike a channel's stream, this one writes without allocating.
            FileOutputStream file = new FileOutputStream(path.toFile());
            TranscriptOutput output = new TranscriptOutput(path.toString(), new BufferedOutputStream(file));
            output.file = file;
            return output;
        } catch (IOException e) {
            throw UserError.writing(path, e);
        }
    }

    @Override
    public void frame(int number, Picture picture) {
        try {
            writer.frame(number, picture);
            if (live || toTerminal) {
                out.flush();
            }
        } catch (IOException e) {
            throw UserError.writing(name, e);
        }
        if (live) {
            firstFrame = number - frameCount;
            frameEnds = frameCount < frameEnds.length ? frameEnds : Arrays.copyOf(frameEnds, frameCount * 2);
            frameEnds[frameCount++] = writer.bytesWritten() - bytesTruncated;
        }
    }

    @Override
    public void say(String text) {
        run(() -> writer.say(escapeForTerminal(text)));
    }

    @Override
    public void ended(Ending ending) {
        run(() -> {
            writer.ending(
                    ending instanceof Ending.Exited exit
                            ? new Ending.Exited(exit.code(), escapeForTerminal(exit.message()))
                            : ending);
            out.flush();
        });
    }

    /** Writes the single line of a run whose cartridge did not load. */
    public void loadFailed(CartridgeLoadException failure) {
        if (failure.line().isPresent()) {
            run(() -> writer.compileError(failure.line().getAsInt()));
        } else {
            ended(new Ending.Failed(new RuntimeFault(DivError.MODULE_LOAD_FAILED.number(), "", List.of())));
        }
    }

    @Override
    public void truncateTo(int frame) {
        FileOutputStream truncated = file;
        if (live && truncated != null && Files.isRegularFile(Path.of(name))) {
            frameCount = Math.max(0, Math.min(frameCount, frame - firstFrame + 1));
            long end = frameCount == 0 ? 0 : frameEnds[frameCount - 1];
            bytesTruncated = writer.bytesWritten() - end;
            run(() -> {
                out.flush();
                truncated.getChannel().truncate(end);
            });
        }
    }

    @Override
    public void close() {
        run(file == null ? out::flush : out::close);
    }

    private String escapeForTerminal(String text) {
        return toTerminal ? ControlCharacters.escape(text) : text;
    }

    private void run(IoAction action) {
        try {
            action.run();
        } catch (IOException e) {
            throw UserError.writing(name, e);
        }
    }

    private interface IoAction {
        void run() throws IOException;
    }
}
