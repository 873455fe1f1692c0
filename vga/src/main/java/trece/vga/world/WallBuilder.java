package trece.vga.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.SectorRecord;
import trece.vga.format.WldFile.WallRecord;

/**
 * Turns outlines into points and walls.
 *
 * <p>Each edge is split at every corner that lies on it, so that neighbours share whole segments. Each side of a segment
 * belongs to the smallest outline that covers it, which lets one outline be cut out of another. A segment with a sector on
 * one side becomes a one-sided wall, and one with different sectors on its two sides becomes an opening.
 */
final class WallBuilder {
    /** How far beside a segment its sides are probed. No other segment can be as near to its middle. */
    private static final double PROBE_DISTANCE = 1e-7;

    private static final int MAX_EDGE_PARTS = 2 * WldFile.MAX_RECORDS;

    private final List<Outline> outlines;
    private final List<SectorRecord> sectors;
    private final List<Corner> points;
    private final List<WallRecord> walls;
    private final Map<Corner, Integer> pointNumbers = new HashMap<>();

    /** By their two ends, in the order of the text. */
    private final Map<Set<Corner>, Segment> segments = new LinkedHashMap<>();

    private final Set<Outline> visible = new HashSet<>();
    private int edgeParts;

    /** A piece of the edges of one or more outlines, with the options that their corners give it. */
    private record Segment(Corner start, Corner end, List<Outline> owners, List<WorldLine> options) {}

    /** It adds to the lists of points and walls. */
    WallBuilder(List<Outline> outlines, List<SectorRecord> sectors, List<Corner> points, List<WallRecord> walls) {
        this.outlines = outlines;
        this.sectors = sectors;
        this.points = points;
        this.walls = walls;
    }

    void build() throws FormatException {
        Set<Corner> corners = new HashSet<>();
        outlines.forEach(outline -> corners.addAll(outline.corners));
        List<Corner> allCorners = List.copyOf(corners);
        for (Outline outline : outlines) {
            for (int edge = 0; edge < outline.corners.size(); edge++) {
                split(outline, edge, allCorners);
            }
        }
        refuseCrossings();
        for (Segment segment : segments.values()) {
            addWall(segment);
        }
        for (Outline outline : outlines) {
            if (!visible.contains(outline)) {
                throw outline.head.error(
                        outline.isPillar() ? "the pillar touches no sector" : "other outlines cover this whole sector");
            }
        }
    }

    /** The smallest outline that covers a place, and the later of two equal ones; or null. */
    @Nullable
    Outline outlineAt(double x, double y) {
        Outline smallest = null;
        for (Outline outline : outlines) {
            if (outline.contains(x, y) && (smallest == null || !outline.isLargerThan(smallest))) {
                smallest = outline;
            }
        }
        return smallest;
    }

    private void split(Outline outline, int edge, List<Corner> allCorners) throws FormatException {
        Corner from = outline.corner(edge);
        Corner to = outline.corner(edge + 1);
        List<Corner> stops = allCorners.stream()
                .filter(corner -> isBetween(corner, from, to))
                .sorted(Comparator.comparingInt(
                        corner -> Math.abs(corner.x() - from.x()) + Math.abs(corner.y() - from.y())))
                .toList();
        edgeParts += stops.size() - 1;
        if (edgeParts > MAX_EDGE_PARTS) {
            throw outline.head.error("the outlines make more walls than a WLD holds");
        }
        for (int i = 1; i < stops.size(); i++) {
            Segment fresh = new Segment(stops.get(i - 1), stops.get(i), new ArrayList<>(), new ArrayList<>());
            Segment segment = segments.computeIfAbsent(Set.of(fresh.start, fresh.end), ends -> fresh);
            segment.owners.add(outline);
            WorldLine options = outline.wallOptions.get(edge);
            if (options != null) {
                segment.options.add(options);
            }
        }
    }

    private void refuseCrossings() throws FormatException {
        List<Segment> all = List.copyOf(segments.values());
        for (int i = 0; i < all.size(); i++) {
            Segment one = all.get(i);
            for (Segment earlier : all.subList(0, i)) {
                if (straddles(one, earlier) && straddles(earlier, one)) {
                    throw one.owners
                            .get(0)
                            .head
                            .error("the wall " + describe(one) + " crosses the wall " + describe(earlier) + " of line "
                                    + earlier.owners.get(0).head.lineNumber
                                    + "; outlines may share edges or lie inside each other, but not cross");
                }
            }
        }
    }

