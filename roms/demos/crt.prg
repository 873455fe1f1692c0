// The keys 0, 1 and 2 choose how dark the scan lines are.
PROGRAM crt_demo;
IMPORT "crt.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "CRT: press 0, 1 or 2");
    LOOP
        IF (key(_0)) crt_set_intensity(0); END
        IF (key(_1)) crt_set_intensity(1); END
        IF (key(_2)) crt_set_intensity(2); END
        FRAME;
    END
END
