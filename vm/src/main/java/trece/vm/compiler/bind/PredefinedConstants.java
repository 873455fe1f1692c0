package trece.vm.compiler.bind;

/** The predefined constants, in the format that {@link Predefined} describes. */
final class PredefinedConstants {
    static final String SOURCE = """
            CONST
            // # Truth values and limits
            true = 1; // True. Any odd value is true.
            false = 0; // False. Any even value is false.
            min_int = -2147483648; // The smallest INT.
            max_int = 2147483647; // The largest INT.
            pi = 180000; // Half a turn, in thousandths of a degree.

            // # Video modes
            m320x200 = 320200; // For `set_mode`: 320 by 200 pixels.
            m320x240 = 320240; // For `set_mode`: 320 by 240 pixels.
            m320x400 = 320400; // For `set_mode`: 320 by 400 pixels.
            m360x240 = 360240; // For `set_mode`: 360 by 240 pixels.
            m360x360 = 360360; // For `set_mode`: 360 by 360 pixels.
            m376x282 = 376282; // For `set_mode`: 376 by 282 pixels.
            m640x400 = 640400; // For `set_mode`: 640 by 400 pixels.
            m640x480 = 640480; // For `set_mode`: 640 by 480 pixels.
            m800x600 = 800600; // For `set_mode`: 800 by 600 pixels.
            m1024x768 = 1024768; // For `set_mode`: 1024 by 768 pixels.

            // # Signals
            s_kill = 0; // For `signal`: ends the process.
            s_wakeup = 1; // For `signal`: a sleeping or frozen process runs again.
            s_sleep = 2; // For `signal`: the process neither runs nor is painted.
            s_freeze = 3; // For `signal`: the process does not run, but is painted and collides.
            s_kill_tree = 100; // `s_kill` for the process and its descendants.
            s_wakeup_tree = 101; // `s_wakeup` for the process and its descendants.
            s_sleep_tree = 102; // `s_sleep` for the process and its descendants.
            s_freeze_tree = 103; // `s_freeze` for the process and its descendants.

            // # Coordinate systems
            c_screen = 0; // For `ctype`: `x` and `y` are on the screen.
            c_scroll = 1; // For `ctype`: `x` and `y` are on the front plane of a scroll.
            c_m7 = 2; // For `ctype`: `x` and `y` are on the map of a mode 7.
            c_m8 = 3; // For `ctype`: `x`, `y` and `z` are in the world of mode 8.
            c_0 = 1; // For `cnumber`: scroll, mode 7 or mode 8 number 0.
            c_1 = 2; // For `cnumber`: scroll, mode 7 or mode 8 number 1.
            c_2 = 4; // For `cnumber`: scroll, mode 7 or mode 8 number 2.
            c_3 = 8; // For `cnumber`: scroll, mode 7 or mode 8 number 3.
            c_4 = 16; // For `cnumber`: scroll, mode 7 or mode 8 number 4.
            c_5 = 32; // For `cnumber`: scroll, mode 7 or mode 8 number 5.
            c_6 = 64; // For `cnumber`: scroll, mode 7 or mode 8 number 6.
            c_7 = 128; // For `cnumber`: scroll, mode 7 or mode 8 number 7.
            c_8 = 256; // For `cnumber`: scroll, mode 7 or mode 8 number 8.
            c_9 = 512; // For `cnumber`: scroll, mode 7 or mode 8 number 9.

            // # Other arguments and settings
            all_text = 0; // For `delete_text`: every text.
            all_drawing = -1; // For `delete_draw`: every drawing.
            all_sound = -1; // For `stop_sound`: every channel.
            g_wide = 0; // For `graphic_info`: the width.
            g_height = 1; // For `graphic_info`: the height.
            g_x_center = 2; // For `graphic_info`: the x of the centre.
            g_y_center = 3; // For `graphic_info`: the y of the centre.
            partial_dump = 0; // For `dump_type`, which has no effect.
            complete_dump = 1; // For `dump_type`, which has no effect.
            no_restore = -1; // For `restore_type`: each frame is painted over the last one.
            partial_restore = 0; // For `restore_type`: the same as `complete_restore`.
            complete_restore = 1; // For `restore_type`: each frame starts from the background.
            seek_set = 0; // For `fseek`: from the start of the file.
            seek_cur = 1; // For `fseek`: from the current position.
            seek_end = 2; // For `fseek`: from the end of the file.
            _normal = 0; // For `get_dirinfo`: files only.
            _hidden = 2; // For `get_dirinfo`: DOS's hidden files. It has no effect.
            _system = 4; // For `get_dirinfo`: DOS's system files. It has no effect.
            _volid = 8; // For `get_dirinfo`: DOS's volume label. It has no effect.
            _subdir = 16; // For `get_dirinfo`: folders too. Also a folder's `fileinfo.attrib`.
            fast_mixer = 1; // For `setup.mixer`, which has no effect.
            quality_mixer = 2; // For `setup.mixer`, which has no effect.
            sound_bits_8 = 8; // For `setup.bits`, which has no effect.
            sound_bits_16 = 16; // For `setup.bits`, which has no effect.

            // # Keys
            _esc = 1; // Escape.
            _1 = 2; // The 1 key.
            _2 = 3; // The 2 key.
            _3 = 4; // The 3 key.
            _4 = 5; // The 4 key.
            _5 = 6; // The 5 key.
            _6 = 7; // The 6 key.
            _7 = 8; // The 7 key.
            _8 = 9; // The 8 key.
            _9 = 10; // The 9 key.
            _0 = 11; // The 0 key.
            _minus = 12; // The key to the right of 0.
            _plus = 13; // The second key to the right of 0.
            _backspace = 14; // Backspace.
            _tab = 15; // Tab.
            _q = 16; // The Q key.
            _w = 17; // The W key.
            _e = 18; // The E key.
            _r = 19; // The R key.
            _t = 20; // The T key.
            _y = 21; // The Y key.
            _u = 22; // The U key.
            _i = 23; // The I key.
            _o = 24; // The O key.
            _p = 25; // The P key.
            _l_brachet = 26; // Left bracket.
            _r_brachet = 27; // Right bracket.
            _enter = 28; // Enter.
            _c_enter = 28; // Keypad Enter; the same code as `_enter`.
            _control = 29; // Either Control key.
            _a = 30; // The A key.
            _s = 31; // The S key.
            _d = 32; // The D key.
            _f = 33; // The F key.
            _g = 34; // The G key.
            _h = 35; // The H key.
            _j = 36; // The J key.
            _k = 37; // The K key.
            _l = 38; // The L key.
            _semicolon = 39; // Semicolon.
            _apostrophe = 40; // Apostrophe.
            _wave = 41; // The key to the left of 1.
            _l_shift = 42; // Left Shift.
            _backslash = 43; // Backslash.
            _z = 44; // The Z key.
            _x = 45; // The X key.
            _c = 46; // The C key.
            _v = 47; // The V key.
            _b = 48; // The B key.
            _n = 49; // The N key.
            _m = 50; // The M key.
            _comma = 51; // Comma.
            _point = 52; // Full stop.
            _slash = 53; // Slash.
            _c_backslash = 53; // Keypad /; the same code as `_slash`.
            _r_shift = 54; // Right Shift.
            _prn_scr = 55; // Print Screen.
            _c_asterisk = 55; // Keypad *; the same code as `_prn_scr`.
            _alt = 56; // Either Alt key.
            _space = 57; // The space bar.
            _caps_lock = 58; // Caps Lock.
            _f1 = 59; // The F1 key.
            _f2 = 60; // The F2 key.
            _f3 = 61; // The F3 key.
            _f4 = 62; // The F4 key.
            _f5 = 63; // The F5 key.
            _f6 = 64; // The F6 key.
            _f7 = 65; // The F7 key.
            _f8 = 66; // The F8 key.
            _f9 = 67; // The F9 key.
            _f10 = 68; // The F10 key.
            _num_lock = 69; // Num Lock.
            _scroll_lock = 70; // Scroll Lock.
            _home = 71; // Home.
            _c_home = 71; // Keypad 7; the same code as `_home`.
            _up = 72; // Up arrow.
            _c_up = 72; // Keypad 8; the same code as `_up`.
            _pgup = 73; // Page Up.
            _c_pgup = 73; // Keypad 9; the same code as `_pgup`.
            _c_minus = 74; // Keypad -.
            _left = 75; // Left arrow.
            _c_left = 75; // Keypad 4; the same code as `_left`.
            _c_center = 76; // Keypad 5.
            _right = 77; // Right arrow.
            _c_right = 77; // Keypad 6; the same code as `_right`.
            _c_plus = 78; // Keypad +.
            _end = 79; // End.
            _c_end = 79; // Keypad 1; the same code as `_end`.
            _down = 80; // Down arrow.
            _c_down = 80; // Keypad 2; the same code as `_down`.
            _pgdn = 81; // Page Down.
            _c_pgdn = 81; // Keypad 3; the same code as `_pgdn`.
            _ins = 82; // Insert.
            _c_ins = 82; // Keypad 0; the same code as `_ins`.
            _del = 83; // Delete.
            _c_del = 83; // Keypad Delete; the same code as `_del`.
            _f11 = 87; // The F11 key.
            _f12 = 88; // The F12 key.

            // # Names of compiler options
            _max_process = 0; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _extended_conditions = 1; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _simple_conditions = 2; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _case_sensitive = 3; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _ignore_errors = 4; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _free_sintax = 5; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_check = 6; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_strfix = 7; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_optimization = 8; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_range_check = 9; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_id_check = 10; // An option of `COMPILER_OPTIONS`. Its value has no use.
            _no_null_check = 11; // An option of `COMPILER_OPTIONS`. Its value has no use.
            """;

    private PredefinedConstants() {}
}
