// Fireworks over the town. A click sets off another, and C clears them.
PROGRAM parts_demo;
IMPORT "parts.dll";
PRIVATE
    colours[3] = 29, 44, 60, 78;
    tick;
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "PARTS: click anywhere");
    LOOP
        IF (tick++ % 10 == 0)
            parts_emit(rand(40, 280), rand(30, 90), 220, colours[tick / 10 % 4], 5, 30);
        END
        parts_emit(160, 140, 3, 173, 3, 16);
        IF (mouse.left) parts_emit(mouse.x, mouse.y, 40, 15, 8, 40); END
        IF (key(_c)) parts_clear(); END
        FRAME;
    END
END
