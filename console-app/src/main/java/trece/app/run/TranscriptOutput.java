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

/** Writes a transcript. In a file it is cut back when the run is, so that it stays the transcript of the recording. */
public final class TranscriptOutput implements RunOutput {

    private final String name;
    private final OutputStream out;
    private final TranscriptWriter writer;
    private @Nullable FileOutputStream file;
    private boolean watched;
    private boolean live;

    /** Where in the file each frame ends, from {@code firstFrame} on; kept only for a live run. */
    private long[] frameEnds = new long[1024];

    private int firstFrame;
    private int frameCount;
    private long bytesCut;

    /** Writes to a stream that is left open, and that errors call by {@code name}. */
    public TranscriptOutput(String name, OutputStream out) {
        this.name = name;
        this.out = out;
        writer = new TranscriptWriter(out);
    }

    /** Opens what {@code --transcript} names. */
    static TranscriptOutput open(RunRequest request, Terminal terminal) {
        Path path = Objects.requireNonNull(request.outputs().transcript());
        TranscriptOutput output;
        if (path.equals(OutputOptions.STANDARD_OUTPUT)) {
            output = new TranscriptOutput("standard output", new BufferedOutputStream(terminal.out()));
            output.watched = terminal.isInteractive();
        } else {
            output = toFile(path);
        }
        output.live = !request.headless();
        return output;
    }

    private static TranscriptOutput toFile(Path path) {
        try {
            OutputFileWriter.makeFolderOf(path);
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
            if (live || watched) {
                out.flush();
            }
        } catch (IOException e) {
            throw UserError.writing(name, e);
        }
        if (live) {
            firstFrame = number - frameCount;
            frameEnds = frameCount < frameEnds.length ? frameEnds : Arrays.copyOf(frameEnds, frameCount * 2);
            frameEnds[frameCount++] = writer.bytesWritten() - bytesCut;
        }
    }

    @Override
    public void say(String text) {
        attempt(() -> writer.say(shown(text)));
    }

    @Override
    public void ended(Ending ending) {
        attempt(() -> {
            writer.ending(
                    ending instanceof Ending.Exited exit
                            ? new Ending.Exited(exit.code(), shown(exit.message()))
                            : ending);
            out.flush();
        });
    }

    /** The only line of a run that never started. */
    public void broken(CartridgeLoadException broken) {
        if (broken.line() > 0) {
            attempt(() -> writer.compileError(broken.line()));
        } else {
            ended(new Ending.Failed(new RuntimeFault(DivError.MODULE_LOAD_FAILED.number(), "", List.of())));
        }
    }

    @Override
    public void cutTo(int frame) {
        FileOutputStream cut = file;
        if (live && cut != null && Files.isRegularFile(Path.of(name))) {
            frameCount = Math.max(0, Math.min(frameCount, frame - firstFrame + 1));
            long end = frameCount == 0 ? 0 : frameEnds[frameCount - 1];
            bytesCut = writer.bytesWritten() - end;
            attempt(() -> {
                out.flush();
                cut.getChannel().truncate(end);
            });
        }
    }

    @Override
    public void close() {
        attempt(file == null ? out::flush : out::close);
    }

    private String shown(String text) {
        return watched ? ControlCharacters.escape(text) : text;
    }

    private void attempt(Writing writing) {
        try {
            writing.run();
        } catch (IOException e) {
            throw UserError.writing(name, e);
        }
    }

    private interface Writing {
        void run() throws IOException;
    }
}
