package trece.vm.compiler.bind;

/**
 * The predefined globals and locals, in the format that {@link Predefined} describes. Their order is DIV's, and is
 * frozen: programs and save states depend on their addresses.
 */
final class PredefinedVariables {
    static final String SOURCE = """
            GLOBAL
            // # Mouse
            STRUCT mouse // The mouse, and the sprite of its pointer.
                x = 160; // Its position on the screen. Assign it to move the pointer.
                y = 100; // Its position on the screen. Assign it to move the pointer.
                z = -512; // The depth of the pointer.
                file; // The FPG of the pointer's graphic.
                graph; // The pointer's graphic; 0 shows none.
                angle; // The pointer's rotation, in thousandths of a degree.
                size = 100; // The pointer's scale, in percent.
                flags; // Mirroring and translucency, as the local `flags`.
                region; // The region that clips the pointer.
                left; // 1 while the left button is down, else 0.
                middle; // 1 while the middle button is down, else 0.
                right; // 1 while the right button is down, else 0.
                cursor; // No effect. In DIV, 1 let the arrow keys move the pointer.
                speed = 2; // No effect. It is clamped to 0..9.
            END

            // # Scroll
            STRUCT scroll[9] // The ten scrolls that `start_scroll` starts.
                z = 512; // The depth of the scroll, with all its processes.
                camera; // The id of a process to follow, or 0 to scroll by assigning `x0` and `y0`.
                ratio = 200; // With a camera, the front plane's speed in percent of the back plane's.
                speed; // The most pixels a frame while the camera is inside `region2`; 0 is no limit.
                region1 = -1; // A region in which the camera moves without scrolling; -1 centres it.
                region2 = -1; // A region that the camera never leaves, whatever the `speed`; -1 is none.
                x0; // The x on the front plane of the window's left edge.
                y0; // The y on the front plane of the window's top edge.
                x1; // The x on the back plane of the window's left edge.
                y1; // The y on the back plane of the window's top edge.
            END

            // # Mode 7
            STRUCT m7[9] // The ten floors in perspective that `start_mode7` starts.
                z = 256; // The depth of the mode 7, with all its processes.
                camera; // The id of the process that the eye follows. With 0 nothing is painted.
                height = 32; // The eye's height, in quarters of a map pixel. Below 0 the map is a ceiling.
                distance = 64; // How far the eye is behind the camera process, in map pixels.
                horizon; // The row of the horizon, from the top of the window.
                focus = 256; // The focal length, in pixels of a window 320 wide. Less gives a wider view.
                color; // The colour beyond the map, if there is no outside graphic.
            END

            // # Gamepad
            STRUCT joy // The gamepad. It is read each frame while `joy_status` is not 0.
                button1; // 1 while button 1 is down, else 0.
                button2; // 1 while button 2 is down, else 0.
                button3; // 1 while button 3 is down, else 0.
                button4; // 1 while button 4 is down, else 0.
                left; // 1 while the stick or the pad points left, else 0.
                right; // 1 while the stick or the pad points right, else 0.
                up; // 1 while the stick or the pad points up, else 0.
                down; // 1 while the stick or the pad points down, else 0.
            END

            // # Sound setup
            STRUCT setup // The settings of the sound card.
                card; // No effect. In DIV, the model of the card.
                port; // No effect. In DIV, the card's I/O port.
                irq; // No effect. In DIV, the card's interrupt.
                dma; // No effect. In DIV, the card's DMA channel.
                dma2; // No effect. In DIV, the card's second DMA channel.
                master; // The overall volume, 0 to 15, which `set_volume` applies.
                sound_fx; // The volume of sounds, 0 to 15, which `set_volume` applies.
                cd_audio; // No effect. In DIV, the volume of the CD.
                mixer; // No effect. In DIV, `fast_mixer` or `quality_mixer`.
                rate; // No effect. In DIV, the sample rate.
                bits; // No effect. In DIV, the bits in a sample.
            END

            // # Network
            STRUCT net // DIV's network settings. There is no network, so none has any effect.
                device; // The kind of connection.
                com; // The serial port.
                speed; // The baud rate.
                number; // The telephone number.
                init; // The modem's initialisation string.
                mode; // Tone or pulse dialling.
                server; // Whether this computer is the server.
                max_players; // The most players in a game.
                num_players; // The players who are connected.
            END

            // # Mode 8
            STRUCT m8[9] // The ten views of a 3D world that `start_mode8` starts.
                z = 256; // No effect: mode 8 is painted beneath all other layers.
                camera; // The id of the process whose view is shown.
                height; // The eye's height above the camera process's feet.
                angle; // How far the view tilts up or down, -128 to 128.
            END

            // # Files
            STRUCT dirinfo // The result of `get_dirinfo`.
                files; // The number of names.
                name[1024]; // The addresses of the names, sorted and in upper case.
            END
            STRUCT fileinfo // The result of `get_fileinfo`. Its strings are in upper case.
                STRING fullpath[254]; // The whole path, with its drive.
                drive; // The number of the drive: 3, for C.
                STRING dir[254]; // The folder.
                STRING name[7]; // The name without its extension.
                STRING ext[3]; // The extension with its dot.
                size; // The size, in units of `unit_size` bytes.
                day; // The day of the file's date.
                month; // The month of the file's date.
                year; // The year of the file's date.
                hour; // The hour of the file's time.
                min; // The minute of the file's time.
                sec; // The second of the file's time.
                attrib; // `_subdir` for a folder, else 0.
            END

            // # Other globals
            STRUCT video_modes[31] // The video modes. The first `num_video_modes` records are set.
                wide; // The width in pixels.
                height; // The height in pixels.
                mode; // The argument for `set_mode`.
            END = 320, 200, m320x200, 320, 240, m320x240, 320, 400, m320x400, 360, 240, m360x240,
                360, 360, m360x360, 376, 282, m376x282, 640, 400, m640x400, 640, 480, m640x480,
                800, 600, m800x600, 1024, 768, m1024x768;
            timer[9]; // Ten clocks in hundredths of a second. Assign one, and it counts on from there.
            text_z = -256; // The depth of all texts.
            fading; // 1 while a fade is in progress, else 0.
            shift_status; // The sum of the keys that are down: 1 right Shift, 2 left Shift, 4 Control, 8 Alt.
            ascii; // The character of the key that went down in this frame, else 0.
            scan_code; // The code of the key that went down in this frame, as `key` takes it, else 0.
            joy_filter = 10; // No effect. In DIV, the smoothing of the joystick.
            joy_status; // 1 if there is a gamepad, else 0. Assign 0 to stop updating `joy`.
            restore_type = complete_restore; // Whether each frame starts from the background. See `no_restore`.
            dump_type = complete_dump; // No effect. In DIV, how the frame was copied to the video card.
            max_process_time = 500; // Scales the work allowed in one frame before error 142; 0 is no limit.
            fps; // The recent average of frames a second, by the console's clock.
            argc = 1; // The number of entries in `argv`: always 1.
            argv[9]; // `argv[0]` is the address of the program's file name.
            channel[31]; // `sound` sets the entry of the channel that it uses to 1. Only the program clears it.
            vsync; // No effect. In DIV, 1 waited for the monitor's retrace.
            draw_z = -255; // The depth of all that `draw` makes.
            num_video_modes = 10; // The number of modes in `video_modes`.
            unit_size = 4; // The bytes in one unit of the lengths and offsets that file functions take.

            LOCAL
            // # Scheduler state of a process
            STRUCT reserved // The console's own record of the process. Programs seldom need it.
                process_id; // Its id.
                id_scan; // Where the next `collision` or `get_id` continues its search; 0 restarts it.
                process_type; // Its `TYPE`.
                type_scan; // The type that `collision` last searched for, or its negative for `get_id`.
                status = 2; // 0 free, 1 killed, 2 awake, 3 asleep, 4 frozen.
                parameters; // Unused.
                param_offset; // Unused.
                program_index; // Unused.
                stack_pointer; // Unused.
                is_executed; // 1 once it has had its turn in this frame.
                is_painted; // Unused.
                m8_object = -1; // DIV uses it for mode 8; Trece does not.
                old_ctype; // DIV uses it for mode 8; Trece does not.
                frame_percent; // The percentages of `FRAME (n)` that have not yet added up to a frame.
                box_x0; // The left edge of its sprite, as last painted on the screen.
                box_y0; // The top edge of its sprite, as last painted on the screen.
                box_x1 = -1; // The right edge of its sprite, or -1 if it was not painted.
                box_y1; // The bottom edge of its sprite, as last painted on the screen.
                f_count; // Unused.
                caller_id; // Unused.
            END

            // # Locals of every process
            father; // The id of the process that created it.
            son; // The id of the youngest process that it created, or 0.
            smallbro; // The id of its father's next younger son, or 0.
            bigbro; // The id of its father's next older son, or 0.
            priority; // In each frame, processes with a higher priority run first.
            ctype; // What `x` and `y` are relative to: `c_screen`, `c_scroll`, `c_m7` or `c_m8`.
            x; // The position of its graphic's centre, from the left.
            y; // The position of its graphic's centre, from the top.
            z; // Its depth: a lower `z` is painted on top. In mode 8, the height of its feet.
            graph; // The code of its graphic in `file`; 0 shows none.
            flags; // The sum of 1 to mirror its sprite left to right, 2 to mirror it top to bottom, 4 for translucency.
            size = 100; // The scale of its sprite, in percent.
            angle; // Its rotation, and the direction of `advance`: thousandths of a degree, anticlockwise.
            region; // The region that clips its sprite. Region 0 is the whole screen; see `define_region`.
            file; // The FPG that holds `graph`, as `load_fpg` returned it. The first one loaded is 0.
            xgraph; // 0, or the OFFSET of a count and that many graphics. `angle` picks one; negatives are mirrored.
            height = 1; // In mode 7, its height above the floor in quarters of a pixel. In mode 8, how tall it is.
            cnumber; // The scrolls, mode 7s or mode 8s that show it, as in `c_0 + c_2`; 0 is all.
            resolution; // If above 0, `x` and `y` are divided by it: with 100 they count hundredths of a pixel.
            radius; // In mode 8, it keeps this far, plus 8, from walls.
            m8_wall = -1; // In mode 8, the wall that its last move touched, or -1.
            m8_sector = -1; // In mode 8, its sector as of the start of its last move, or -1.
            m8_nextsector = -1; // In mode 8, the sector beyond `m8_wall`, or -1.
            m8_step = 32; // In mode 8, the highest step that it can climb.
            """;

    private PredefinedVariables() {}
}
