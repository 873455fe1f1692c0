package trece.app.storage.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import trece.vga.ArgbImage;
import trece.vga.Palette;
import trece.vga.SystemAssets;

/**
 * Computes a palette for true-colour pictures, after Heckbert: the box of colours with the greatest error is cut in two
 * until there are 255. Pictures with no more colours than that keep them all. Entry 0 stays black, for transparency.
 */
public final class MedianCut {
    private static final int CHANNELS = 3;
    private static final int BITS = 6;
    private static final int IMPORTANT_PIXELS = 320 * 200;

    /** The number of pixels of each VGA colour. */
    private final long[] counts = new long[1 << (CHANNELS * BITS)];

    /** {@code error} is the sum over its pixels of the squared distance from the mean, along the widest channel. */
    private record Box(List<Integer> colours, int widest, double error) {}

    public void add(ArgbImage picture) {
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int argb = picture.argb(x, y);
                if (argb >>> 24 >= ArgbImage.HALF_ALPHA) {
                    counts[colourOf(argb)]++;
                }
            }
        }
    }

    /** Adds a colour, such as a font's, with the weight of a whole screen of pixels. */
    void addImportant(int argb) {
        counts[colourOf(argb)] += IMPORTANT_PIXELS;
    }

    /** The colours follow one another from dark to light. */
    public Palette palette() {
        return paletteOf(boxes());
    }

    private Palette paletteOf(List<Box> boxes) {
        List<int[]> means = new ArrayList<>();
        for (Box box : boxes) {
            int[] mean = new int[CHANNELS];
            for (int channel = 0; channel < CHANNELS; channel++) {
                mean[channel] = (int) Math.round(mean(box.colours(), channel));
            }
            means.add(mean);
        }
        means.sort(Comparator.comparingInt(rgb -> 3 * rgb[0] + 6 * rgb[1] + rgb[2]));
        Palette palette = new Palette();
        for (int i = 0; i < means.size(); i++) {
            palette.set(i + 1, means.get(i)[0], means.get(i)[1], means.get(i)[2]);
        }
        return palette;
    }

    /**
     * As {@link #palette}, but the entries that the pictures leave unused get the system colours that are farthest from
     * theirs, so that {@code find_color}, translucency and the system font have colours to choose from.
     */
    Palette fullPalette() {
        List<Box> boxes = boxes();
        Palette palette = paletteOf(boxes);
        Palette system = SystemAssets.palette();
        int[] distances = new int[Palette.COLOURS];
        Arrays.fill(distances, Integer.MAX_VALUE);
        int farthest = 0;
        for (int entry = 1; entry < Palette.COLOURS; entry++) {
            if (entry > boxes.size()) {
                palette.set(entry, system.red(farthest), system.green(farthest), system.blue(farthest));
            }
            int added = Palette.argb(palette.channels(), entry);
            Arrays.setAll(distances, index -> Math.min(distances[index], system.distance(index, added)));
            for (int index = 0; index < Palette.COLOURS; index++) {
                farthest = distances[index] > distances[farthest] ? index : farthest;
            }
        }
        return palette;
    }

    private static int colourOf(int argb) {
        return (argb >> 6 & 0x3F000) | (argb >> 4 & 0xFC0) | (argb >> 2 & 0x3F);
    }

    private List<Box> boxes() {
        List<Integer> used = new ArrayList<>();
        for (int colour = 0; colour < counts.length; colour++) {
            if (counts[colour] > 0) {
                used.add(colour);
            }
        }
        if (used.isEmpty()) {
            return List.of();
        }
        PriorityQueue<Box> boxes = new PriorityQueue<>(Comparator.comparingDouble(Box::error)
                .reversed()
                .thenComparing(box -> box.colours().get(0)));
        boxes.add(box(used));
        while (boxes.size() < Math.min(Palette.COLOURS - 1, used.size())) {
            boxes.addAll(halves(boxes.remove()));
        }
        return boxes.stream()
                .sorted(Comparator.comparing(box -> box.colours().get(0)))
                .toList();
    }

    /** Cuts at the mean, which leaves colours on both sides and keeps a rare, distant colour apart. */
    private List<Box> halves(Box box) {
        double mean = mean(box.colours(), box.widest());
        List<Integer> below = new ArrayList<>();
        List<Integer> above = new ArrayList<>();
        for (int colour : box.colours()) {
            (level(colour, box.widest()) <= mean ? below : above).add(colour);
        }
        return List.of(box(below), box(above));
    }

    private Box box(List<Integer> colours) {
        Box widest = new Box(colours, 0, 0);
        for (int channel = 0; channel < CHANNELS; channel++) {
            double mean = mean(colours, channel);
            double error = 0;
            for (int colour : colours) {
                double distance = level(colour, channel) - mean;
                error += counts[colour] * distance * distance;
            }
            widest = error > widest.error() ? new Box(colours, channel, error) : widest;
        }
        return widest;
    }

    private double mean(List<Integer> colours, int channel) {
        long sum = 0;
        long pixels = 0;
        for (int colour : colours) {
            sum += counts[colour] * level(colour, channel);
            pixels += counts[colour];
        }
        return (double) sum / pixels;
    }

    private static int level(int colour, int channel) {
        return colour >> (BITS * (CHANNELS - 1 - channel)) & Palette.MAX_CHANNEL;
    }
}
