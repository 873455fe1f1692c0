// One mesh, drawn three times a frame.
PROGRAM kd3d_demo;
IMPORT "kd3d.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "KD3D");
    kd3d_setcolor(30, 63, 58);
    say_int(kd3d_load("gem.obj"));
    LOOP
        angle += 3;
        kd3d_draw(160, 85, -15, angle, 12, 110);
        kd3d_draw(50, 70, angle, angle, 0, 45);
        kd3d_draw(270, 70, -angle, 0, angle, 45);
        FRAME;
    END
END
