// Calls a function that takes its arguments from the stack.
PROGRAM demo2_demo;
IMPORT "demo2.dll";
GLOBAL
    root;
BEGIN
    load_screen("scene.pcx");
    write(0, 160, 8, 4, "addsqrt(x, 44) as x grows:");
    write_int(0, 160, 24, 4, OFFSET root);
    say_int(addsqrt(100, 44));
    LOOP
        root = addsqrt(x++, 44);
        FRAME;
    END
END
