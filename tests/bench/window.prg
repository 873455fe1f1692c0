// The window: a 640x480 picture in which every pixel changes, 60 times a second.
PROGRAM window;
PRIVATE
    tile;
BEGIN
    set_mode(m640x480);
    set_fps(60, 0);
    tile = new_map(64, 64, 0, 0, 0);
    FOR (y = 0; y < 64; y++)
        FOR (x = 0; x < 64; x++) map_put_pixel(0, tile, x, y, 16 + (x + y) MOD 64); END
    END
    start_scroll(0, 0, tile, 0, 0, 3);
    LOOP
        scroll.x0++;
        FRAME;
    END
END
