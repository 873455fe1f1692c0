package trece.vga.mode8;

/** A run of pixels down one column of the window, and the column of texels that is stretched over it. */
final class TexturedColumn {
    /** As a mask, lets the position run on into the next columns of the image. */
    static final int NO_WRAP = 0xFFFF;

    private byte[] texels = new byte[0];
    private int offset;
    private int mask;
    private byte[] shadeRow = new byte[0];

    private int firstPixel;
    private int count;
    private int firstPosition;
    private int step;

    /** The texel at a fixed-point position is {@code texels[offset + (position >> 16 & mask)]}. */
    void setTexels(byte[] texels, int offset, int mask, byte[] shadeRow) {
        this.texels = texels;
        this.offset = offset;
        this.mask = mask;
        this.shadeRow = shadeRow;
    }

    /** Takes the position at row {@code from} and its growth per row. Rows outside the window are left out. */
    void setRows(Mode8View view, int column, int from, int to, int position, int step) {
        int top = Math.max(from, 0);
        firstPixel = view.indexOf(column, top);
        count = Math.min(to, view.height) - top;
        firstPosition = position + (top - from) * step;
        this.step = step;
    }

    /** Paints every texel, even 0. The mask must keep them within the array. */
    void paintOpaque(byte[] pixels, int stride, boolean unshaded) {
        if (unshaded) {
            for (int left = count, at = firstPixel, position = firstPosition; left > 0; left--) {
                pixels[at] = texels[offset + (position >> 16 & mask)];
                at += stride;
                position += step;
            }
        } else {
            for (int left = count, at = firstPixel, position = firstPosition; left > 0; left--) {
                pixels[at] = shadeRow[texels[offset + (position >> 16 & mask)] & 0xFF];
                at += stride;
                position += step;
            }
        }
    }

    /** Paints the texels other than 0. */
    void paintMasked(byte[] pixels, int stride) {
        for (int left = count, at = firstPixel, position = firstPosition; left > 0; left--) {
            int texel = texelAt(position);
            if (texel != 0) {
                pixels[at] = shadeRow[texel];
            }
            at += stride;
            position += step;
        }
    }

    /** Blends the texels other than 0 with the screen. With {@code drifts}, each adds 1/256 of itself to the position. */
    void paintBlended(byte[] pixels, int stride, byte[] blend, boolean drifts) {
        int sum = 0;
        for (int left = count, at = firstPixel, position = firstPosition; left > 0; left--) {
            int texel = texelAt(drifts ? position + (sum >> 8) : position);
            if (texel != 0) {
                pixels[at] = blend[texel << 8 | (pixels[at] & 0xFF)];
            }
            sum += texel;
            at += stride;
            position += step;
        }
    }

    private int texelAt(int position) {
        int index = offset + (position >> 16 & mask);
        return index >= 0 && index < texels.length ? texels[index] & 0xFF : 0;
    }
}
