// Run, jump on the slimes, collect coins and reach the flag.
// Edit the pictures in art/ with any paint program, and the maps in levels/ with Tiled.
PROGRAM platformer;

CONST
    levels = 2;

    // Positions and speeds count sixteenths of a pixel.
    pixel = 16;
    run_speed = 30;
    acceleration = 3;
    gravity = 4;
    jump_speed = 84;
    fall_speed = 80;
    half_width = 4 * pixel;
    body_height = 13 * pixel;

    // The classes of tiles and objects, in the order of `classes` in cartridge.txt.
    class_solid = 1;
    class_ledge = 2;
    class_spikes = 3;
    class_player = 4;
    class_coin = 5;
    class_slime = 6;
    class_flag = 7;

    // The codes of the graphics in data/sprites.fpg.
    hero_standing = 1;
    hero_running = 2;
    hero_jumping = 6;
    coin_spinning = 10;
    slime_crawling = 20;
    slime_squashed = 22;
    flag_waving = 30;
    sky = 100;

    // The values of `outcome`.
    playing = 0;
    lost = 1;
    won = 2;

GLOBAL
    // What load() reads from a level's .dat file.
    STRUCT level
        columns; rows; tile_width; tile_height; objects;
        STRUCT object[255] class; x; y; width; height; tile; value; END
        STRUCT cell[16383] tile; class; END
    END

    outcome;
    ticks;
    score;
    best;
    small_font;
    large_font;
    jump_sound;
    coin_sound;
    stomp_sound;
    hurt_sound;
    win_sound;

LOCAL
    speed_x;
    speed_y;

PRIVATE
    number;

BEGIN
    set_fps(60, 0);
    load_fpg("data/sprites.fpg");
    small_font = load_fnt("data/small.fnt");
    large_font = load_fnt("data/large.fnt");
    jump_sound = load_wav("sounds/jump.wav", 0);
    coin_sound = load_wav("sounds/coin.wav", 0);
    stomp_sound = load_wav("sounds/stomp.wav", 0);
    hurt_sound = load_wav("sounds/hurt.wav", 0);
    win_sound = load_wav("sounds/win.wav", 0);
    IF (get_fileinfo("best.dat"))
        load("best.dat", OFFSET best);
    END

    LOOP
        score = 0;
        FOR (number = 1; number <= levels; number++)
            REPEAT
                play(number);
            UNTIL (outcome == won)
        END
        ending();
    END
END

// Plays one attempt at a level, and leaves the result in `outcome`.
FUNCTION play(number)
PRIVATE
    picture;
    score_before;
    banner;
    STRING title;
BEGIN
    load("data/level" + itoa(number) + ".dat", OFFSET level);
    picture = load_map("data/level" + itoa(number) + ".map");
    start_scroll(0, 0, picture, sky, 0, 4); // 4: the sky repeats horizontally
    score_before = score;
    outcome = playing;
    start_objects();

    write(small_font, 6, 4, 0, "Score");
    write_int(small_font, 46, 4, 0, OFFSET score);
    write(small_font, 276, 4, 2, "Best");
    write_int(small_font, 282, 4, 0, OFFSET best);
    title = "Level " + itoa(number);
    banner = write(large_font, 160, 50, 4, title);
    IF (number == 1) write(small_font, 160, 198, 7, "Arrows run, Space jumps"); END

    FOR (ticks = 0; outcome == playing; ticks++)
        IF (ticks == 90) delete_text(banner); END
        FRAME;
    END
    FRAME (6000); // 60 frames

    IF (outcome == lost) score = score_before; END
    delete_text(all_text);
    stop_scroll(0); // also removes the processes in it
    unload_map(picture);
END

FUNCTION start_objects()
PRIVATE
    i;
BEGIN
    FOR (i = 0; i < level.objects; i++)
        // The table has an object's top left corner, and a process stands on its x and y.
        x = (level.object[i].x + level.object[i].width / 2) * pixel;
        y = (level.object[i].y + level.object[i].height) * pixel;
        SWITCH (level.object[i].class)
            CASE class_player: player(x, y); END
            CASE class_coin: coin(x, y); END
            CASE class_slime: slime(x, y); END
            CASE class_flag: flag(x, y); END
        END
    END
END

FUNCTION ending()
PRIVATE
    STRING result;
BEGIN
    result = "Score " + itoa(score);
    IF (score > best)
        best = score;
        save("best.dat", OFFSET best, 1);
        result += ", a new best!";
    END
    put_screen(0, sky);
    write(large_font, 160, 80, 4, "You made it!");
    write(small_font, 160, 104, 4, result);
    write(small_font, 160, 130, 4, "Press Space to play again");
    WHILE (jump_held()) FRAME; END
    WHILE (NOT jump_held()) FRAME; END
    delete_text(all_text);
END

// The class of the tile at a position. There is a wall at each end of the level.
FUNCTION class_at(x, y)
BEGIN
    IF (x < 0 OR x >= level.columns * level.tile_width * pixel) RETURN (class_solid); END
    IF (y < 0 OR y >= level.rows * level.tile_height * pixel) RETURN (0); END
    x /= level.tile_width * pixel;
    y /= level.tile_height * pixel;
    RETURN (level.cell[y * level.columns + x].class);
END

FUNCTION is_floor(x, y)
BEGIN
    RETURN (class_at(x, y) == class_solid OR class_at(x, y) == class_ledge);
END

FUNCTION jump_held()
BEGIN
    RETURN (key(_space) OR key(_up) OR joy.button1);
