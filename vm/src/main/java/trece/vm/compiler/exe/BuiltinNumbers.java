package trece.vm.compiler.exe;

import org.jspecify.annotations.Nullable;

/** The numbers by which compiled code calls the built-ins, and what their arguments stand for. */
final class BuiltinNumbers {
    /** What an argument stands for. DIV 1's strings need converting, and a disassembly shows each by name. */
    enum Argument {
        NUMBER,
        STRING,
        ADDRESS,
        KEY
    }

    /**
     * The names in order from 0, five to a line. After a colon comes a letter for each argument up to the last that is
     * not a number: n for a number, s a string, a an address and k a key code. The last two names are Trece's own.
     */
    private static final String[] ENTRIES = """
            signal key:k load_pal:s load_fpg:s start_scroll
            stop_scroll out_region graphic_info collision get_id
            get_distx get_disty get_angle get_dist fade
            load_fnt:s write:nnnns write_int:nnnna delete_text move_text
            unload_fpg rand define_region xput put
            put_screen map_xput map_put put_pixel get_pixel
            map_put_pixel map_get_pixel get_point:nnnaa clear_screen save:sa
            load:sa set_mode load_pcm:s unload_pcm sound
            stop_sound change_sound set_fps start_fli:s frame_fli
            end_fli reset_fli system:s refresh_scroll fget_dist
            fget_angle play_cd stop_cd is_playing_cd start_mode7
            stop_mode7 advance abs fade_on fade_off
            rand_seed sqrt pow map_block_copy move_scroll
            near_angle let_me_alone exit:s roll_palette get_real_point:naa
            get_joy_button get_joy_position convert_palette:nna load_map:s reset_sound
            unload_map unload_fnt set_volume set_color net_join_game:sa
            net_get_games stop_mode8 xadvance char:s path_find:nnnnnna
            path_line path_free new_map load_wld:s start_mode8
            go_to_flag set_sector_height get_sector_height:naa set_point_m8 get_point_m8:naa
            set_fog set_sector_texture get_sector_texture:naaa set_wall_texture get_wall_texture:naa
            set_env_color strcpy:ss strcat:ss strlen:s strcmp:ss
            strchr:ss strstr:ss strset:ss upper:s lower:s
            strdel:s screen_copy qsort:a load_song:s unload_song
            song stop_song set_song_pos get_song_pos get_song_line
            is_playing_sound is_playing_song fopen:ss fclose fread:a
            fwrite:a fseek ftell filelength flush
            get_dirinfo:s get_fileinfo:s getdrive setdrive chdir:s
            mkdir:s remove:s disk_free memory_free ignore_error
            save_pcx:nns sin cos tan asin
            acos atan atan2 draw delete_draw
            move_draw save_map:nns write_in_map:ns calculate:s itoa
            change_channel malloc free encode:ans encode_file:ss
            decode_file:ss compress_file:s uncompress_file:s find_color load_screen:s
            force_pal:s say:s say_int
            """.replace('\n', ' ').split(" ", -1);

    private static final int LAST_OF_DIV1 = 77;
    private static final int FIRST_OF_TRECE = 166;
    private static final int LAST = 167;

    private BuiltinNumbers() {}

    /** Null if this version of DIV has no such built-in. */
    static @Nullable String name(int number, boolean div1) {
        if (number < 0 || number > LAST || (div1 && number > LAST_OF_DIV1 && number < FIRST_OF_TRECE)) {
            return null;
        }
        return ENTRIES[number].split(":", -1)[0];
    }

    /** What the argument at {@code position}, counted from 0, of the built-in with this name stands for. */
    static Argument argument(String name, int position) {
        String prefix = name + ":";
        for (String entry : ENTRIES) {
            if (entry.startsWith(prefix) && prefix.length() + position < entry.length()) {
                return Argument.values()["nsak".indexOf(entry.charAt(prefix.length() + position))];
            }
        }
        return Argument.NUMBER;
    }
}
