// H shows and hides the panel, and R starts the frame rate's range again.
PROGRAM hud_demo;
IMPORT "hud.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 190, 4, "HUD: H toggles, R resets");
    set_fps(50, 0);
    hud_set_mem_total(16384);
    LOOP
        hud_set_mem_free(10000 + sin(timer[0] * 1000) * 3);
        IF (scan_code == _h) say_int(hud_toggle()); END
        IF (scan_code == _r) hud_reset_fps(); END
        FRAME;
    END
END
