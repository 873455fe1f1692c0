package trece.vm.host;

import java.util.zip.CRC32;

/** A presented frame: palette indexes and the active palette. The arrays are the console's own, and are valid until its next frame. */
public interface Picture {
    int width();

    int height();

    /** A palette index for each pixel, row by row. */
    byte[] pixels();

    /** The active palette: 256 times red, green and blue, each 0..63. */
    byte[] palette();

    /** The CRC-32 of the pixels followed by the palette. */
    default int checksum() {
        CRC32 crc = new CRC32();
        crc.update(pixels(), 0, width() * height());
        crc.update(palette());
        return (int) crc.getValue();
    }
}
