package trece.app.storage.replay;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import trece.vm.host.Ending;
import trece.vm.host.Picture;

/** Writes a run's events as the lines of a transcript. Writing a frame's line allocates nothing. */
public final class TranscriptWriter {
    private static final String FRAME = "frame";
    private static final int LONGEST_FRAME_LINE = "frame 2147483647 1920x999 0a1b2c3d\n".length();

    private final OutputStream out;
    private final CRC32 checksum = new CRC32();
    private final byte[] line = new byte[LONGEST_FRAME_LINE];
    private long bytesWritten;

    public TranscriptWriter(OutputStream out) {
        this.out = out;
        System.arraycopy(FRAME.getBytes(StandardCharsets.US_ASCII), 0, line, 0, FRAME.length());
    }

    public void frame(int number, Picture picture) throws IOException {
        checksum.reset();
        checksum.update(picture.pixels(), 0, picture.width() * picture.height());
        checksum.update(picture.palette());
        int end = put(FRAME.length(), ' ', number);
        end = put(end, ' ', picture.width());
        end = put(end, 'x', picture.height());
        line[end++] = ' ';
        for (int shift = 28; shift >= 0; shift -= 4) {
            line[end++] = (byte) Character.forDigit((int) (checksum.getValue() >> shift & 15), 16);
        }
        line[end++] = '\n';
        write(line, end);
    }

    /** Appends a separator and a number to the line, and returns the offset after them. */
    private int put(int start, char separator, int number) {
        line[start] = (byte) separator;
        int end = start + 2;
        for (int rest = number; rest > 9; rest /= 10) {
            end++;
        }
        for (int at = end - 1, rest = number; at > start; at--, rest /= 10) {
            line[at] = (byte) ('0' + rest % 10);
        }
        return end;
    }

    public void say(String text) throws IOException {
        line("say " + text);
    }

    public void ending(Ending ending) throws IOException {
        if (ending instanceof Ending.Finished) {
            line("end");
        } else if (ending instanceof Ending.Exited exited) {
            line("exit " + exited.code() + " " + exited.message());
        } else if (ending instanceof Ending.Failed failed) {
            line("error " + failed.fault().number());
        }
    }

    public void compileError(int line) throws IOException {
        line("compile-error " + line);
    }

    public long bytesWritten() {
        return bytesWritten;
    }

    /** Replaces line breaks with spaces, so that a cartridge's text cannot forge another event. */
    private void line(String text) throws IOException {
        byte[] bytes = (text.replace('\n', ' ').replace('\r', ' ') + "\n").getBytes(StandardCharsets.UTF_8);
        write(bytes, bytes.length);
    }

    private void write(byte[] bytes, int count) throws IOException {
        out.write(bytes, 0, count);
        bytesWritten += count;
    }
}
