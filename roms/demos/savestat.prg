// The count goes back to where it was when the state was saved.
PROGRAM savestat_demo;
IMPORT "savestat.dll";
GLOBAL
    count;
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "SAVESTAT: F1 to F5 save, F6 to F10 load");
    write_int(0, 160, 24, 4, OFFSET count);
    LOOP
        count++;
        FRAME;
    END
END
