package trece.vga.world;

import java.util.List;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.WallRecord;

/** The options that a {@code wall} line, or a line of corners, can give to a wall. */
final class WallOptions {
    static final List<String> NAMES = List.of(
            "texture", "upper", "middle", "lower", "light", "dimness", "shift", "solid", "glass", "open", "opaque");

    static final int FULL_LIGHT = 15;

    private WallOptions() {}

    static WallRecord apply(WorldLine line, WallRecord wall) throws FormatException {
        boolean oneSided = wall.back() == WldFile.NO_SECTOR;
        int kind = wall.kind()
                | (line.has("solid") ? WldFile.SOLID : 0)
                | (line.has("glass") ? WldFile.GLASS : 0)
                | (line.has("open") ? WldFile.OPEN : 0);
        Corner shift = line.pair("shift", new Corner(wall.shiftAcross(), wall.shiftDown()));
        return new WallRecord(
                line.has("opaque") ? kind & ~WldFile.OPEN : kind,
                wall.start(),
                wall.end(),
                wall.front(),
                wall.back(),
                line.get("upper", oneSided ? wall.upper() : line.get("texture", wall.upper())),
                line.get("middle", oneSided ? line.get("texture", wall.middle()) : wall.middle()),
                line.get("lower", oneSided ? wall.lower() : line.get("texture", wall.lower())),
                dimness(line, wall.dimness()),
                shift.x(),
                shift.y());
    }

    /** A file holds 15 minus the light. {@code dimness} gives that directly, for values that no light stands for. */
    static int dimness(WorldLine line, int absent) throws FormatException {
        int fromLight = FULL_LIGHT - line.get("light", FULL_LIGHT - absent, 0, FULL_LIGHT);
        return line.get("dimness", fromLight, Short.MIN_VALUE, Short.MAX_VALUE);
    }
}
