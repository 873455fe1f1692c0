package trece.vga.format;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A mode 8 world: the part of a WLD file that DIV's runtime reads. The data of DIV's editor, which comes first in the
 * file, is skipped when reading and left empty when writing. Records name each other by their index in these lists, and a
 * texture or the sky is a graphic's code, or 0 for none.
 */
public record WldFile(
        List<Corner> points, List<SectorRecord> sectors, List<WallRecord> walls, List<Flag> flags, int sky) {
    /** The most records of one kind, since the file counts them in 16 signed bits. */
    public static final int MAX_RECORDS = Short.MAX_VALUE;

    /** The back of a one-sided wall. */
    public static final int NO_SECTOR = -1;

    /** A bit of a wall's kind: it can be seen through. */
    public static final int OPEN = 1;

    /** A bit of a wall's kind: it stops every body. */
    public static final int SOLID = 2;

    /** A bit of a wall's kind: its middle texture is translucent. */
    public static final int GLASS = 8;

    /** A bit of a sector's kind: its textures move with the start of its first wall. */
    public static final int ANCHORED = 2;

    /** Coordinates run from 0 to this. A program's y grows down the map and the world's grows up, from opposite edges. */
    public static final int MAP_SIDE = 30208;

    private static final byte[] SIGNATURE = "wld\u001A\r\n\u0001\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final byte[] RUNTIME_PART_MARK = "DAT\0".getBytes(StandardCharsets.ISO_8859_1);
    private static final int POINT_BYTES = 16;
    private static final int SECTOR_BYTES = 36;
    private static final int WALL_BYTES = 44;
    private static final int FLAG_BYTES = 12;
    private static final int TRAILER_BYTES = 68;
    private static final int SKY_OFFSET = 40;

    /** A point, in a program's axes. */
    public record Corner(int x, int y) {}

    public record SectorRecord(int kind, int floor, int ceiling, int floorTexture, int ceilingTexture, int dimness) {}

    /** Its front sector is on the right, going from start to end as the map is drawn. */
    public record WallRecord(
            int kind,
            int start,
            int end,
            int front,
            int back,
            int upper,
            int middle,
            int lower,
            int dimness,
            int shiftAcross,
            int shiftDown) {}

    /** A numbered place for {@code go_to_flag}, in a program's axes. */
    public record Flag(int number, int x, int y) {}

    public WldFile {
        points = List.copyOf(points);
        sectors = List.copyOf(sectors);
        walls = List.copyOf(walls);
        flags = List.copyOf(flags);
    }

    /** Converts a y from a program's axes to the world's, or back. */
    public static int flipY(int y) {
        return MAP_SIDE - y;
    }

    public static boolean isWld(byte[] file) {
        return file.length >= SIGNATURE.length
                && Arrays.equals(file, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length);
    }

    /** Whether a file is a WLD that DIV's editor could open. */
    public static boolean hasEditorData(byte[] file) {
        return isWld(file) && new ByteReader(file, SIGNATURE.length).i32() != 0;
    }

    /** Refuses a file that ends early, or whose walls name a point or a sector that it lacks. */
    public static WldFile read(byte[] file) throws FormatException {
        if (!isWld(file)) {
            throw GraphicFormat.mismatch(file, "a WLD");
        }
        ByteReader in = new ByteReader(file, SIGNATURE.length);
        long editorBytes = Integer.toUnsignedLong(in.i32());
        in.seek(in.position() + editorBytes + RUNTIME_PART_MARK.length);
        int pointCount = count(in, "points");
        int sectorCount = count(in, "sectors");
        int wallCount = count(in, "walls");
        int flagCount = count(in, "flags");
        int needed = pointCount * POINT_BYTES
                + sectorCount * SECTOR_BYTES
                + wallCount * WALL_BYTES
                + flagCount * FLAG_BYTES
                + TRAILER_BYTES;
        if (in.remaining() < needed) {
            throw new FormatException("it ends after " + file.length + " bytes, and its records need at least "
                    + (in.position() + needed));
        }
        List<Corner> points = new ArrayList<>();
        while (points.size() < pointCount) {
            points.add(readPoint(next(in, POINT_BYTES)));
        }
        List<SectorRecord> sectors = new ArrayList<>();
        while (sectors.size() < sectorCount) {
            sectors.add(readSector(next(in, SECTOR_BYTES)));
        }
        List<WallRecord> walls = new ArrayList<>();
        while (walls.size() < wallCount) {
            WallRecord wall = readWall(next(in, WALL_BYTES));
            checkIndex(walls.size(), "point", wall.start(), pointCount);
            checkIndex(walls.size(), "point", wall.end(), pointCount);
            checkIndex(walls.size(), "sector", wall.front(), sectorCount);
            checkIndex(walls.size(), "sector", Math.max(wall.back(), 0), sectorCount);
            walls.add(wall);
        }
        List<Flag> flags = new ArrayList<>();
        while (flags.size() < flagCount) {
            int x = in.i32();
            int y = in.i32();
            flags.add(new Flag(in.i32(), x, y));
        }
        in.seek(in.position() + SKY_OFFSET);
        return new WldFile(points, sectors, walls, flags, in.i32());
    }

    /** The fields that Trece ignores get the values that DIV's editor gives them: -1 for a link, and otherwise 0. */
    public byte[] write() {
        ByteWriter out = new ByteWriter().bytes(SIGNATURE).i32(0).bytes(RUNTIME_PART_MARK);
        out.i16(points.size()).i16(sectors.size()).i16(walls.size()).i16(flags.size());
        for (Corner point : points) {
            out.i32(0).i32(point.x()).i32(flipY(point.y())).i32(-1);
        }
        for (SectorRecord sector : sectors) {
            out.i32(sector.kind()).i16(sector.floor()).i16(sector.ceiling()).i32(-1);
            out.i32(sector.floorTexture()).i32(sector.ceilingTexture()).bytes(new byte[10]);
            out.i16(sector.dimness()).i32(0);
        }
        for (WallRecord wall : walls) {
            out.i32(wall.kind()).i16(wall.start()).i16(wall.end());
            out.i16(wall.front()).i16(wall.back());
            out.i32(wall.upper()).i32(wall.middle()).i32(wall.lower()).bytes(new byte[10]);
            out.i16(wall.dimness()).i16(wall.shiftAcross()).i16(wall.shiftDown());
            out.i32(0);
        }
        for (Flag flag : flags) {
            out.i32(flag.x()).i32(flag.y()).i32(flag.number());
        }
        out.bytes(new byte[SKY_OFFSET]).i32(sky).bytes(new byte[TRAILER_BYTES - SKY_OFFSET - Integer.BYTES]);
        return out.toByteArray();
    }

    private static int count(ByteReader in, String what) throws FormatException {
        int count = in.i16();
        if (count < 0) {
            throw new FormatException("it declares " + count + " " + what);
        }
        return count;
    }

    /** A reader of the next record alone. */
    private static ByteReader next(ByteReader in, int bytes) {
        return new ByteReader(in.bytes(bytes));
    }

    private static Corner readPoint(ByteReader in) {
        in.seek(4);
        return new Corner(in.i32(), flipY(in.i32()));
    }

    private static SectorRecord readSector(ByteReader in) {
        int kind = in.i32();
        int floor = in.i16();
        int ceiling = in.i16();
        in.seek(12);
        int floorTexture = in.i32();
        int ceilingTexture = in.i32();
        in.seek(30);
        return new SectorRecord(kind, floor, ceiling, floorTexture, ceilingTexture, in.i16());
    }

    private static WallRecord readWall(ByteReader in) {
        int kind = in.i32();
        int start = in.i16();
        int end = in.i16();
        int front = in.i16();
        int back = Math.max(in.i16(), NO_SECTOR);
        int upper = in.i32();
        int middle = in.i32();
        int lower = in.i32();
        in.seek(34);
        return new WallRecord(kind, start, end, front, back, upper, middle, lower, in.i16(), in.i16(), in.i16());
    }

    private static void checkIndex(int wall, String what, int index, int count) throws FormatException {
        if (index < 0 || index >= count) {
            throw new FormatException(
                    "wall " + wall + " names " + what + " " + index + ", and it has " + count + " " + what + "s");
        }
    }
}
