package trece.vm.compiler.bind;

import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxTree;

/** The names that every program starts with, declared in DIV itself. The order of the data is DIV's, and is frozen. */
public final class Predefined {
    /** How a program calls the one built-in that takes names where its declaration has numbers. */
    public static final String QSORT = "qsort(struct_name, field_name, mode)";

    public static final String SOURCE = """
            CONST
                true = 1; false = 0; min_int = -2147483648; max_int = 2147483647; pi = 180000;
                m320x200 = 320200; m320x240 = 320240; m320x400 = 320400; m360x240 = 360240; m360x360 = 360360;
                    m376x282 = 376282; m640x400 = 640400; m640x480 = 640480; m800x600 = 800600; m1024x768 = 1024768;
                s_kill = 0; s_wakeup = 1; s_sleep = 2; s_freeze = 3; s_kill_tree = 100; s_wakeup_tree = 101;
                    s_sleep_tree = 102; s_freeze_tree = 103;
                all_text = 0; all_drawing = -1; all_sound = -1;
                g_wide = 0; g_height = 1; g_x_center = 2; g_y_center = 3;
                c_screen = 0; c_scroll = 1; c_m7 = 2; c_m8 = 3;
                c_0 = 1; c_1 = 2; c_2 = 4; c_3 = 8; c_4 = 16; c_5 = 32; c_6 = 64; c_7 = 128; c_8 = 256; c_9 = 512;
                partial_dump = 0; complete_dump = 1; no_restore = -1; partial_restore = 0; complete_restore = 1;
                _max_process = 0; _extended_conditions = 1; _simple_conditions = 2; _case_sensitive = 3;
                    _ignore_errors = 4; _free_sintax = 5; _no_check = 6; _no_strfix = 7; _no_optimization = 8;
                    _no_range_check = 9; _no_id_check = 10; _no_null_check = 11;
                seek_set = 0; seek_cur = 1; seek_end = 2;
                _normal = 0; _hidden = 2; _system = 4; _volid = 8; _subdir = 16;
                fast_mixer = 1; quality_mixer = 2; sound_bits_8 = 8; sound_bits_16 = 16;
                _esc = 1; _1 = 2; _2 = 3; _3 = 4; _4 = 5; _5 = 6; _6 = 7; _7 = 8; _8 = 9; _9 = 10; _0 = 11;
                    _minus = 12; _plus = 13; _backspace = 14; _tab = 15; _q = 16; _w = 17; _e = 18; _r = 19;
                    _t = 20; _y = 21; _u = 22; _i = 23; _o = 24; _p = 25; _l_brachet = 26; _r_brachet = 27;
                    _enter = 28; _c_enter = 28; _control = 29; _a = 30; _s = 31; _d = 32; _f = 33; _g = 34; _h = 35;
                    _j = 36; _k = 37; _l = 38; _semicolon = 39; _apostrophe = 40; _wave = 41; _l_shift = 42;
                    _backslash = 43; _z = 44; _x = 45; _c = 46; _v = 47; _b = 48; _n = 49; _m = 50; _comma = 51;
                    _point = 52; _slash = 53; _c_backslash = 53; _r_shift = 54; _prn_scr = 55; _c_asterisk = 55;
                    _alt = 56; _space = 57; _caps_lock = 58; _f1 = 59; _f2 = 60; _f3 = 61; _f4 = 62; _f5 = 63;
                    _f6 = 64; _f7 = 65; _f8 = 66; _f9 = 67; _f10 = 68; _num_lock = 69; _scroll_lock = 70;
                    _home = 71; _c_home = 71; _up = 72; _c_up = 72; _pgup = 73; _c_pgup = 73; _c_minus = 74;
                    _left = 75; _c_left = 75; _c_center = 76; _right = 77; _c_right = 77; _c_plus = 78; _end = 79;
                    _c_end = 79; _down = 80; _c_down = 80; _pgdn = 81; _c_pgdn = 81; _ins = 82; _c_ins = 82;
                    _del = 83; _c_del = 83; _f11 = 87; _f12 = 88;
            GLOBAL
                STRUCT mouse
                    x = 160; y = 100; z = -512; file; graph; angle; size = 100; flags; region;
                    left; middle; right; cursor; speed = 2;
                END
                STRUCT scroll[9] z = 512; camera; ratio = 200; speed; region1 = -1; region2 = -1; x0; y0; x1; y1; END
                STRUCT m7[9] z = 256; camera; height = 32; distance = 64; horizon; focus = 256; color; END
                STRUCT joy button1; button2; button3; button4; left; right; up; down; END
                STRUCT setup card; port; irq; dma; dma2; master; sound_fx; cd_audio; mixer; rate; bits; END
                STRUCT net device; com; speed; number; init; mode; server; max_players; num_players; END
                STRUCT m8[9] z = 256; camera; height; angle; END
                STRUCT dirinfo files; name[1024]; END
                STRUCT fileinfo
                    STRING fullpath[254]; drive; STRING dir[254]; STRING name[7]; STRING ext[3];
                    size; day; month; year; hour; min; sec; attrib;
                END
                STRUCT video_modes[31] wide; height; mode; END =
                    320, 200, m320x200, 320, 240, m320x240, 320, 400, m320x400, 360, 240, m360x240, 360, 360, m360x360,
                    376, 282, m376x282, 640, 400, m640x400, 640, 480, m640x480, 800, 600, m800x600, 1024, 768, m1024x768;
                timer[9]; text_z = -256; fading; shift_status; ascii; scan_code; joy_filter = 10; joy_status;
                restore_type = complete_restore; dump_type = complete_dump; max_process_time = 500; fps;
                argc = 1; argv[9]; channel[31]; vsync; draw_z = -255; num_video_modes = 10; unit_size = 4;
            LOCAL
                STRUCT reserved
                    process_id; id_scan; process_type; type_scan; status = 2; parameters; param_offset; program_index;
                    stack_pointer; is_executed; is_painted; m8_object = -1; old_ctype; frame_percent;
                    box_x0; box_y0; box_x1 = -1; box_y1; f_count; caller_id;
                END
                father; son; smallbro; bigbro; priority; ctype; x; y; z; graph;
                flags; size = 100; angle; region; file; xgraph; height = 1; cnumber; resolution;
                radius; m8_wall = -1; m8_sector = -1; m8_nextsector = -1; m8_step = 32;
            """;

    private Predefined() {}

    static SyntaxTree.Sections parse() {
        SourceFile source = SourceFile.of("predefined", SOURCE);
        return new Parser(source, new Diagnostics(source)).sections();
    }
}
