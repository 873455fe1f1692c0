// A textured crate. Hold U, V or S to mirror or swap its texture.
PROGRAM kd3dt_demo;
IMPORT "kd3dt.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "KD3DT: hold U, V or S");
    say_int(kd3dt_load("crate.obj"));
    say_int(kd3dt_settex("crate.map"));
    LOOP
        angle += 2;
        kd3dt_uvmode(key(_u), key(_v));
        kd3dt_uvswap(key(_s));
        kd3dt_draw(160, 95, angle, 35, 20, 105);
        FRAME;
    END
END
