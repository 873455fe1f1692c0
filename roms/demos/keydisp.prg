// Any key that is held lights up.
PROGRAM keydisp_demo;
IMPORT "keydisp.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "KEYDISP: hold some keys");
    LOOP
        FRAME;
    END
END
