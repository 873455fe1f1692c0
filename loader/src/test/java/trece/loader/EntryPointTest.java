package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.vm.host.InputEvent;

class EntryPointTest {
    private static final String SPRITE = "graph = new_map(4, 2, 1, 1, 9); x = 10; y = 20; ";

    @TempDir
    Path folder;

    private static String announcing(String... entryPoints) {
        return Stream.of(entryPoints)
                .map(name -> "@DivExport static void %s() { Div.say(\"%s\"); }".formatted(name, name))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aFrameCallsEntryPointsInPaintingOrder() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Watch",
                        announcing(
                                        "post_process",
                                        "background_to_buffer",
                                        "pre_process_buffer",
                                        "post_process_scroll",
                                        "post_process_m7",
                                        "post_process_buffer",
                                        "process_active_palette",
                                        "buffer_to_video")
                                + """
                        @DivExport static void put_sprite(byte[] pixels, int x, int y, int w, int h, int xg, int yg, int angle, int size, int flags) {
                            Div.say("put_sprite " + pixels[0] + Arrays.toString(new int[] {x, y, w, h, xg, yg, angle, size, flags}));
                        }""")
                .boot(
                        "BEGIN " + SPRITE
                                + "flags = 1; start_scroll(0, 0, graph, 0, 0, 3); start_mode7(0, 0, graph, 0, 0, 50); m7.camera = id; LOOP say(\"turn\"); FRAME; END END")
                .run(2);
        rig.said.clear();
        assertThat(rig.run(1).said())
                .containsExactly(
                        "turn",
                        "post_process",
                        "background_to_buffer",
                        "pre_process_buffer",
                        "post_process_scroll",
                        "post_process_m7",
                        "put_sprite 9[10, 20, 4, 2, 1, 1, 0, 100, 1]",
                        "post_process_buffer",
                        "process_active_palette",
                        "buffer_to_video");
    }

    @Test
    void postProcessKnowsWhoseTurnItWas() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Drift",
                        "@DivImport static int id_offset; @DivImport static int[] mem; @DivExport static void post_process() { mem[id_offset + 26] += 10; }")
                .boot("BEGIN FRAME; FRAME; say_int(x); END")
                .run(4);
        assertThat(rig.said()).containsExactly("20");
    }

    @Test
    void theFirstModuleToReplaceTheEnginesWorkWins() throws Exception {
        String filler = """
                @DivImport static byte[] buffer, video;
                @DivExport static void background_to_buffer() { Arrays.fill(buffer, (byte) %d); }
                @DivExport static void buffer_to_video() { for (int i = 0; i < video.length; i++) video[i] = (byte) (buffer[i] + 100); }
                @DivExport static void post_process_buffer() { Div.say("%<d"); }""";
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("One", filler.formatted(1))
                .module("Two", filler.formatted(2))
                .bootIdle()
                .run(1);
        assertThat(rig.pixel(0, 0)).isEqualTo(101);
        assertThat(rig.said()).containsExactly("1", "2");
        assertThat(rig.warnings)
                .hasSize(2)
                .contains("module TWO's buffer_to_video is not used: module ONE has replaced it already");
    }

    @Test
    void modesAndPalettesAreAnnouncedAndCanBeEdited() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Tint", """
                        @DivImport static byte[] palette, active_palette; @DivImport static int wide, set_palette;
                        @DivExport static void set_video_mode() { Div.say("mode " + wide); }
                        @DivExport static void process_palette() { Div.say("palette"); palette[3] = 11; }
                        @DivExport static void process_active_palette() { active_palette[6] = 22; }
                        @ComExport static void edit() { palette[9] = 33; set_palette = 1; }""")
                .boot(
                        "BEGIN set_mode(m640x480); save_pcx(0, new_map(1, 1, 0, 0, 0), \"a.pcx\"); set_color(0, 9, 9, 9); load_pal(\"a.pcx\"); FRAME(2000); edit(); LOOP FRAME; END END")
                .run(25);
        assertThat(rig.said()).containsExactly("palette", "mode 640", "palette");
        byte[] shown = rig.console.picture().palette();
        assertThat(new byte[] {shown[3], shown[6], shown[9]}).containsExactly(11, 22, 33);
    }

    @Test
    void filesAreOfferedBeforeTheyAreParsed() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Reader", """
                        @DivExport static void process_map(byte[] file) { file[file.length - 1] = 77; }
                        @DivExport static void process_fpg(byte[] file) { Div.say("fpg " + file.length); }
                        @DivExport static void process_fnt(byte[] file) { Div.say("fnt " + file.length); }
                        @DivExport static void process_sound(byte[] file) { Div.say("sound " + file.length); }""")
                .file("a.fpg", Arrays.copyOf("fpg\032\r\n".getBytes(StandardCharsets.US_ASCII), 1352))
                .file("a.fnt", Arrays.copyOf("fnt\032\r\n".getBytes(StandardCharsets.US_ASCII), 5452))
                .file("a.pcm", new byte[100])
                .boot("""
                        BEGIN save_map(0, new_map(1, 1, 0, 0, 5), "a.map"); say_int(map_get_pixel(0, load_map("a.map"), 0, 0));
                        ignore_error(115); load_fpg("a.fpg"); load_fnt("a.fnt"); load_pcm("a.pcm", 0); END""")
                .run(2);
        assertThat(rig.said()).containsExactly("77", "fpg 1352", "fnt 5452", "sound 100");
    }

    @Test
    void aScreenSaverPausesProcessesUntilInputOrItsOwnExit() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Saver", announcing("ss_init", "ss_end") + """
                        @DivImport static int ss_time, ss_exit, ss_status; static int frames;
                        static void divmain() { Div.say(ss_time + " " + ss_status); ss_time = 50; }
                        @DivExport static void ss_frame() { Div.say("ss_frame"); if (++frames == 4) { ss_exit = 1; ss_status = 0; } }""")
                .boot("BEGIN set_fps(4, 0); LOOP say(\"turn\"); FRAME; END END")
                .run(6);
        assertThat(rig.said()).containsExactly("3000 1", "turn", "turn", "turn", "ss_init", "ss_frame", "ss_frame");
        rig.said.clear();
        rig.console.step(List.of(new InputEvent.Mouse(1, 1, 0)));
        assertThat(rig.run(7).said())
                .containsExactly(
                        "ss_end",
                        "turn",
                        "turn",
                        "ss_init",
                        "ss_frame",
                        "ss_frame",
                        "ss_end",
                        "turn",
                        "turn",
                        "turn",
                        "turn");
    }

    @Test
    void requestsForStatesReachTheHost() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Slots",
                        "static void divmain() { Div.say(Div.saveState(2) + \" \" + Div.saveState(3) + \" \" + Div.loadState(2)); }");
        rig.slots = new SaveStateRequests() {
            @Override
            public boolean requestSave(int slot) {
                return slot == 2;
            }
        };
        assertThat(rig.bootIdle().said()).containsExactly("true false false");
    }
}