END

// Moves a process sideways by its speed, unless a wall stops it.
FUNCTION move_x(mover)
BEGIN
    x = mover.x + mover.speed_x;
    IF (mover.speed_x < 0) x -= half_width; ELSE x += half_width; END
    IF (class_at(x, mover.y - 1) == class_solid OR class_at(x, mover.y - body_height) == class_solid)
        mover.speed_x = 0;
    END
    mover.x += mover.speed_x;
END

// Lets a process rise or fall, and returns whether it stands on something.
FUNCTION move_y(mover)
PRIVATE
    tile_top;
BEGIN
    IF (mover.speed_y < fall_speed) mover.speed_y += gravity; END
    x = mover.x;
    y = mover.y + mover.speed_y;
    tile_top = y - y % (level.tile_height * pixel);
    IF (mover.speed_y < 0)
        IF (class_at(x - half_width, y - body_height) == class_solid
                OR class_at(x + half_width, y - body_height) == class_solid)
            mover.speed_y = 0;
        END
    ELSE
        // Only feet that come from above land, so a jump passes up through a ledge.
        IF (mover.y <= tile_top AND (is_floor(x - half_width, y) OR is_floor(x + half_width, y)))
            mover.y = tile_top;
            mover.speed_y = 0;
            RETURN (true);
        END
    END
    mover.y += mover.speed_y;
    RETURN (false);
END

// Centres the screen on a point of the level. The sky moves at a quarter of the speed.
FUNCTION look_at(x, y)
BEGIN
    IF (x > level.columns * level.tile_width - 160) x = level.columns * level.tile_width - 160; END
    IF (x < 160) x = 160; END
    scroll.x0 = x - 160;
    scroll.y0 = y - 100;
    scroll.x1 = scroll.x0 / 4;
END

PROCESS player(x, y)
PRIVATE
    wanted;
    frames_in_air;
    frames_held;
    enemy;
BEGIN
    ctype = c_scroll;
    resolution = pixel;
    z = -1;
    WHILE (outcome == playing)
        wanted = run_speed * ((key(_right) OR joy.right) - (key(_left) OR joy.left));
        IF (speed_x < wanted) speed_x += acceleration; END
        IF (speed_x > wanted) speed_x -= acceleration; END
        IF (wanted <> 0) flags = (wanted < 0); END // 1 mirrors the graphic
        move_x(id);

        // A jump still works a few frames after leaving an edge, or when pressed just before landing.
        IF (jump_held()) frames_held++; ELSE frames_held = 0; END
        IF (frames_held > 0 AND frames_held < 6 AND frames_in_air < 6 AND speed_y >= 0)
            speed_y = -jump_speed;
            frames_in_air = 6;
            sound(jump_sound, 256, 256);
        END
        IF (frames_held == 0 AND speed_y < 0) speed_y += gravity; END // a tap jumps lower
        IF (move_y(id)) frames_in_air = 0; ELSE frames_in_air++; END

        graph = hero_standing;
        IF (speed_x <> 0) graph = hero_running + ticks / 5 % 4; END
        IF (frames_in_air > 0) graph = hero_jumping; END

        enemy = collision(TYPE slime);
        IF (enemy <> 0)
            IF (speed_y > 0)
                squashed_slime(enemy.x, enemy.y);
                signal(enemy, s_kill);
                speed_y = -jump_speed * 3 / 4;
            ELSE
                outcome = lost;
            END
        END
        IF (class_at(x, y - 1) == class_spikes AND frames_in_air == 0) outcome = lost; END
        IF (y > (level.rows + 1) * level.tile_height * pixel) outcome = lost; END
        IF (collision(TYPE flag)) outcome = won; END
        look_at(x / pixel, y / pixel);
        FRAME;
    END

    IF (outcome == won)
        sound(win_sound, 256, 256);
        LOOP
            IF (move_y(id)) speed_y = -jump_speed / 2; END
            FRAME;
        END
    END
    sound(hurt_sound, 256, 256);
    speed_y = -jump_speed;
    LOOP
        speed_y += gravity;
        y += speed_y;
        angle += 12000;
        FRAME;
    END
END

PROCESS coin(x, y)
BEGIN
    ctype = c_scroll;
    resolution = pixel;
    REPEAT
        graph = coin_spinning + ticks / 8 % 4;
        FRAME;
    UNTIL (collision(TYPE player) <> 0 AND outcome == playing)
    score += 10;
    sound(coin_sound, 256, 256);
    FROM size = 100 TO 10 STEP -10;
        y -= 2 * pixel;
        FRAME;
    END
END

PROCESS slime(x, y)
BEGIN
    ctype = c_scroll;
    resolution = pixel;
    speed_x = -6;
    LOOP
        // It turns at walls, spikes and edges.
        IF (class_at(x + 16 * speed_x, y - 1) <> 0 OR NOT is_floor(x + 16 * speed_x, y))
            speed_x = -speed_x;
        END
        x += speed_x;
        flags = (speed_x > 0);
        graph = slime_crawling + ticks / 16 % 2;
        FRAME;
    END
END

PROCESS squashed_slime(x, y)
BEGIN
    ctype = c_scroll;
    resolution = pixel;
    graph = slime_squashed;
    score += 50;
    sound(stomp_sound, 256, 256);
    FRAME (2000);
END

PROCESS flag(x, y)
BEGIN
    ctype = c_scroll;
    resolution = pixel;
    LOOP
        graph = flag_waving + ticks / 15 % 2;
        FRAME;
    END
END
