// The saver starts after a second without input, and any key ends it.
PROGRAM demo0_demo;
IMPORT "demo0.dll";
IMPORT "impatient.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "DEMO0: leave the keys alone for a second");
    LOOP
        FRAME;
    END
END
