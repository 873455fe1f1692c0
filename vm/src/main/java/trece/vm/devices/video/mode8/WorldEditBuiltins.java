package trece.vm.devices.video.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.whole;
import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import org.jspecify.annotations.Nullable;
import trece.vga.format.WldFile;
import trece.vga.mode8.Lighting;
import trece.vga.mode8.Sector;
import trece.vga.mode8.Vertex;
import trece.vga.mode8.Wall;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.memory.Memory;

/** Reads and changes sectors, walls and points. A call with a number that the world lacks does nothing. */
public final class WorldEditBuiltins {
    /** As a height or a texture, leaves it as it is. */
    private static final int KEEP = -1;

    private final Memory memory;
    private final WorldStore worlds;

    WorldEditBuiltins(Memory memory, WorldStore worlds) {
        this.memory = memory;
        this.worlds = worlds;
    }

    @Builtin(
            name = "set_sector_height",
            origin = DIV2,
            doc = "Sets a sector's floor and ceiling; -1 keeps one as it is.")
    public int setSectorHeight(int sector, int floor, int ceiling) {
        Sector found = findSector(sector);
        if (found != null) {
            found.floor = floor == KEEP ? found.floor : fixed(floor);
            found.ceiling = ceiling == KEEP ? found.ceiling : fixed(ceiling);
        }
        return 0;
    }

    @Builtin(name = "get_sector_height", origin = DIV2, doc = "Stores the heights of a sector's floor and ceiling.")
    public int getSectorHeight(int sector, int floorAddress, int ceilingAddress) {
        Sector found = findSector(sector);
        if (found != null) {
            memory.write(floorAddress, whole(found.floor));
            memory.write(ceilingAddress, whole(found.ceiling));
        }
        return 0;
    }

    @Builtin(name = "set_point_m8", origin = DIV2, doc = "Moves a point of the world, and the walls that end at it.")
    public int setPointM8(int point, int x, int y) {
        Vertex found = findVertex(point);
        if (found != null) {
            found.x = fixed(x);
            found.y = fixed(WldFile.flipY(y));
        }
        return 0;
    }

    @Builtin(name = "get_point_m8", origin = DIV2, doc = "Stores the coordinates of a point of the world.")
    public int getPointM8(int point, int xAddress, int yAddress) {
        Vertex found = findVertex(point);
        if (found != null) {
            memory.write(xAddress, whole(found.x));
            memory.write(yAddress, WldFile.flipY(whole(found.y)));
        }
        return 0;
    }

    @Builtin(
            name = "set_sector_texture",
            origin = DIV2,
            doc =
                    "Sets a sector's textures, where 0 is the sky and -1 keeps one, and its light from 0 to 15; 16 keeps it.")
    public int setSectorTexture(int sector, int floor, int ceiling, int light) {
        Sector found = findSector(sector);
        if (found != null) {
            found.floorTexture = floor == KEEP ? found.floorTexture : worlds.texture(floor);
            found.ceilingTexture = ceiling == KEEP ? found.ceilingTexture : worlds.texture(ceiling);
            found.dimness = dimnessFor(light, found.dimness);
        }
        return 0;
    }

    @Builtin(
            name = "get_sector_texture",
            origin = DIV2,
            doc = "Stores a sector's textures and its dimness, which is 15 minus its light.")
    public int getSectorTexture(int sector, int floorAddress, int ceilingAddress, int dimnessAddress) {
        Sector found = findSector(sector);
        if (found != null) {
            memory.write(dimnessAddress, found.dimness);
            memory.write(floorAddress, World.codeOf(found.floorTexture));
            memory.write(ceilingAddress, World.codeOf(found.ceilingTexture));
        }
        return 0;
    }

    @Builtin(
            name = "set_wall_texture",
            origin = DIV2,
            doc = "Sets a wall's texture and light, as set_sector_texture does. For an open wall it sets the upper and"
                    + " lower textures.")
    public int setWallTexture(int wall, int texture, int light) {
        Wall found = findWall(wall);
        if (found == null) {
            return 0;
        }
        if (texture != KEEP && found.isOpen()) {
            found.upper = worlds.texture(texture);
            found.lower = found.upper;
        } else if (texture != KEEP) {
            found.middle = worlds.texture(texture);
        }
        found.dimness = dimnessFor(light, found.dimness);
        return 0;
    }

    @Builtin(
            name = "get_wall_texture",
            origin = DIV2,
            doc = "Stores a wall's texture, the upper one if it is open, and its dimness, which is 15 minus its light.")
    public int getWallTexture(int wall, int textureAddress, int dimnessAddress) {
        Wall found = findWall(wall);
        if (found != null) {
            memory.write(dimnessAddress, found.dimness);
            memory.write(textureAddress, World.codeOf(found.isOpen() ? found.upper : found.middle));
        }
        return 0;
    }

    /** DIV tests for -1 after converting, so it is a light of 16 that keeps the dimness, and -1 gives full light. */
    private static int dimnessFor(int light, int current) {
        int dimness = (Lighting.LEVELS - 1 - light) % Lighting.LEVELS;
        return dimness == KEEP ? current : dimness;
    }

    private @Nullable Sector findSector(int number) {
        World world = worlds.world();
        return world == null ? null : elementOrNull(world.sectors, number);
    }

    private @Nullable Wall findWall(int number) {
        World world = worlds.world();
        return world == null ? null : elementOrNull(world.walls, number);
    }

    private @Nullable Vertex findVertex(int number) {
        World world = worlds.world();
        return world == null ? null : elementOrNull(world.vertices, number);
    }

    private static <T> @Nullable T elementOrNull(T[] array, int index) {
        return index >= 0 && index < array.length ? array[index] : null;
    }
}
