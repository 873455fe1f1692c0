package trece.vm.devices.video.overlay;

import java.util.Arrays;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vm.core.memory.Memory;

/** A reusable buffer for the characters of one text, read from memory. */
final class TextCharBuffer {
    /** Longer strings are truncated. This length is already hundreds of screens wide. */
    private static final int MAX_LENGTH = 1 << 16;

    private final int[] cells;
    private byte[] characters = new byte[256];
    private int length;

    TextCharBuffer(Memory memory) {
        cells = memory.cells();
    }

    /** Reads the string at an address. It is empty if the address is 0 or outside memory. */
    void readString(int address) {
        length = 0;
        for (int at = address; at > 0 && at < cells.length && length < MAX_LENGTH; at = address + length / 4) {
            int character = cells[at] >> (Byte.SIZE * length) & 0xFF;
            if (character == 0) {
                return;
            }
            append(character);
        }
    }

    /** Formats the int at an address in decimal. */
    void readInt(int address) {
        length = 0;
        if (address <= 0 || address >= cells.length) {
            return;
        }
        int value = cells[address];
        if (value < 0) {
            append('-');
        }
        if (value == Integer.MIN_VALUE) {
            // DIV writes the sign and then the negated value, which is still negative.
            append('-');
        }
        appendDigits(Math.abs((long) value));
    }

    int width(Font font) {
        return font.width(characters, length);
    }

    void paint(Font font, int x, int y, Bitmap dest, Rect clip) {
        Blitter.write(font, characters, length, x, y, dest, clip);
    }

    private void appendDigits(long value) {
        if (value >= 10) {
            appendDigits(value / 10);
        }
        append('0' + (int) (value % 10));
    }

    private void append(int character) {
        if (length == characters.length) {
            characters = Arrays.copyOf(characters, 2 * length);
        }
        characters[length++] = (byte) character;
    }
}
