package trece.app.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.app.capture.GifRecorder;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.platform.audio.WavWriter;
import trece.app.run.OutputOptions.FileAtFrame;
import trece.app.run.profile.Profiler;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.PngFile;
import trece.vm.host.Picture;

/** Creates the outputs that a request's {@link OutputOptions} name. */
public final class RunOutputFactory {
    private RunOutputFactory() {}

    public static byte[] png(Picture picture) {
        int width = picture.width();
        int height = picture.height();
        byte[] pixels = Arrays.copyOf(picture.pixels(), width * height);
        return PngFile.write(new Bitmap(width, height, pixels), new Palette(picture.palette()));
    }

    static void attach(Session session, RunRequest request, Terminal terminal) {
        OutputOptions outputs = request.outputs();
        if (outputs.recording() != null) {
            session.attach(recording(outputs.recording(), session, terminal));
        }
        if (outputs.transcript() != null) {
            session.attach(TranscriptOutput.open(request, terminal));
        }
        if (!outputs.screenshots().isEmpty()) {
            session.attach(new FilesAtFrames("--shot", outputs.screenshots(), session::screenshot, terminal));
        }
        if (!outputs.states().isEmpty()) {
            session.attach(new FilesAtFrames("--save-state", outputs.states(), session::saveState, terminal));
        }
        if (outputs.wav() != null) {
            session.attach(wav(outputs.wav()));
        }
        if (outputs.profile()) {
            session.attach(profile(terminal));
        }
        if (outputs.gif() != null) {
            session.attach(gif(outputs.gif(), session::framesPerSecond, null));
        }
    }

    private static RunOutput recording(Path file, Session session, Terminal terminal) {
        return new RunOutput() {
            @Override
            public void close() {
                session.recording().write(file, terminal::warn);
            }
        };
    }

    private static RunOutput profile(Terminal terminal) {
        Profiler profiler = Profiler.start(Thread.currentThread());
        return new RunOutput() {
            private int frames;

            @Override
            public void frame(int number, Picture picture) {
                frames++;
            }

            @Override
            public void close() {
                terminal.printError(profiler.finish(frames).stripTrailing());
            }
        };
    }

    private static RunOutput wav(Path file) {
        WavWriter writer;
        try {
            OutputFileWriter.createParentFolders(file);
            writer = WavWriter.create(file);
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
        return new RunOutput() {
            @Override
            public boolean wantsAudio() {
                return true;
            }

            @Override
            public void play(short[] samples, int frames) {
                writer.play(samples, frames);
            }

            @Override
            public void close() {
                finish(writer, file);
            }
        };
    }

    static RunOutput gif(Path file, IntSupplier framesPerSecond, @Nullable UnaryOperator<FrameCopy> conversion) {
        GifRecorder recorder;
        try {
            OutputFileWriter.createParentFolders(file);
            recorder = GifRecorder.create(file, conversion);
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
        return new RunOutput() {
            @Override
            public void frame(int number, Picture picture) {
                recorder.add(picture, framesPerSecond.getAsInt());
            }

            @Override
            public void close() {
                finish(recorder, file);
            }
        };
    }

    private static void finish(Closeable writer, Path file) {
        try {
            writer.close();
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
    }

    /** Writes a file after each of the given frames, and warns of frames that the run never reached. */
    private static final class FilesAtFrames implements RunOutput {
        private final String option;
        private final List<FileAtFrame> files;
        private final boolean[] reached;
        private final Consumer<Path> writer;
        private final Terminal terminal;

        FilesAtFrames(String option, List<FileAtFrame> files, Consumer<Path> writer, Terminal terminal) {
            this.option = option;
            this.writer = writer;
            this.terminal = terminal;
            this.files = files;
            reached = new boolean[files.size()];
        }

        @Override
        public void frame(int number, Picture picture) {
            for (int i = 0; i < files.size(); i++) {
                if (files.get(i).frame() == number) {
                    reached[i] = true;
                    writer.accept(files.get(i).file());
                }
            }
        }

        @Override
        public void close() {
            for (int i = 0; i < files.size(); i++) {
                if (!reached[i]) {
                    FileAtFrame missed = files.get(i);
                    terminal.warn(option + " did not write " + missed.file() + ": the run did not play frame "
                            + missed.frame());
                }
            }
        }
    }
}
