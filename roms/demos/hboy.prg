// Any game becomes a handheld's. The arrows, control and space light its buttons.
PROGRAM hboy_demo;
IMPORT "hboy.dll";
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 16, 4, "HBOY: PRESS THE ARROWS");
    // Half translucent, were it not for the module.
    graph = load_map("crate.map");
    flags = 4;
    x = 80;
    y = 80;
    LOOP
        x += 2 * (key(_right) - key(_left));
        y += 2 * (key(_down) - key(_up));
        angle += 2000;
        FRAME;
    END
END
