package trece.vga.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.SectorRecord;
import trece.vga.format.WldFile.WallRecord;

/** Reads the text form of a world, which docs/worlds.md describes. An error names its line. */
public final class WorldTextReader {
    static final int VERSION = 1;
    static final int DEFAULT_CEILING = 128;

    /** Joining outlines takes time that grows with the square of this. */
    private static final int MAX_CORNERS = 8000;

    private static final List<String> SECTOR_OPTIONS = List.of(
            "floor",
            "ceiling",
            "floor_texture",
            "ceiling_texture",
            "walls",
            "upper",
            "lower",
            "light",
            "dimness",
            "anchored");
    private static final List<String> WALL_OPTIONS = Stream.concat(
                    Stream.of("from", "to", "front", "back"), WallOptions.NAMES.stream())
            .toList();

    private final List<Corner> points = new ArrayList<>();
    private final List<SectorRecord> sectors = new ArrayList<>();
    private final List<Outline> outlines = new ArrayList<>();
    private final List<WorldLine> wallLines = new ArrayList<>();
    private final List<WorldLine> flagLines = new ArrayList<>();
    private @Nullable WorldLine defaults;

    /** The outline that a line of corners would continue. */
    private @Nullable Outline current;

    private int cornerCount;
    private int sky;

    private WorldTextReader() {}

    /** Tells {@code warnings} of flags that lie outside the world. */
    public static WldFile read(String text, Consumer<String> warnings) throws FormatException {
        WorldTextReader reader = new WorldTextReader();
        int lineNumber = 0;
        for (String each : text.lines().toList()) {
            WorldLine line = WorldLine.parse(++lineNumber, each);
            if (line != null) {
                reader.read(line);
            }
        }
        return reader.finish(warnings);
    }

    private void read(WorldLine line) throws FormatException {
        Outline previous = current;
        current = null;
        switch (line.keyword) {
            case "format" -> checkVersion(line);
            case "sky" -> sky = setting(line);
            case "default" -> setDefaults(line);
            case "sector" -> addSector(line);
            case "pillar" -> addPillar(line);
            case "" -> continueOutline(line, previous);
            case "point" -> addPoint(line);
            case "wall" -> addWall(line);
            case "flag" -> addFlag(line);
            default ->
                throw line.error("a line cannot start with '" + line.keyword
                        + "'; start with sector, pillar, flag, sky, default, point, wall or a corner");
        }
        if (Math.max(sectors.size(), flagLines.size()) > WldFile.MAX_RECORDS || cornerCount > MAX_CORNERS) {
            throw line.error("a world has at most " + WldFile.MAX_RECORDS + " sectors and flags, and its outlines "
                    + MAX_CORNERS + " corners");
        }
    }

    private static void checkVersion(WorldLine line) throws FormatException {
        if (setting(line) != VERSION) {
            throw line.error("this Trece reads format " + VERSION + ", not " + setting(line) + "; try a newer release");
        }
    }

    /** The value of a line such as {@code sky = 30}, whose equals sign may be left out. */
    private static int setting(WorldLine line) throws FormatException {
        line.allowOnly(List.of(line.keyword));
        if (line.numbers.size() != (line.has(line.keyword) ? 0 : 1) || !line.corners.isEmpty()) {
            throw line.error("write " + line.keyword + " = NUMBER");
        }
        return line.has(line.keyword) ? line.require(line.keyword) : line.numbers.get(0);
    }

    private void setDefaults(WorldLine line) throws FormatException {
        line.allowOnly(SECTOR_OPTIONS);
        if (!line.numbers.isEmpty() || !line.corners.isEmpty()) {
            throw line.error("default takes only options, as in floor=0");
        }
        inheritDefaults(line);
        // Reports a bad value here, and not at the first sector that inherits it.
        toSector(line);
        defaults = line;
    }

    private void inheritDefaults(WorldLine line) throws FormatException {
        if (defaults != null) {
            line.inherit(defaults);
        }
        for (String texture : List.of("walls", "upper", "lower")) {
            line.get(texture, 0);
        }
    }

    private void addSector(WorldLine line) throws FormatException {
        line.allowOnly(SECTOR_OPTIONS);
        checkNumber(line, sectors.size());
        inheritDefaults(line);
        startOutline(line, sectors.size());
        sectors.add(toSector(line));
    }

    private static SectorRecord toSector(WorldLine line) throws FormatException {
        return new SectorRecord(
                line.has("anchored") ? WldFile.ANCHORED : 0,
                line.get("floor", 0, Short.MIN_VALUE, Short.MAX_VALUE),
                line.get("ceiling", DEFAULT_CEILING, Short.MIN_VALUE, Short.MAX_VALUE),
                line.get("floor_texture", 0),
                line.get("ceiling_texture", 0),
                WallOptions.dimness(line, 0));
    }

