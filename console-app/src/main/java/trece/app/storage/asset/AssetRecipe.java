package trece.app.storage.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;

/**
 * A section of a manifest, which says how one file is built.
 *
 * @param heading the line {@code [name]}
 * @param name the file to write, in lower case and relative to the cartridge's folder
 */
record AssetRecipe(KeyValueLine heading, String name, Kind kind, List<AssetSource> sources) {
    /** The kinds of file that can be built, by their extensions. */
    enum Kind {
        FPG,
        MAP,
        FNT,
        PAL,
        DAT
    }

    /** Parses the lines of a manifest from its first heading on. */
    static List<AssetRecipe> parseAll(List<KeyValueLine> lines) {
        List<AssetRecipe> recipes = new ArrayList<>();
        for (KeyValueLine line : lines) {
            if (line.heading().isPresent()) {
                recipes.add(start(line, recipes));
            } else {
                recipes.get(recipes.size() - 1).add(line);
            }
        }
        for (AssetRecipe recipe : recipes) {
            if (recipe.sources.isEmpty() && recipe.kind != Kind.PAL) {
                throw recipe.heading.error(recipe.name + " needs a line such as: from = art/ship.png");
            }
        }
        return recipes;
    }

    private static AssetRecipe start(KeyValueLine heading, List<AssetRecipe> earlier) {
        String name = heading.heading().orElseThrow().replace('\\', '/');
        Kind kind = Arrays.stream(Kind.values())
                .filter(each -> name.endsWith("." + each.name().toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> heading.error("a heading names a file to build: .fpg, .map, .fnt, .pal or .dat"));
        if (!InputFiles.isSafeRelativePath(name)) {
            throw heading.error("'" + name + "' is not inside the cartridge's folder");
        }
        for (AssetRecipe other : earlier) {
            if (other.name.equals(name)) {
                throw heading.error(name + " is given twice");
            }
            if (kind == Kind.PAL && other.kind == Kind.PAL) {
                throw heading.error("all files share one palette, and that is " + other.name + " already");
            }
        }
        return new AssetRecipe(heading, name, kind, new ArrayList<>());
    }

    private void add(KeyValueLine line) {
        AssetSource.Setting key = line.key(AssetSource.Setting.class)
                .orElseThrow(() -> line.error("under [" + name + "], write KEY = VALUE, where KEY is one of "
                        + AssetSource.spellings(EnumSet.allOf(AssetSource.Setting.class))
                        + "; the cartridge's own keys go above the first heading"));
        if (key == AssetSource.Setting.FROM) {
            if (kind != Kind.FPG && !sources.isEmpty()) {
                throw line.error("only an FPG has more than one from");
            }
            sources.add(new AssetSource(line));
        } else if (sources.isEmpty()) {
            throw line.error("write the from line first; the lines after it apply to it");
        } else {
            sources.get(sources.size() - 1).add(key, line);
        }
    }
}
