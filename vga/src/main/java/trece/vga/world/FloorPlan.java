package trece.vga.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Font;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.WallRecord;
import trece.vga.raster.Pen;
import trece.vga.raster.Rect;

/**
 * A picture of a world from above. Higher floors are lighter, walls that stop every body are white, and openings are blue.
 * Sectors and flags carry their numbers, and so do walls, where there is room.
 */
public final class FloorPlan {
    private static final int MARGIN = 14;
    private static final int FLOOR_SHADES = 12;

    /** A wall that is shorter than this many pixels gets no number. */
    private static final int MIN_NUMBERED_WALL = 56;

    /** Keeps the pixel coordinates of distant points from overflowing in the pen. */
    private static final int FAR_OFF_PIXELS = 1 << 24;

    private static final int OUTSIDE = 0;
    private static final int SOLID = 1;
    private static final int OPENING = 2;
    private static final int FLAG = 3;
    private static final int WALL_NUMBER = 4;
    private static final int LOWEST_FLOOR = 5;

    private final WldFile world;
    private final Extent extent;
    private final Bitmap picture;

    /** For each pixel, its sector or {@link WldFile#NO_SECTOR}. */
    private final int[] sectors;

    private final Rect clip = new Rect();
    private final Pen pen = new Pen(new BlendTable());
    private final Font font = SystemAssets.font();

    /** The part of a world that a plan shows: the place at its centre, and its scale. */
    public record Extent(double centreX, double centreY, double pixelsPerUnit) {
        /** The one that fits the whole world into a picture of this size. */
        public static Extent fitting(WldFile world, int width, int height) {
            IntSummaryStatistics xs =
                    world.points().stream().mapToInt(Corner::x).summaryStatistics();
            IntSummaryStatistics ys =
                    world.points().stream().mapToInt(Corner::y).summaryStatistics();
            double across = Math.max(1, width - 2 * MARGIN) / Math.max(1, (double) xs.getMax() - xs.getMin());
            double down = Math.max(1, height - 2 * MARGIN) / Math.max(1, (double) ys.getMax() - ys.getMin());
            return new Extent(
                    (xs.getMin() + (double) xs.getMax()) / 2,
                    (ys.getMin() + (double) ys.getMax()) / 2,
                    Math.min(across, down));
        }
    }

    private record Crossing(double x, int sectorOnLeft) {}

    public FloorPlan(WldFile world, int width, int height, Extent extent) {
        this.world = world;
        this.extent = extent;
        picture = new Bitmap(width, height);
        clip.setToBounds(picture);
        sectors = new int[width * height];
        Arrays.fill(sectors, WldFile.NO_SECTOR);
        findSectors();
        paintFloors();
        world.walls().forEach(this::paintWall);
        numberWalls();
        numberSectors();
        world.flags().forEach(this::paintFlag);
    }

    public static Palette palette() {
        Palette palette = new Palette();
        palette.set(OUTSIDE, 4, 4, 6);
        palette.set(SOLID, 60, 60, 62);
        palette.set(OPENING, 20, 44, 60);
        palette.set(FLAG, 63, 52, 16);
        palette.set(WALL_NUMBER, 38, 42, 48);
        for (int shade = 0; shade < FLOOR_SHADES; shade++) {
            palette.set(LOWEST_FLOOR + shade, 8 + shade, 10 + shade * 5 / 4, 16 + shade * 5 / 4);
        }
        return palette;
    }

    public Bitmap picture() {
        return picture;
    }

    /** The sector at a pixel, or {@link WldFile#NO_SECTOR}. */
    public int sectorAt(int x, int y) {
        return picture.contains(x, y) ? sectors[y * picture.width() + x] : WldFile.NO_SECTOR;
    }

    public double pixelX(double worldX) {
        return (worldX - extent.centreX) * extent.pixelsPerUnit + picture.width() / 2.0;
    }

    public double pixelY(double worldY) {
        return (worldY - extent.centreY) * extent.pixelsPerUnit + picture.height() / 2.0;
    }

    public double worldX(double pixelX) {
        return (pixelX - picture.width() / 2.0) / extent.pixelsPerUnit + extent.centreX;
    }

    public double worldY(double pixelY) {
        return (pixelY - picture.height() / 2.0) / extent.pixelsPerUnit + extent.centreY;
    }

    /** As in the engine, the nearest wall to the right of a place decides its sector. */
    private void findSectors() {
        for (int row = 0; row < picture.height(); row++) {
            int column = 0;
            for (Crossing crossing : crossingsAt(worldY(row + 0.5))) {
                for (; column < picture.width() && column + 0.5 < crossing.x; column++) {
                    sectors[row * picture.width() + column] = crossing.sectorOnLeft;
                }
            }
        }
    }

    private List<Crossing> crossingsAt(double y) {
        List<Crossing> crossings = new ArrayList<>();
        for (WallRecord wall : world.walls()) {
            Corner start = world.points().get(wall.start());
            Corner end = world.points().get(wall.end());
            if ((start.y() > y) != (end.y() > y)) {
                double x =
                        start.x() + ((double) end.x() - start.x()) * (y - start.y()) / ((double) end.y() - start.y());
                crossings.add(new Crossing(pixelX(x), start.y() > y ? wall.back() : wall.front()));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::x));
        return crossings;
    }