    private void addWall(Segment segment) throws FormatException {
        Outline right = outlineBeside(segment, PROBE_DISTANCE);
        Outline left = outlineBeside(segment, -PROBE_DISTANCE);
        Outline front = right == null || right.isPillar() ? left : right;
        Outline behind = front == right ? left : right;
        if (front == null || front.isPillar() || front == behind) {
            return;
        }
        visible.add(front);
        if (behind != null) {
            visible.add(behind);
        }
        int start = pointNumber(front == right ? segment.start : segment.end);
        int end = pointNumber(front == right ? segment.end : segment.start);
        WallRecord wall = behind == null || behind.isPillar()
                ? oneSided(start, end, front, behind == null ? largest(segment.owners) : behind)
                : opening(start, end, front, behind);
        for (WorldLine options : segment.options) {
            wall = WallOptions.apply(options, wall);
        }
        walls.add(wall);
    }

    /** A platform that stands against a wall leaves that wall's texture to the room, which is the larger outline. */
    private WallRecord oneSided(int start, int end, Outline front, Outline textured) throws FormatException {
        int texture = textured.head.get("walls", 0);
        int dimness = sectors.get(front.sector).dimness();
        return new WallRecord(WldFile.SOLID, start, end, front.sector, WldFile.NO_SECTOR, 0, texture, 0, dimness, 0, 0);
    }

    /** The smaller sector is the step, door or window, and gives the textures. They are lit by the larger. */
    private WallRecord opening(int start, int end, Outline front, Outline back) throws FormatException {
        Outline larger = back.isLargerThan(front) ? back : front;
        WorldLine smaller = (larger == front ? back : front).head;
        boolean underSky = sectors.get(front.sector).ceilingTexture() == 0
                && sectors.get(back.sector).ceilingTexture() == 0;
        int texture = smaller.get("walls", 0);
        int upper = smaller.get("upper", underSky ? 0 : texture);
        int lower = smaller.get("lower", texture);
        int dimness = sectors.get(larger.sector).dimness();
        return new WallRecord(WldFile.OPEN, start, end, front.sector, back.sector, upper, 0, lower, dimness, 0, 0);
    }

    /** A positive distance is to the right, as the map is drawn. */
    private @Nullable Outline outlineBeside(Segment segment, double distance) {
        double dx = segment.end.x() - segment.start.x();
        double dy = segment.end.y() - segment.start.y();
        double scale = distance / Math.hypot(dx, dy);
        return outlineAt(segment.start.x() + dx / 2 - dy * scale, segment.start.y() + dy / 2 + dx * scale);
    }

    private int pointNumber(Corner corner) {
        return pointNumbers.computeIfAbsent(corner, unnumbered -> {
            points.add(corner);
            return points.size() - 1;
        });
    }

    private static Outline largest(List<Outline> owners) {
        return owners.stream()
                .reduce((best, next) -> next.isLargerThan(best) ? next : best)
                .orElseThrow();
    }

    private static boolean isBetween(Corner corner, Corner from, Corner to) {
        return side(from, to, corner) == 0
                && (long) (corner.x() - from.x()) * (corner.x() - to.x()) <= 0
                && (long) (corner.y() - from.y()) * (corner.y() - to.y()) <= 0;
    }

    /** Whether the ends of {@code one} lie strictly on opposite sides of the line through {@code other}. */
    private static boolean straddles(Segment one, Segment other) {
        return side(other.start, other.end, one.start) * side(other.start, other.end, one.end) < 0;
    }

    private static int side(Corner from, Corner to, Corner corner) {
        return Long.signum((long) (to.x() - from.x()) * (corner.y() - from.y())
                - (long) (to.y() - from.y()) * (corner.x() - from.x()));
    }

    private static String describe(Segment segment) {
        return "from " + WorldTextWriter.format(segment.start) + " to " + WorldTextWriter.format(segment.end);
    }
}
