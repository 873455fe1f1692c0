package trece.vm.devices.video.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;
import static trece.vga.mode8.FixedPoint.whole;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import trece.vga.format.WldFile;
import trece.vga.mode8.FixedPoint;
import trece.vga.mode8.Mode8Image;
import trece.vga.mode8.Sector;
import trece.vga.mode8.Vertex;
import trece.vga.mode8.Wall;

/** The vertices, sectors, walls and flags of a loaded WLD, as the program has changed them since. */
final class World {
    /** A wall this far to the right of a place, or farther, is not found by {@link #locate}. */
    private static final int SEARCH_RANGE = fixed(32512);

    final Vertex[] vertices;
    final Sector[] sectors;
    final Wall[] walls;
    private final List<WldFile.Flag> flags;

    /** Asks for the textures in DIV's order, which decides the late error that is raised. */
    World(WldFile file, IntFunction<@Nullable Mode8Image> textures) {
        vertices = new Vertex[file.points().size()];
        for (int i = 0; i < vertices.length; i++) {
            WldFile.Corner point = file.points().get(i);
            vertices[i] = new Vertex(i, fixed(point.x()), fixed(WldFile.flipY(point.y())));
        }
        sectors = new Sector[file.sectors().size()];
        for (int i = 0; i < sectors.length; i++) {
            sectors[i] = newSector(i, file.sectors().get(i), textures);
        }
        walls = new Wall[file.walls().size()];
        for (int i = 0; i < walls.length; i++) {
            walls[i] = newWall(i, file, textures);
        }
        flags = file.flags();
    }

    /** The sector that holds a place, or null if it is outside. The nearest wall to its right decides. */
    @Nullable
    Sector locate(int x, int y) {
        Sector found = null;
        int nearest = SEARCH_RANGE;
        for (Wall wall : walls) {
            int y1 = wall.start.y - y;
            int y2 = wall.end.y - y;
            if ((y1 < 0) == (y2 < 0)) {
                continue;
            }
            int x1 = wall.start.x - x;
            int x2 = wall.end.x - x;
            int distance = x1 < 0 && x2 < 0 ? 0 : x1 + mul(x2 - x1, div(-y1, y2 - y1));
            if (distance > 0 && distance < nearest) {
                nearest = distance;
                found = y1 < 0 ? wall.back : wall.front;
            }
        }
        return found;
    }

    /** The first flag with this number, or null. */
    WldFile.@Nullable Flag flag(int number) {
        for (int i = 0; i < flags.size(); i++) {
            if (flags.get(i).number() == number) {
                return flags.get(i);
            }
        }
        return null;
    }

    int flagCount() {
        return flags.size();
    }

    /** The world as it is now. All that is lost is the lengths of walls whose vertices have moved. */
    WldFile toFile(int sky) {
        return new WldFile(
                Arrays.stream(vertices).map(World::toRecord).toList(),
                Arrays.stream(sectors).map(World::toRecord).toList(),
                Arrays.stream(walls).map(World::toRecord).toList(),
                flags,
                sky);
    }

    /** The code of an image's graphic, or 0 for no image. */
    static int codeOf(@Nullable Mode8Image image) {
        return image == null ? 0 : image.code();
    }

    private static Sector newSector(
            int number, WldFile.SectorRecord record, IntFunction<@Nullable Mode8Image> textures) {
        Sector sector = new Sector(number, (record.kind() & WldFile.ANCHORED) != 0);
        sector.floor = fixed(record.floor());
        sector.ceiling = fixed(record.ceiling());
        sector.floorTexture = textures.apply(record.floorTexture());
        sector.ceilingTexture = textures.apply(record.ceilingTexture());
        sector.dimness = record.dimness();
        return sector;
    }

    private Wall newWall(int number, WldFile file, IntFunction<@Nullable Mode8Image> textures) {
        WldFile.WallRecord record = file.walls().get(number);
        Sector back = record.back() == WldFile.NO_SECTOR ? null : sectors[record.back()];
        Wall wall = new Wall(
                number, vertices[record.start()], vertices[record.end()], sectors[record.front()], back, record.kind());
        WldFile.Corner start = file.points().get(record.start());
        WldFile.Corner end = file.points().get(record.end());
        wall.length = FixedPoint.length(end.x() - start.x(), end.y() - start.y());
        wall.upper = textures.apply(record.upper());
        wall.middle = textures.apply(record.middle());
        wall.lower = textures.apply(record.lower());
        wall.dimness = record.dimness();
        wall.shiftAcross = record.shiftAcross();
        wall.shiftDown = record.shiftDown();
        return wall;
    }

    private static WldFile.Corner toRecord(Vertex vertex) {
        return new WldFile.Corner(whole(vertex.x), WldFile.flipY(whole(vertex.y)));
    }

    private static WldFile.SectorRecord toRecord(Sector sector) {
        return new WldFile.SectorRecord(
                sector.anchored ? WldFile.ANCHORED : 0,
                whole(sector.floor),
                whole(sector.ceiling),
                codeOf(sector.floorTexture),
                codeOf(sector.ceilingTexture),
                sector.dimness);
    }

    private static WldFile.WallRecord toRecord(Wall wall) {
        return new WldFile.WallRecord(
                wall.kind,
                wall.start.number,
                wall.end.number,
                wall.front.number,
                wall.back == null ? WldFile.NO_SECTOR : wall.back.number,
                codeOf(wall.upper),
                codeOf(wall.middle),
                codeOf(wall.lower),
                wall.dimness,
                wall.shiftAcross,
                wall.shiftDown);
    }
}