    /** Shades go by the rank of a floor's height, so that one deep pit does not flatten the rest. */
    private void paintFloors() {
        int[] heights = world.sectors().stream()
                .mapToInt(WldFile.SectorRecord::floor)
                .distinct()
                .sorted()
                .toArray();
        int[] colours = world.sectors().stream()
                .mapToInt(sector ->
                        LOWEST_FLOOR + Arrays.binarySearch(heights, sector.floor()) * FLOOR_SHADES / heights.length)
                .toArray();
        for (int i = 0; i < sectors.length; i++) {
            picture.pixels()[i] = (byte) (sectors[i] == WldFile.NO_SECTOR ? OUTSIDE : colours[sectors[i]]);
        }
    }

    private void paintWall(WallRecord wall) {
        Corner start = world.points().get(wall.start());
        Corner end = world.points().get(wall.end());
        boolean solid = wall.back() == WldFile.NO_SECTOR || (wall.kind() & WldFile.SOLID) != 0;
        pen.configure(picture, clip, solid ? SOLID : OPENING, Pen.OPAQUE);
        pen.line(round(pixelX(start.x())), round(pixelY(start.y())), round(pixelX(end.x())), round(pixelY(end.y())));
    }

    /** A wall's number stands on its front. */
    private void numberWalls() {
        for (int number = 0; number < world.walls().size(); number++) {
            Corner start = world.points().get(world.walls().get(number).start());
            Corner end = world.points().get(world.walls().get(number).end());
            double dx = pixelX(end.x()) - pixelX(start.x());
            double dy = pixelY(end.y()) - pixelY(start.y());
            double length = Math.hypot(dx, dy);
            if (length >= MIN_NUMBERED_WALL) {
                String label = "w" + number;
                double x = pixelX(start.x()) + dx / 3 - dy / length * (widthOf(label) / 2.0 + 3);
                double y = pixelY(start.y()) + dy / 3 + dx / length * SystemAssets.GLYPH_HEIGHT;
                write(label, round(x), round(y), WALL_NUMBER);
            }
        }
    }

    /** A sector's number stands where the sector is deepest, if it fits there. */
    private void numberSectors() {
        int[] depths = depths();
        int[] deepest = new int[world.sectors().size()];
        Arrays.fill(deepest, -1);
        for (int i = 0; i < sectors.length; i++) {
            int sector = sectors[i];
            if (sector != WldFile.NO_SECTOR && (deepest[sector] < 0 || depths[i] > depths[deepest[sector]])) {
                deepest[sector] = i;
            }
        }
        for (int sector = 0; sector < deepest.length; sector++) {
            int at = deepest[sector];
            String label = Integer.toString(sector);
            if (at >= 0 && depths[at] >= widthOf(label) / 2) {
                write(label, at % picture.width(), at / picture.width(), SOLID);
            }
        }
    }

    /** For each pixel, the city-block distance to the nearest line, label or edge of the picture, in two passes. */
    private int[] depths() {
        int width = picture.width();
        int[] depths = new int[sectors.length];
        for (int i = width; i < depths.length - width; i++) {
            boolean isFloor = picture.pixels()[i] >= LOWEST_FLOOR && i % width > 0 && i % width < width - 1;
            depths[i] = isFloor ? 1 + Math.min(depths[i - 1], depths[i - width]) : 0;
        }
        for (int i = depths.length - width - 1; i >= width; i--) {
            depths[i] = Math.min(depths[i], 1 + Math.min(depths[i + 1], depths[i + width]));
        }
        return depths;
    }

    private void paintFlag(WldFile.Flag flag) {
        int x = round(pixelX(flag.x()));
        int y = round(pixelY(flag.y()));
        pen.configure(picture, clip, FLAG, Pen.OPAQUE);
        pen.filledRectangle(x - 1, y - 1, x + 1, y + 1);
        write(Integer.toString(flag.number()), x, y - SystemAssets.GLYPH_HEIGHT + 1, FLAG);
    }

    /** Writes a label that is centred on a pixel. */
    private void write(String label, int centreX, int centreY, int colour) {
        int left = centreX - widthOf(label) / 2;
        int top = centreY - SystemAssets.GLYPH_HEIGHT / 2;
        for (int i = 0; i < label.length(); i++, left += SystemAssets.GLYPH_WIDTH) {
            Bitmap glyph = font.glyph(label.charAt(i)).bitmap();
            for (int y = 0; y < glyph.height(); y++) {
                for (int x = 0; x < glyph.width(); x++) {
                    if (glyph.get(x, y) != 0) {
                        picture.set(left + x, top + y, colour);
                    }
                }
            }
        }
    }

    private static int widthOf(String label) {
        return label.length() * SystemAssets.GLYPH_WIDTH;
    }

    private static int round(double pixel) {
        return (int) Math.max(-FAR_OFF_PIXELS, Math.min(Math.floor(pixel), FAR_OFF_PIXELS));
    }
}
