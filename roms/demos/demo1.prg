// A module that does nothing leaves the picture as it is.
PROGRAM demo1_demo;
IMPORT "demo1.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "DEMO1 is an empty template");
    LOOP
        FRAME;
    END
END
