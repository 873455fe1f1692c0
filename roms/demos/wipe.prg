// The four transitions, each out and back.
PROGRAM wipe_demo;
IMPORT "wipe.dll";
PRIVATE
    kind;
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "WIPE");
    LOOP
        wipe_start(kind++ % 4);
        WHILE (wipe_advance(10) < 100) FRAME; END
        WHILE (wipe_advance(-10) > 0) FRAME; END
        wipe_stop();
        FRAME;
    END
END
