package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.FntFile;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

class VideoStateTest {
    /** A program that changes every part of the video state in every frame. */
    private static final String BUSY = """
            PROGRAM busy;
            PRIVATE n; font; gone; map; tile; shape;
            BEGIN
                set_mode(200100);
                define_region(1, 0, 0, 90, 50); define_region(2, 100, 0, 90, 50);
                font = load_fnt("a.fnt");
                gone = load_fnt("a.fnt"); write(gone, 0, 90, 0, "hidden"); unload_fnt(gone);
                write_int(font, 0, 80, 0, &n); write(0, 60, 80, 0, "system");
                map = new_map(128, 128, 0, 0, 0); tile = new_map(16, 16, 8, 8, 40);
                map_put_pixel(0, tile, 3, 3, 90);
                start_scroll(0, 0, map, tile, 1, 15);
                start_mode7(0, 0, map, tile, 2, 5); m7.camera = id;
                unload_map(tile);
                shape = draw(5, 99, 7, 0, 0, 0, 150, 70);
                start_fli("a.fli", 150, 90);
                fade(30, 100, 170, 1);
                LOOP
                    n++; angle += 3000; scroll.x0 += 2; scroll.y1++;
                    map_block_copy(0, map, rand(0, 120), rand(0, 50), new_map(9, 9, 0, 0, rand(1, 255)), 0, 0, 9, 9);
                    roll_palette(1, 200, 3); frame_fli(); move_draw(shape, n, 7, n, 0, 150, 70);
                    IF (n == 12) restore_type = no_restore; load_fnt("a.fnt"); END
                    IF (n == 20) force_pal("a.fnt"); END
                    FRAME;
                END
            END
            """;

    private final Cartridge cartridge = TestRig.compile(BUSY, CompileFlags.DEFAULT);

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Palette palette = new Palette();
        palette.set(1, 63, 0, 0);
        Files.write(folder.resolve("a.fnt"), new FntFile(palette, 0, SystemAssets.font()).write());
        Files.write(folder.resolve("a.fli"), animation(5));
    }

    @Test
    void aRestoredStateGivesTheSameFramesInANewConsoleAndInAUsedOne() {
        for (int frame : new int[] {1, 2, 9, 15, 25}) {
            TestRig original = boot().run(frame);
            Snapshot snapshot = original.console().snapshot();
            List<Integer> expected = checksums(original);
            for (TestRig rig : List.of(boot(), original)) {
                rig.console().restore(snapshot);
                assertThat(checksums(rig)).as("from frame %d", frame).isEqualTo(expected);
            }
        }
    }

    @Test
    void aModulesEditsToTheBlendTableAreKept() {
        TestRig original = boot().run(3);
        Arrays.fill(video(original).blendTable(), 256, 512, (byte) 77);
        TestRig copy = boot();
        byte[] held = video(copy).blendTable();
        copy.console().restore(original.console().snapshot());
        assertThat(held).isEqualTo(video(original).blendTable());
    }

    @Test
    void aStateIsRefusedIfTheAnimationThatItWasPlayingHasChanged() throws IOException {
        Snapshot snapshot = boot().run(3).console().snapshot();
        Files.write(folder.resolve("a.fli"), animation(6));
        assertThatThrownBy(() -> boot().console().restore(snapshot))
                .isInstanceOf(StateException.class)
                .hasMessageContaining("a.fli");
    }

    @Test
    void aDamagedStateIsRefusedOrCanBePainted() {
        VideoDevice video = video(boot().run(5));
        StateWriter out = new StateWriter();
        video.save(out);
        byte[] state = out.toByteArray();
        Random random = new Random(13);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] damaged = state.clone();
            // The last bytes are all numbers, and most of the others pixels.
            damaged[state.length - 1 - random.nextInt(i % 2 == 0 ? 3000 : state.length)] = (byte) random.nextInt();
            try {
                video.load(new StateReader(damaged));
                video.paint();
            } catch (StateException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1400);
    }

    private TestRig boot() {
        return new TestRig(cartridge, folder);
    }

    private static VideoDevice video(TestRig rig) {
        return rig.console().machine().video();
    }

    private static List<Integer> checksums(TestRig rig) {
        List<Integer> checksums = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            checksums.add(rig.console().picture().checksum());
            rig.run(1);
        }
        assertThat(rig.console().ending()).isNull();
        return checksums;
    }

    /** An FLI of 2 by 2 pixels whose every record is a raw picture in another colour. */
    private static byte[] animation(int records) {
        ByteBuffer file = ByteBuffer.allocate(128 + 26 * records).order(ByteOrder.LITTLE_ENDIAN);
        file.position(6)
                .putChar((char) records)
                .putChar((char) 2)
                .putChar((char) 2)
                .putChar((char) 8)
                .position(128);
        for (int i = 1; i <= records; i++) {
            file.putInt(26).putChar((char) 0xF1FA).putChar((char) 1).putLong(0);
            file.putInt(10).putChar((char) 16).putInt(0x11111111 * i);
        }
        return file.array();
    }
}
