// The sunset is mirrored in water, with no code but the IMPORT.
PROGRAM agua_demo;
IMPORT "agua.dll";
BEGIN
    // Lowered, so that the sun sets in the water.
    put(0, load_map("scene.pcx"), 160, 158);
    write(0, 160, 8, 4, "AGUA");
    LOOP
        FRAME;
    END
END
