package trece.vga.world;

import java.util.List;
import java.util.function.Consumer;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.SectorRecord;
import trece.vga.format.WldFile.WallRecord;

/**
 * Writes a world as text, a line for each record. It lists points and walls and does not draw outlines, because programs
 * use their numbers, and the walls of a WLD need not form outlines.
 */
public final class WorldTextWriter {
    private final StringBuilder text = new StringBuilder();

    private WorldTextWriter() {}

    public static String write(WldFile world) {
        WorldTextWriter writer = new WorldTextWriter();
        writer.text.append("format = " + WorldTextReader.VERSION + "\nsky = " + world.sky() + "\n");
        writer.section("sector", world.sectors(), writer::sector);
        writer.section("point", world.points(), point -> writer.text.append(' ').append(format(point)));
        writer.section("wall", world.walls(), writer::wall);
        for (WldFile.Flag flag : world.flags()) {
            writer.text.append("\nflag " + flag.number() + " " + format(new Corner(flag.x(), flag.y())));
        }
        return writer.text.toString().stripTrailing() + "\n";
    }

    static String format(Corner corner) {
        return corner.x() + "," + corner.y();
    }

    private <T> void section(String keyword, List<T> records, Consumer<T> details) {
        for (int number = 0; number < records.size(); number++) {
            text.append('\n').append(keyword).append(' ').append(number);
            details.accept(records.get(number));
        }
        text.append('\n');
    }

    private void sector(SectorRecord sector) {
        text.append(" floor=" + sector.floor() + " ceiling=" + sector.ceiling());
        unlessZero("floor_texture", sector.floorTexture());
        unlessZero("ceiling_texture", sector.ceilingTexture());
        light(sector.dimness());
        word("anchored", (sector.kind() & WldFile.ANCHORED) != 0);
    }

    private void wall(WallRecord wall) {
        boolean twoSided = wall.back() != WldFile.NO_SECTOR;
        boolean open = (wall.kind() & WldFile.OPEN) != 0;
        text.append(" from=" + wall.start() + " to=" + wall.end() + " front=" + wall.front());
        word("back=" + wall.back(), twoSided);
        unlessZero("upper", wall.upper());
        unlessZero("middle", wall.middle());
        unlessZero("lower", wall.lower());
        light(wall.dimness());
        word("shift=" + wall.shiftAcross() + "," + wall.shiftDown(), (wall.shiftAcross() | wall.shiftDown()) != 0);
        word(open ? "open" : "opaque", open != twoSided);
        word("solid", twoSided && (wall.kind() & WldFile.SOLID) != 0);
        word("glass", (wall.kind() & WldFile.GLASS) != 0);
    }

    private void light(int dimness) {
        boolean inRange = dimness >= 0 && dimness <= WallOptions.FULL_LIGHT;
        word(inRange ? "light=" + (WallOptions.FULL_LIGHT - dimness) : "dimness=" + dimness, dimness != 0);
    }

    private void unlessZero(String name, int value) {
        word(name + "=" + value, value != 0);
    }

    private void word(String word, boolean applies) {
        if (applies) {
            text.append(' ').append(word);
        }
    }
}
