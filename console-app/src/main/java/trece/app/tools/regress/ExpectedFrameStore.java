package trece.app.tools.regress;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import trece.app.capture.FrameCopy;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.run.RunOutput;
import trece.vga.Palette;
import trece.vm.host.Picture;

/**
 * A test's {@code .frames} file: every distinct picture, so that a report can show the expected frame. Each picture's
 * palette and pixels are split into bands. A band is omitted if it equals that of the previous picture; otherwise it is
 * deflated with the surrounding bytes of the previous picture as the dictionary, which also compresses scrolling.
 */
final class ExpectedFrameStore implements RunOutput {
    static final String EXTENSION = ".frames";

    private static final byte[] SIGNATURE = "trece-frames\u001A\u0001".getBytes(StandardCharsets.US_ASCII);

    /** The dictionary's three bands and the band itself must fit in deflate's 32 KB window. */
    private static final int BAND = 8000;

    private static final int MAX_BYTES = 32 * InputFiles.MEGABYTE;
    private static final int MAX_SIDE = 1920;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final Set<Integer> checksums = new HashSet<>();
    private final Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
    private final byte[] packed = new byte[2 * BAND];
    private byte[] last = new byte[0];

    ExpectedFrameStore() {
        file.writeBytes(SIGNATURE);
    }

    @Override
    public void frame(int number, Picture picture) {
        int checksum = picture.checksum();
        if (file.size() > MAX_BYTES || !checksums.add(checksum)) {
            return;
        }
        int area = picture.width() * picture.height();
        byte[] next = ByteBuffer.allocate(Palette.BYTES + area)
                .put(picture.palette())
                .put(picture.pixels(), 0, area)
                .array();
        writeShorts(checksum >>> 16, checksum, picture.width(), picture.height());
        last = Arrays.copyOf(last, next.length);
        for (int start = 0; start < next.length; start += BAND) {
            int end = Math.min(start + BAND, next.length);
            int length = Arrays.equals(next, start, end, last, start, end) ? 0 : deflate(next, start, end);
            writeShorts(length);
            file.write(packed, 0, length);
        }
        last = next;
    }

    private int deflate(byte[] picture, int start, int end) {
        deflater.reset();
        deflater.setDictionary(dictionary(last, start));
        deflater.setInput(picture, start, end - start);
        deflater.finish();
        int length = 0;
        while (!deflater.finished()) {
            length += deflater.deflate(packed, length, packed.length - length);
        }
        return length;
    }

    private static ByteBuffer dictionary(byte[] picture, int bandStart) {
        int start = Math.max(0, bandStart - BAND);
        return ByteBuffer.wrap(picture, start, Math.min(picture.length, bandStart + 2 * BAND) - start);
    }

    private void writeShorts(int... values) {
        for (int value : values) {
            file.write(value >> 8);
            file.write(value);
        }
    }

    @Override
    public void close() {
        deflater.end();
    }

    void write(Path path) {
        OutputFileWriter.write(path, file.toByteArray());
    }

    /** The picture with this checksum; empty if the file is damaged or out of date. */
    static Optional<FrameCopy> find(Path path, int checksum) {
        Inflater inflater = new Inflater(true);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            boolean hasSignature = Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE);
            return hasSignature ? search(in, inflater, checksum) : Optional.empty();
        } catch (IOException | DataFormatException e) {
            Log.debug("{} lacks the picture: {}", path, e);
            return Optional.empty();
        } finally {
            inflater.end();
        }
    }

    private static Optional<FrameCopy> search(DataInputStream in, Inflater inflater, int checksum)
            throws IOException, DataFormatException {
        byte[] last = new byte[0];
        while (true) {
            boolean wanted = in.readInt() == checksum;
            int width = in.readUnsignedShort();
            int height = in.readUnsignedShort();
            if (width > MAX_SIDE || height > MAX_SIDE) {
                throw new DataFormatException("no video mode is that large");
            }
            last = Arrays.copyOf(last, Palette.BYTES + width * height);
            byte[] next = last.clone();
            for (int start = 0; start < next.length; start += BAND) {
                byte[] band = in.readNBytes(in.readUnsignedShort());
                if (band.length > 0) {
                    inflater.reset();
                    inflater.setDictionary(dictionary(last, start));
                    inflater.setInput(band);
                    inflater.inflate(next, start, Math.min(BAND, next.length - start));
                }
            }
            if (wanted) {
                byte[] pixels = Arrays.copyOfRange(next, Palette.BYTES, next.length);
                return Optional.of(new FrameCopy(width, height, pixels, next))
                        .filter(frame -> frame.checksum() == checksum);
            }
            last = next;
        }
    }
}