    private void addPillar(WorldLine line) throws FormatException {
        line.allowOnly(List.of("walls"));
        refuseNumbers(line);
        inheritDefaults(line);
        startOutline(line, WldFile.NO_SECTOR);
    }

    private void startOutline(WorldLine line, int sector) throws FormatException {
        current = new Outline(line, sector);
        outlines.add(current);
        current.addCorners(line);
        cornerCount += line.corners.size();
    }

    private void continueOutline(WorldLine line, @Nullable Outline outline) throws FormatException {
        if (outline == null) {
            throw line.error("corners must follow a sector or a pillar");
        }
        refuseNumbers(line);
        line.allowOnly(WallOptions.NAMES);
        outline.addCorners(line);
        cornerCount += line.corners.size();
        current = outline;
    }

    private void addPoint(WorldLine line) throws FormatException {
        line.allowOnly(List.of());
        checkNumber(line, points.size());
        if (line.corners.size() != 1) {
            throw line.error("write point X,Y");
        }
        points.add(line.corners.get(0));
    }

    private void addWall(WorldLine line) throws FormatException {
        line.allowOnly(WALL_OPTIONS);
        checkNumber(line, wallLines.size());
        if (!line.corners.isEmpty()) {
            throw line.error("a wall names its points by number, as in from=0 to=1");
        }
        wallLines.add(line);
    }

    private void addFlag(WorldLine line) throws FormatException {
        line.allowOnly(List.of());
        if (line.numbers.size() != 1 || line.corners.size() != 1) {
            throw line.error("write flag NUMBER X,Y");
        }
        flagLines.add(line);
    }

    /** A number after the keyword is a check, so that a program's constants cannot silently go out of step. */
    private static void checkNumber(WorldLine line, int actual) throws FormatException {
        if (line.numbers.size() > 1) {
            refuseNumbers(line);
        }
        if (!line.numbers.isEmpty() && line.numbers.get(0) != actual) {
            throw line.error("this is " + line.keyword + " " + actual + ", not " + line.numbers.get(0)
                    + ": they are numbered from 0, in the order of the text");
        }
    }

    private static void refuseNumbers(WorldLine line) throws FormatException {
        if (!line.numbers.isEmpty()) {
            throw line.error("the number " + line.numbers.get(line.numbers.size() - 1)
                    + " stands alone; write a corner as X,Y and an option as NAME=NUMBER");
        }
    }

    private WldFile finish(Consumer<String> warnings) throws FormatException {
        List<WallRecord> walls = new ArrayList<>();
        for (WorldLine line : wallLines) {
            walls.add(toWall(line));
        }
        List<Outline> drawn = new ArrayList<>();
        for (Outline outline : outlines) {
            if (!outline.corners.isEmpty()) {
                outline.close();
                drawn.add(outline);
            } else if (outline.isPillar() || wallLines.isEmpty()) {
                throw outline.head.error("it has no corners; list them as X,Y, on this line or on those below");
            }
        }
        WallBuilder builder = new WallBuilder(drawn, sectors, points, walls);
        builder.build();
        if (walls.isEmpty()) {
            throw new FormatException("it has no sector, so it is not a world");
        }
        if (Math.max(points.size(), walls.size()) > WldFile.MAX_RECORDS) {
            throw new FormatException("it has more than " + WldFile.MAX_RECORDS + " points or walls");
        }
        List<WldFile.Flag> flags = new ArrayList<>();
        for (WorldLine line : flagLines) {
            Corner place = line.corners.get(0);
            flags.add(new WldFile.Flag(line.numbers.get(0), place.x(), place.y()));
            Outline around = builder.outlineAt(place.x(), place.y());
            if (wallLines.isEmpty() && (around == null || around.isPillar())) {
                warnings.accept("line " + line.lineNumber + ": the flag is in no sector, so going to it is error 156");
            }
        }
        return new WldFile(points, sectors, walls, flags, sky);
    }

    private WallRecord toWall(WorldLine line) throws FormatException {
        int start = index(line, "from", "point", points.size());
        int end = index(line, "to", "point", points.size());
        int front = index(line, "front", "sector", sectors.size());
        int back = line.has("back") ? index(line, "back", "sector", sectors.size()) : WldFile.NO_SECTOR;
        int kind = line.has("back") ? WldFile.OPEN : WldFile.SOLID;
        return WallOptions.apply(line, new WallRecord(kind, start, end, front, back, 0, 0, 0, 0, 0, 0));
    }

    private static int index(WorldLine line, String option, String what, int count) throws FormatException {
        int index = line.require(option);
        if (index < 0 || index >= count) {
            throw line.error("there is no " + what + " " + index);
        }
        return index;
    }
}
