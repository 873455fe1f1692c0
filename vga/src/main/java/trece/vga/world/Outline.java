package trece.vga.world;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;

/** The polygon of a sector or a pillar in a world's text. Its corners may go round either way. */
final class Outline {
    /** The {@code sector} or {@code pillar} line. */
    final WorldLine head;

    /** {@link WldFile#NO_SECTOR} for a pillar. */
    final int sector;

    final List<Corner> corners = new ArrayList<>();

    /** For each corner, the line whose options apply to the wall that starts there; null if it is on the head line. */
    final List<@Nullable WorldLine> wallOptions = new ArrayList<>();

    private final Path2D shape = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    private Rectangle2D bounds = new Rectangle2D.Double();
    private long doubleArea;

    Outline(WorldLine head, int sector) {
        this.head = head;
        this.sector = sector;
    }

    void addCorners(WorldLine line) throws FormatException {
        for (Corner corner : line.corners) {
            line.inRange("a coordinate", corner.x(), 0, WldFile.MAP_SIDE);
            line.inRange("a coordinate", corner.y(), 0, WldFile.MAP_SIDE);
            corners.add(corner);
            wallOptions.add(line == head ? null : line);
        }
    }

    /** Ends the list of corners. Two corners alone are opposite ones of a rectangle. */
    void close() throws FormatException {
        if (corners.size() == 2) {
            Corner first = corners.get(0);
            Corner opposite = corners.get(1);
            corners.add(1, new Corner(opposite.x(), first.y()));
            corners.add(new Corner(first.x(), opposite.y()));
            wallOptions.add(1, wallOptions.get(0));
            wallOptions.add(wallOptions.get(2));
        }
        shape.moveTo(corner(0).x(), corner(0).y());
        for (int i = 0; i < corners.size(); i++) {
            shape.lineTo(corner(i + 1).x(), corner(i + 1).y());
            doubleArea += (long) corner(i).x() * corner(i + 1).y()
                    - (long) corner(i + 1).x() * corner(i).y();
        }
        bounds = shape.getBounds2D();
        if (doubleArea == 0) {
            throw head.error("the outline encloses nothing, or crosses itself");
        }
    }

    /** Counts on round the polygon past the last corner. */
    Corner corner(int index) {
        return corners.get(index % corners.size());
    }

    boolean isPillar() {
        return sector == WldFile.NO_SECTOR;
    }

    boolean contains(double x, double y) {
        return bounds.contains(x, y) && shape.contains(x, y);
    }

    boolean isLargerThan(Outline other) {
        return Math.abs(doubleArea) > Math.abs(other.doubleArea);
    }
}
