// The line across row 10 is the module's.
PROGRAM mindll_demo;
IMPORT "mindll.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 24, 4, "MINDLL draws one line");
    LOOP
        FRAME;
    END
END
