package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportTest {
    @TempDir
    Path folder;

    @Test
    void theShadeExampleDarkensThePicture() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Shade", """
                        @DivImport static byte[] buffer, ghost;
                        @DivImport static int wide, height;
                        @DivImport("div_rand") static native int rand(int min, int max);
                        static int rows;
                        @ComExport("shade_rows") static int shadeRows(int count) { return rows = Math.min(count, height); }
                        @DivExport("post_process_buffer") static void darken() {
                            for (int i = 0; i < rows * wide; i++) buffer[i] = ghost[(buffer[i] & 255) << 8];
                        }
                        """)
                .boot(
                        "BEGIN put_pixel(5, 1, 14); put_pixel(5, 2, 14); say_int(shade_rows(999)); SHADE_ROWS(2); LOOP FRAME; END END")
                .run(3);
        assertThat(rig.said()).containsExactly("200");
        assertThat(rig.pixel(5, 1)).isEqualTo(7);
        assertThat(rig.pixel(5, 2)).isEqualTo(14);
    }

    @Test
    void importsAreLiveInBothDirections() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Live", """
                        static class Base { @DivImport static int score; }
                        static class Sub extends Base { static void add() { score += 5; } }
                        @DivImport static byte[] buffer, background, video, ghost, palette, active_palette, key;
                        @DivImport static int[] mem, stack, region;
                        @DivImport static int wide, height, process_size, id_init_offset, id_start_offset, id_end_offset, text_z;
                        @ComExport static void look() {
                            Sub.add();
                            Div.say(wide + "x" + height + " " + buffer.length + " " + background.length + " " + video.length + " " + region[1] + " " + region[3]);
                        }
                        @ComExport static void sizes(int id) {
                            Div.say(ghost.length + " " + palette.length + " " + active_palette.length + " " + key.length + " " + region.length);
                            Div.say((id_start_offset == id) + " " + (id_end_offset == id) + " " + (id - id_init_offset == process_size) + " " + mem[9] + " " + text_z);
                        }
                        """)
                .boot(
                        "GLOBAL score = 1; wide = 7; BEGIN sizes(id); look(); set_mode(m640x480); score *= 2; look(); say_int(score); END")
                .run(2);
        assertThat(rig.said())
                .containsExactly(
                        "65536 768 768 128 128",
                        "true true true 160 -256",
                        "320x200 64000 64000 64000 320 200",
                        "640x480 307200 307200 307200 640 480",
                        "17");
    }

    @Test
    void structsAndTablesAreTypedViews() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Views", """
                        @DivImport static Mouse mouse; @DivImport static Scroll[] scroll; @DivImport static Mode7[] m7;
                        @DivImport static Mode8[] m8; @DivImport static Joy joy; @DivImport static SoundSetup setup;
                        @DivImport static Net net; @DivImport static DirInfo dirinfo; @DivImport static FileInfo fileinfo;
                        @DivImport static Table timer, lives;
                        @ComExport static void poke() {
                            mouse.setSpeed(1); scroll[9].setY1(2); m7[9].setColor(3); m8[9].setAngle(4); joy.setDown(5);
                            setup.setBits(6); net.setNumPlayers(7); timer.set(9, 8); lives.set(2, lives.length());
                            Div.say(dirinfo.files() + " " + dirinfo.name(0) + " " + fileinfo.name() + " " + fileinfo.ext() + " " + fileinfo.size());
                        }
                        """)
                .file("level.txt", "abc")
                .boot("""
                        GLOBAL lives[2]; BEGIN get_dirinfo("*.txt", 0); get_fileinfo("level.txt"); poke();
                        say_int(mouse.speed); say_int(scroll[9].y1); say_int(m7[9].color); say_int(m8[9].angle); say_int(joy.down);
                        say_int(setup.bits); say_int(net.num_players); say_int(timer[9]); say_int(lives[2]); END""")
                .run(2);
        assertThat(rig.said()).containsExactly("1 LEVEL.TXT LEVEL .TXT 1", "1", "2", "3", "4", "5", "6", "7", "8", "3");
    }

    @Test
    void functionsTakeStringsOrUseTheStack() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Calls", """
                        @ComExport static int greet(String who, int times) { Div.say(who.repeat(times)); return who.length(); }
                        @ComExport static void nothing() {}
                        @ComExport(value = "minus", parameters = 2) static void minus() { int b = Div.getparm(); Div.retval(Div.getparm() - b); }
                        @ComExport(parameters = 2) static void careless() { Div.retval(Div.getparm()); }
                        """)
                .boot(
                        "BEGIN say_int(greet(\"año\", 2)); say_int(nothing()); say_int(minus(10, minus(4, 1))); careless(1, 2); END")
                .run(2);
        assertThat(rig.said).containsExactly("añoaño", "3", "0", "7");
        assertThat(rig.error(203)).contains("CALLS, in careless, left the stack unbalanced, with 1 too many");
    }

    @Test
    void aModuleCanUseBuiltInsMemoryAndFiles() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Uses", """
                        @DivImport("put_pixel") static native void put(int x, int y, int colour);
                        @DivImport static native int strcmp(String a, String b);
                        @DivImport static native int div_malloc(int cells);
                        @DivImport static native void div_free(int address);
                        @DivImport static native DivFile div_fopen(String name, String mode);
                        @DivImport static native void div_fclose(DivFile file);
                        @ComExport static void go() {
                            put(1, 1, 9);
                            int block = div_malloc(4);
                            Div.setText(block, "hello");
                            Div.say(Div.call("get_pixel", 1, 1) + " " + Integer.signum(strcmp("a", "b")) + " " + Div.call("strlen", block) + " " + Div.text(block));
                            div_free(block);
                            byte[] bytes = div_fopen("DATA\\\\IN.TXT", "rb").readAll();
                            DivFile out = div_fopen("out.txt", "w");
                            out.write(bytes, 1, 2);
                            div_fclose(out);
                            Div.say(div_fopen("missing", "r") + " " + div_fopen("out.txt", "r").length());
                        }
                        """)
                .file("data/in.txt", "abcd")
                .boot("BEGIN go(); END")
                .run(2);
        assertThat(rig.said()).containsExactly("9 -1 5 hello", "null 2");
        assertThat(folder.resolve("saves"))
                .isDirectoryContaining(file -> file.getFileName().toString().equalsIgnoreCase("out.txt"));
    }

    @Test
    void modulesImportFromOneAnotherAndStopInReverseOrder() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("User", """
                        @DivImport static long total; @DivImport static int answer;
                        @DivImport static native double half(long value, double extra);
                        @DivImport static native int twice(int value);
                        static void divmain() {
                            total += 6;
                            DivFunction dynamic = Div.divImport("half");
                            int wide = Div.divImport("wide");
                            Div.say("user " + half(total, 0.25) + " " + dynamic.call(2L, 0.0) + " " + twice(answer) + " " + wide + " " + Div.divImport("nope"));
                        }
                        static void divend() { Div.say("user ends"); }
                        """)
                .module("Maker", """
                        @DivExport static long total = 1;
                        @DivExport static double half(long value, double extra) { return value / 2.0 + extra; }
                        static void divmain() {
                            Div.say("maker");
                            Div.divExport("answer", 21);
                            Div.divExport("twice", arguments -> 2 * (int) arguments[0]);
                            Div.divExport("post_process_buffer", () -> Div.say("painted"));
                        }
                        static void divend() { Div.say("maker ends with " + total); }
                        """)
                .bootIdle()
                .run(1);
        rig.console.close();
        assertThat(rig.said())
                .containsExactly("maker", "user 3.75 1.0 42 320 null", "painted", "user ends", "maker ends with 7");
    }

    @Test
    void eachConsoleHasItsOwnStaticFields() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Count", "static int n; @ComExport static int next() { return ++n; }")
                .boot("BEGIN LOOP say_int(next()); FRAME; END END");
        assertThat(rig.run(3).said()).containsExactly("1", "2");
        assertThat(rig.reboot().run(2).said()).containsExactly("1");
    }

    @Test
    void theSchedulerSeesAPriorityWrittenThroughMem() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Boost",
                        "@DivImport static int[] mem; @ComExport static void boost(int id) { mem[id + 24] = 5; }")
                .boot("""
                        GLOBAL last; BEGIN p(1); last = p(2); FRAME; boost(last); END
                        PROCESS p(n) BEGIN FRAME; say_int(n); END""")
                .run(3);
        assertThat(rig.said()).containsExactly("2", "1");
    }

    @Test
    void aScalarByteOrWordIsAnIntAndAFunctionKnowsItsCaller() throws Exception {
        ModuleTestRig rig =
                new ModuleTestRig(folder).module("Small", """
                        @DivImport static int lives, ammo, id_offset;
                        @ComExport static int go() { lives += 10; ammo--; return id_offset; }
                        @ComExport static void forgetful() { Div.retval(1); }""").boot("""
                        GLOBAL BYTE lives = 250; WORD ammo; BEGIN p(); say_int(lives); say_int(ammo); forgetful(); END
                        PROCESS p() BEGIN say_int(go() == id); END""").run(2);
        assertThat(rig.said).containsExactly("1", "4", "65535");
        assertThat(rig.error(203)).contains("SMALL, in forgetful", "@ComExport(parameters = 0)");
    }
}
