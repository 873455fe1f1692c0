// The saver starts after a second without input, and any key ends it.
PROGRAM ss1_demo;
IMPORT "ss1.dll";
IMPORT "impatient.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "SS1: leave the keys alone for a second");
    LOOP
        FRAME;
    END
END
