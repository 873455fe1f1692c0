package trece.app.tools.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trece.app.io.TempFolder;
import trece.app.io.UserError;

class DamagedAssetProperties {
    private static final byte[] TYPOS = "0199--,,x=[]%# \n".getBytes(StandardCharsets.US_ASCII);

    /** A DIV file, the PNGs exported from it, and their metadata file. */
    private static final List<List<String>> TRIPS = List.of(
            List.of("a.fpg", "out", "out/asset.txt"),
            List.of("a.map", "out.png", "out.asset.txt"),
            List.of("a.fnt", "out.png", "out.asset.txt"));

    @Property(tries = 60, seed = "13")
    void damagedMetadataIsUsedOrRefusedByName(@ForAll Random random) throws IOException {
        List<String> trip = TRIPS.get(random.nextInt(TRIPS.size()));
        try (TempFolder temp = TempFolder.create()) {
            AssetTestRig studio = new AssetTestRig(temp.path());
            studio.run("convert " + trip.get(0) + " " + trip.get(1));
            damage(temp.path().resolve(trip.get(2)), random);
            try {
                studio.run("convert " + trip.get(1) + " again-" + trip.get(0));
                assertThat(studio.run("list again-" + trip.get(0))).doesNotContain("warning");
            } catch (UserError e) {
                assertThat(e).hasMessageContaining(temp.path().resolve("out").toString());
            }
        }
    }

    /** Leaves out the palette, which is most of the file, and then cuts or mistypes the rest. */
    private static void damage(Path metadata, Random random) throws IOException {
        Files.writeString(metadata, Files.readString(metadata).replaceAll("palette = .*", ""));
        byte[] bytes = Files.readAllBytes(metadata);
        for (int typos = random.nextInt(3); typos > 0; typos--) {
            bytes[random.nextInt(bytes.length)] = TYPOS[random.nextInt(TYPOS.length)];
        }
        Files.write(metadata, random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length)));
    }
}
