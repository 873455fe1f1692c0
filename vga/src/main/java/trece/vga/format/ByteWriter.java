package trece.vga.format;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;

/** Builds a file from little-endian values. */
final class ByteWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** Writes the signature of one of DIV's formats, and version 0. */
    ByteWriter signature(GraphicFormat format) {
        return bytes(format.signature()).u8(0);
    }

    ByteWriter u8(int value) {
        bytes.write(value);
        return this;
    }

    ByteWriter i16(int value) {
        return u8(value).u8(value >> 8);
    }

    ByteWriter i32(int value) {
        return i16(value).i16(value >> 16);
    }

    ByteWriter bytes(byte[] values) {
        bytes.writeBytes(values);
        return this;
    }

    /** Writes zeros up to this offset. */
    ByteWriter padTo(int offset) {
        return bytes(new byte[offset - bytes.size()]);
    }

    /** Writes a fixed-size text field, truncated or padded with zeros. */
    ByteWriter text(String text, int size) {
        return bytes(Arrays.copyOf(text.getBytes(ByteReader.TEXT), size));
    }

    ByteWriter palette(Palette palette) {
        return bytes(palette.channels()).bytes(palette.editorData());
    }

    /** The control points and then the pixels. */
    ByteWriter graphic(Graphic graphic) {
        for (Point point : graphic.points()) {
            i16(point.x()).i16(point.y());
        }
        return bytes(graphic.pixels());
    }

    byte[] toByteArray() {
        return bytes.toByteArray();
    }
}
