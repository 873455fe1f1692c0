package trece.app.storage.asset;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserError;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.PngFile;

/** The PNGs of one output file, converted to one palette. Only one is decoded at a time. */
final class SourceImages {
    private final Consumer<String> warnings;
    private final Palette palette;
    private long pixels;

    /** The palette is {@code given}, else the one that all pictures share, else that of the metadata, else computed. */
    SourceImages(List<Path> files, AssetMetadata metadata, @Nullable Palette given, Consumer<String> warnings) {
        this.warnings = warnings;
        Optional<Palette> fromMetadata =
                metadata.get(AssetMetadata.WHOLE, AssetMetadata.Item.PALETTE, MetadataValues::toPalette);
        palette = Optional.ofNullable(given)
                .or(() -> shared(files)
                        .map(own -> new Palette(
                                own.channels(), fromMetadata.orElse(own).editorData())))
                .or(() -> fromMetadata)
                .orElseGet(() -> computed(files));
    }

    Palette palette() {
        return palette;
    }

    /** A picture that already has the palette keeps its indexes, even where two entries have the same colour. */
    Bitmap bitmap(Path file) {
        PngFile png = decode(file);
        pixels += (long) png.width() * png.height();
        if (pixels > Bitmap.MAX_PIXELS) {
            throw new UserError(file + " does not fit: one file holds " + Bitmap.MAX_PIXELS + " pixels at most");
        }
        return png.palette().filter(own -> same(own, palette)).isPresent()
                ? png.bitmap(palette)
                : png.reducedTo(palette, 0);
    }

    private Optional<Palette> shared(List<Path> files) {
        Optional<Palette> shared = Optional.empty();
        for (Path file : files) {
            Optional<Palette> own = decode(file).palette();
            if (own.isEmpty() || !same(own.get(), shared.orElse(own.get()))) {
                return Optional.empty();
            }
            shared = own;
        }
        return shared;
    }

    private Palette computed(List<Path> files) {
        MedianCut colours = new MedianCut();
        files.forEach(file -> colours.add(decode(file)));
        return colours.palette();
    }

    private PngFile decode(Path file) {
        return AssetFile.read(file, warnings).png();
    }

    private static boolean same(Palette one, Palette other) {
        return Arrays.equals(one.channels(), other.channels());
    }
}
