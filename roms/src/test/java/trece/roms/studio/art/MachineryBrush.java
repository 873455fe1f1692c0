package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** A wall of plates, vents, pipes and lamps, made by splitting a rectangle again and again. */
record MachineryBrush(ArtCanvas canvas, Tint metal, Ramp lamps, Noise noise, int largest) {
    /** Fills some {@code rows} with plates up to a given {@code size}. */
    static void paint(ArtCanvas canvas, Line line, Colours colours) {
        double[] rows = line.numbers("rows", 0, canvas.height);
        Ramp lamps = colours.ramp(line, line.option("lights").orElse("teal"));
        new MachineryBrush(
                        canvas, Tint.of(line, colours), lamps, new Noise(line.whole("seed", 0)), line.whole("size", 32))
                .split(0, (int) rows[0], canvas.width, (int) (rows[1] - rows[0]));
    }

    private void split(int x, int y, int width, int height) {
        double share = 0.3 + 0.4 * noise.at(x + width, y + height);
        if (Math.max(width, height) <= largest) {
            plate(x, y, width, height);
        } else if (width > height) {
            int left = (int) (width * share);
            split(x, y, left, height);
            split(x + left, y, width - left, height);
        } else {
            int upper = (int) (height * share);
            split(x, y, width, upper);
            split(x, y + upper, width, height - upper);
        }
    }

    private void plate(int x, int y, int width, int height) {
        double face = 0.25 + 0.4 * noise.at(x, y);
        canvas.fill(x, y, width, height, metal.shade(0));
        canvas.fill(x, y, width - 1, height - 1, metal.shade(face + 0.3));
        canvas.fill(x + 1, y + 1, width - 2, height - 2, metal.shade(face));
        switch ((int) (noise.at(y, x) * 7)) {
            case 0, 1 -> {
                for (int slat = y + 3; slat < y + height - 3; slat += 2) {
                    canvas.fill(x + 3, slat, width - 6, 1, metal.shade(0));
                }
            }
            case 2 -> {
                for (int row = 1; row < height - 1; row++) {
                    canvas.fill(x + 1, y + row, width - 2, 1, metal.shade(0.9 - Math.abs(row % 6 - 2) * 0.3));
                }
            }
            case 3 -> {
                canvas.fill(x + 2, y + height / 2 - 2, width - 4, 4, metal.shade(0));
                for (int lamp = x + 3; lamp < x + width - 4; lamp += 3) {
                    canvas.fill(lamp, y + height / 2 - 1, 2, 2, lamps.shade(0.15 + 0.45 * noise.at(lamp, y)));
                }
            }
            default -> {
                for (int corner = 0; corner < 4; corner++) {
                    canvas.set(x + 2 + corner % 2 * (width - 6), y + 2 + corner / 2 * (height - 6), metal.shade(1));
                }
            }
        }
    }
}
