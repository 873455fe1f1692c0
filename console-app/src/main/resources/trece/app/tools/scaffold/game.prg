PROGRAM my_game;
CONST
    pace = 4; // pixels a frame
BEGIN
    set_fps(60, 0);
    write(0, 160, 10, 4, "Move with the arrow keys");
    player(160, 185);
END

PROCESS player(x, y)
BEGIN
    // A 32x6 graphic with its centre at (16, 3). For your own art: graph = load_map("player.png");
    graph = new_map(32, 6, 16, 3, find_color(16, 48, 63));
    LOOP
        IF (key(_left) AND x > 16) x -= pace; END
        IF (key(_right) AND x < 304) x += pace; END
        FRAME;
    END
END
