// BRINCO: a scrolling platformer for Trece.
//
// Worth reading for: levels kept as text files and painted into a scroll (read_level, build_level),
// a jump that forgives (hero), and three layers of parallax in a two-plane scroll (camera).
//
// The levels are level1.txt to level6.txt, fifteen rows each. Edit them in any text editor:
//   #  ground     =  plank      ^  spikes     S  spring     -  |  lifts
//   o  coin       *  gem        +  heart      F  flag       G  gate      @  start
//   b  beetle     h  hedgehog   f  flier      x  fireball   K  the king  T  B  scenery
//
// Two habits of DIV to keep in mind: a value is true when it is odd, so anything but 0 or 1 is
// compared explicitly; and AND and OR have the same precedence, so they are never mixed bare.

PROGRAM brinco;

CONST
    // Scenes. The main program runs one at a time.
    SCENE_NONE = 0; SCENE_TITLE = 1; SCENE_LEVEL = 2; SCENE_GAME_OVER = 3; SCENE_VICTORY = 4;

    // Graphics, by their code in brinco.fpg.
    G_STAND = 1; G_RUN = 3; G_RISE = 7; G_FALL = 8; G_HURT = 9; G_FACE = 10;
    G_BEETLE = 20; G_HEDGEHOG = 22; G_BEE = 24; G_BAT = 26; G_KING = 30; G_FIREBALL = 32;
    G_COIN = 40; G_GEM = 46; G_HEART = 50; G_SPRING = 52; G_FLAG = 54; G_GATE = 58;
    G_PLANK = 60; G_LIFT = 61; G_SPIKES = 62; G_DUST = 70; G_SPARKLE = 75; G_EDGE = 80;
    G_LOGO = 200; G_PANEL = 203;
    G_WORLDS = 100;     // 20 codes for each world, in this order:
    SKY = 0; GROUND = 3; TURF = 4; LARGE_PROP = 7; SMALL_PROP = 8; TRIFLE = 9;

    LEVEL_COUNT = 6;
    TILE_PIXELS = 16;
    ROWS = 15;
    MAX_COLUMNS = 256;

    // Places and speeds are in hundredths of a pixel. A body's x, y is between its feet.
    FINE = 100;
    TILE = TILE_PIXELS * FINE;
    HALF_WIDTH = 5 * FINE;
    BODY_HEIGHT = 14 * FINE;

    RUN_SPEED = 190; RUN_GAIN = 14;
    GRAVITY = 26; MAX_FALL = 520;
    JUMP_SPEED = 540;   // clears three tiles
    SPRING_SPEED = 800; // clears seven
    GRACE = 6;          // frames by which a jump may be early or late

    MAX_HEARTS = 3;
    COINS_FOR_A_LIFE = 50;
    KING_STRENGTH = 5;

GLOBAL
    next_scene;
    score; best_score;
    lives; hearts; coins;
    ticks;              // frames since the scene began

    // What the player is pressing. A "hit" lasts for the first frame only.
    STRUCT pad
        left; right; jump; jump_hit;
        start; start_hit; pause; pause_hit;
    END

    small_font; gold_font; large_font;
    STRUCT sfx start; pause; jump; land; coin; gem; stomp; spring; hurt; fall; thud; flag; END
    STRUCT music title; level[LEVEL_COUNT - 1]; victory; game_over; END

    STRUCT levels[LEVEL_COUNT - 1] name; world; tune; END =
        "CLOVER HILLS", 0, "world1.xm",
        "SKY ORCHARD", 0, "title.xm",
        "GLIMMER CAVES", 1, "world2.xm",
        "THE DEEP", 1, "world2.xm",
        "DUSK KEEP", 2, "world3.xm",
        "THE BEETLE KING", 2, "boss.xm";
    level;              // the one being played, from 0
    theme;              // the code of its world's first graphic
    columns;
    BYTE tiles[MAX_COLUMNS - 1, ROWS - 1];
    level_map; backdrop_map;

    player;             // the hero's id, or 0 while there is none
    start_x; start_y;   // where the hero appears: the start, or the last flag
    level_won;
    shake;              // frames for which the camera trembles

LOCAL
    speed_x; speed_y;
    grounded;
    blocked;            // whether its last move ran into a wall
    safe;               // frames for which it cannot be hurt
    strength;           // blows that the king can still take
    soaring;            // whether it rises in full even with the jump key up

PRIVATE
    scene;

BEGIN
    set_fps(60, 0);
    load_everything();
    priority = 100;     // read the controls before anything else runs
    next_scene = SCENE_TITLE;
    LOOP
        scene = next_scene;
        next_scene = SCENE_NONE;
        let_me_alone();
        delete_text(all_text);
        ticks = player = shake = 0;
        SWITCH (scene)
            CASE SCENE_TITLE:     title(); END
            CASE SCENE_LEVEL:     play_level(); END
            CASE SCENE_GAME_OVER: ending("GAME OVER", "THE KING KEEPS HIS CROWN", music.game_over); END
            CASE SCENE_VICTORY:   ending("WELL DONE!", "THE HILLS ARE FREE AGAIN", music.victory); END
        END
        fade_on();
        WHILE (next_scene == SCENE_NONE)
            FRAME;
            ticks++;
            read_pad();
            IF (pad.pause_hit AND scene == SCENE_LEVEL) pause_game(); END
        END
        keep_best_score();
        fade(0, 0, 0, 4);
        WHILE (fading) FRAME; END
    END
END

// ---------------------------------------------------------------------------------------------
// Loading, saving and the controls
// ---------------------------------------------------------------------------------------------

FUNCTION load_everything()
PRIVATE
    handle; n;
BEGIN
    load_fpg("brinco.fpg");
    small_font = load_fnt("small.fnt");
    gold_font = load_fnt("gold.fnt");
    large_font = load_fnt("large.fnt");
    sfx.start = load_wav("start.wav", false);
    sfx.pause = load_wav("pause.wav", false);
    sfx.jump = load_wav("jump.wav", false);
    sfx.land = load_wav("land.wav", false);
    sfx.coin = load_wav("coin.wav", false);
    sfx.gem = load_wav("gem.wav", false);
    sfx.stomp = load_wav("stomp.wav", false);
    sfx.spring = load_wav("spring.wav", false);
    sfx.hurt = load_wav("hurt.wav", false);
    sfx.fall = load_wav("fall.wav", false);
    sfx.thud = load_wav("thud.wav", false);
    sfx.flag = load_wav("flag.wav", false);
    music.title = load_song("title.xm", true);
    music.victory = load_song("victory.xm", true);
    music.game_over = load_song("gameover.xm", false);
    FOR (n = 0; n < LEVEL_COUNT; n++)
        music.level[n] = load_song(levels[n].tune, true);
    END
    backdrop_map = new_map(320, 200, 0, 0, 0);

    unit_size = 1;      // files are measured in bytes
    handle = fopen("brinco.sav", "r");
    IF (handle <> 0)
        IF (filelength(handle) == 4) fread(OFFSET best_score, 4, handle); END
        fclose(handle);
    END
END

FUNCTION keep_best_score()
BEGIN
    IF (score > best_score)
        best_score = score;
        save("brinco.sav", OFFSET best_score, 4);
    END
END

FUNCTION read_pad()
PRIVATE
    down;
BEGIN
    pad.left = key(_left) OR key(_a) OR joy.left;
    pad.right = key(_right) OR key(_d) OR joy.right;
    down = key(_space) OR key(_z) OR key(_up) OR key(_w) OR joy.button1 OR joy.button2;
    pad.jump_hit = down AND NOT pad.jump;
    pad.jump = down;
    down = key(_enter) OR key(_space) OR key(_z) OR joy.button1;
    pad.start_hit = down AND NOT pad.start;
    pad.start = down;
    down = key(_p) OR key(_esc) OR joy.button4;
    pad.pause_hit = down AND NOT pad.pause;
    pad.pause = down;
END

// The main program's father is the root of all processes, so one signal freezes the whole game.
FUNCTION pause_game()
PRIVATE
    heading; hint;
BEGIN
    signal(father.father, s_freeze_tree);
    signal(id, s_wakeup);
    sound(sfx.pause, 256, 256);
    heading = write(large_font, 160, 90, 4, "PAUSED");
    hint = write(small_font, 160, 110, 4, "P: GO ON    Q: GIVE UP");
    REPEAT
        FRAME(100);
        read_pad();
        IF (key(_q)) next_scene = SCENE_TITLE; END
    UNTIL (pad.pause_hit OR next_scene <> SCENE_NONE)
    delete_text(heading);
    delete_text(hint);
    signal(father.father, s_wakeup_tree);
END

// ---------------------------------------------------------------------------------------------
// Scenes
// ---------------------------------------------------------------------------------------------

PROCESS title()
PRIVATE
    drop;
BEGIN
    level = 0;
    open_level();
    song(music.title);
    mascot(G_STAND);
    write(small_font, 158, 4, 2, "BEST");
    write_int(gold_font, 164, 4, 0, OFFSET best_score);
    write(small_font, 160, 194, 7, "ARROWS: RUN   SPACE: JUMP");
    blinking("PRESS ENTER", 102);
    graph = G_LOGO;
    x = 160;
    y = -40;
    REPEAT
        // The logo falls and bounces to rest.
        y += ++drop / 2;
        IF (y > 54)
            y = 54;
            drop = -drop * 6 / 10;
        END
        FRAME;
    UNTIL (pad.start_hit)
    sound(sfx.start, 256, 256);
    score = coins = 0;
    lives = 4;
    next_scene = SCENE_LEVEL;
END

PROCESS play_level()
PRIVATE
    bonus;
BEGIN
    open_level();
    song(music.level[level]);
    panel();
    announce(levels[level].name);
    level_won = false;
    REPEAT
        hearts = MAX_HEARTS;
        player = hero(start_x, start_y);
        WHILE (player <> 0 AND NOT level_won) FRAME; END
        IF (player == 0)
            lives--;
            FRAME(6000);
        END
    UNTIL (level_won OR lives == 0)

    IF (level_won)
        stop_song();
        sound(sfx.flag, 256, 256);
        write(large_font, 160, 64, 4, "LEVEL CLEAR!");
        write(small_font, 176, 84, 5, "TIME BONUS");
        write_int(gold_font, 184, 84, 3, OFFSET bonus);
        bonus = (120 - ticks / 60) * 20;
        FRAME(5000);
        WHILE (bonus > 0)
            bonus -= 20;
            score += 20;
            IF (bonus % 100 == 0) sound(sfx.coin, 150, 340); END
            FRAME;
        END
        bonus = 0;
        FRAME(5000);
        IF (level == LEVEL_COUNT - 1)
            score += 1000 * lives;
            level = 0;      // home to the hills
            next_scene = SCENE_VICTORY;
        ELSE
            level++;
            next_scene = SCENE_LEVEL;
        END
    ELSE
        next_scene = SCENE_GAME_OVER;
    END
    LOOP FRAME; END     // `bonus` is on screen, so it has to outlive the fade
END

PROCESS ending(heading, remark, tune)
BEGIN
    open_level();
    song(tune);
    IF (tune == music.victory) mascot(G_RISE); ELSE mascot(G_HURT); END
    shade(72);
    write(large_font, 160, 36, 4, heading);
    write(small_font, 160, 56, 4, remark);
    write(small_font, 110, 72, 0, "SCORE");
    write_int(gold_font, 210, 72, 2, OFFSET score);
    write(small_font, 110, 84, 0, "BEST");
    write_int(gold_font, 210, 84, 2, OFFSET best_score);
    FRAME(6000);
    blinking("PRESS ENTER", 112);
    REPEAT
        IF (tune == music.victory AND ticks % 12 == 0)
            burst(G_SPARKLE, rand(20, 300) * FINE, rand(60, 180) * FINE, 10);
        END
        FRAME;
    UNTIL (pad.start_hit)
    next_scene = SCENE_TITLE;
END

// The fox as he is seen outside the game: waiting, sulking or jumping for joy.
PROCESS mascot(pose)
BEGIN
    enter_scroll(id);
    x = start_x;
    LOOP
        graph = pose;
        y = start_y;
        IF (pose == G_STAND) graph += ticks / 24 % 2; END
        IF (pose == G_RISE) y += get_disty(ticks % 36 * 5000, 28 * FINE); END
        FRAME;
    END
END

// A dark pane to write on: two translucent layers, one of them a clone.
PROCESS shade(y)
BEGIN
    graph = G_PANEL;
    x = 160;
    z = -50;
    flags = 4;
    CLONE END
    LOOP FRAME; END
END

PROCESS blinking(message, y)
PRIVATE
    shown;
BEGIN
    LOOP
        shown = write(gold_font, 160, y, 4, message);
        FRAME(3600);
        delete_text(shown);
        FRAME(1400);
    END
END

// Slides a message in from the right, holds it, and slides it out to the left.
PROCESS announce(message)
PRIVATE
    shown; age;
BEGIN
    shown = write(large_font, 480, 56, 4, message);
    FROM age = -70 TO 70;
        move_text(shown, 160 - pow(age, 5) / 5000000, 56);
        FRAME;
    END
    delete_text(shown);
END

FUNCTION panel()
PRIVATE
    n;
BEGIN
    FOR (n = 0; n < MAX_HEARTS; n++) heart_icon(n); END
    icon(G_FACE, 64);
    write_int(small_font, 74, 6, 0, OFFSET lives);
    icon(G_COIN, 104);
    write_int(small_font, 114, 6, 0, OFFSET coins);
    write_int(gold_font, 314, 6, 2, OFFSET score);
END

PROCESS icon(graph, x)
BEGIN
    y = 10;
    LOOP FRAME; END
END

PROCESS heart_icon(n)
BEGIN
    x = 11 + 12 * n;
    y = 11;
    LOOP
        graph = G_HEART + (n >= hearts);
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// The level
// ---------------------------------------------------------------------------------------------

FUNCTION open_level()
BEGIN
    theme = G_WORLDS + 20 * levels[level].world;
    stop_scroll(0);
    read_level();
    unload_map(level_map);
    level_map = new_map(columns * TILE_PIXELS, ROWS * TILE_PIXELS, 0, 0, 0);
    start_scroll(0, 0, level_map, backdrop_map, 0, 0);
    build_level();
    camera();
END

// Copies the level's text file into tiles[].
FUNCTION read_level()
PRIVATE
    handle; letter; column; row;
BEGIN
    FOR (row = 0; row < ROWS; row++)
        FOR (column = 0; column < MAX_COLUMNS; column++) tiles[column, row] = " "; END
    END
    columns = column = row = 0;
    handle = fopen("level" + itoa(level + 1) + ".txt", "r");
    WHILE (ftell(handle) < filelength(handle) AND row < ROWS)
        fread(OFFSET letter, 1, handle);
        IF (letter == 10)
            row++;
            column = 0;
        END
        IF (letter >= char(" ") AND column < MAX_COLUMNS)
            tiles[column++, row] = letter;
            IF (column > columns) columns = column; END
        END
    END
    fclose(handle);
END

// Paints what stands still into the map, scenery first, and starts a process for all that moves.
FUNCTION build_level()
PRIVATE
    column; row;
BEGIN
    FOR (row = 0; row < ROWS; row++)
        FOR (column = 0; column < columns; column++)
            populate(tiles[column, row], column * TILE + TILE / 2, (row + 1) * TILE);
        END
    END
    FOR (row = 0; row < ROWS; row++)
        FOR (column = columns - 1; column >= 0; column--)
            paint_tile(tiles[column, row], column * TILE_PIXELS, row * TILE_PIXELS);
        END
    END
END

FUNCTION populate(letter, x, y)
BEGIN
    SWITCH (letter)
        CASE char("T"): map_put(0, level_map, theme + LARGE_PROP, x / FINE, y / FINE); END
        CASE char("B"): map_put(0, level_map, theme + SMALL_PROP, x / FINE, y / FINE); END
        CASE char(" "):
            IF (is_ground(x, y) AND rand(0, 6) == 0)
                map_put(0, level_map, theme + TRIFLE + (rand(0, 3) == 0), x / FINE, y / FINE - 1);
            END
        END
        CASE char("@"): start_x = x; start_y = y; END
        CASE char("o"): prize(G_COIN, 6, x, y - TILE / 2); END
        CASE char("*"): prize(G_GEM, 4, x, y - TILE / 2); END
        CASE char("+"): prize(G_HEART, 1, x, y - TILE / 2); END
        CASE char("S"): spring(x, y); END
        CASE char("-"): lift(x, y - TILE, 2 * TILE, 0); END
        CASE char("|"): lift(x, y - TILE, 0, 3 * TILE); END
        CASE char("F"): flag(x, y); END
        CASE char("G"): gate(x, y); END
        CASE char("b"): walker(G_BEETLE, x, y, 45 + 5 * level); END
        CASE char("h"): walker(G_HEDGEHOG, x, y, 35 + 5 * level); END
        CASE char("f"): flier(x, y); END
        CASE char("x"): fountain(x, y + TILE); END
        CASE char("K"): king(x, y); END
    END
END

// Ground is cut from one large texture, and gets turf or a dark edge on each side that is open.
FUNCTION paint_tile(letter, x, y)
BEGIN
    SWITCH (letter)
        CASE char("="): map_put(0, level_map, G_PLANK, x, y); END
        CASE char("^"): map_put(0, level_map, G_SPIKES, x, y); END
        CASE char("#"):
            map_block_copy(0, level_map, x, y, theme + GROUND, x % 64, y % 64, TILE_PIXELS, TILE_PIXELS);
            IF (NOT is_ground((x - 1) * FINE, y * FINE)) map_put(0, level_map, G_EDGE, x, y); END
            IF (NOT is_ground(x * FINE + TILE, y * FINE)) map_put(0, level_map, G_EDGE + 1, x, y); END
            IF (NOT is_ground(x * FINE, y * FINE + TILE)) map_put(0, level_map, G_EDGE + 2, x, y); END
            IF (NOT is_ground(x * FINE, (y - 1) * FINE)) map_put(0, level_map, theme + TURF + rand(0, 2), x, y); END
        END
    END
END

// The level has a wall at each end. Its top row goes on upward for ever, and its bottom row downward.
FUNCTION tile_at(x, y)
BEGIN
    IF (x < 0 OR x >= columns * TILE) RETURN (char("#")); END
    IF (y < 0) y = 0; END
    IF (y >= ROWS * TILE) y = ROWS * TILE - 1; END
    RETURN (tiles[x / TILE, y / TILE]);
END

FUNCTION is_ground(x, y)
BEGIN
    RETURN (tile_at(x, y) == char("#"));
END

FUNCTION is_floor(x, y)
BEGIN
    RETURN (is_ground(x, y) OR tile_at(x, y) == char("="));
END

// Follows the hero, looking ahead of him, and repaints the backdrop for the new view.
PROCESS camera()
PRIVATE
    lead; layer; slide; sink;
BEGIN
    priority = -10;     // move after everything that it looks at
    x = start_x;
    y = start_y;
    LOOP
        IF (player <> 0)
            lead = clamp(lead + player.speed_x / 2, -32 * FINE, 32 * FINE);
            x += (player.x + lead - x) / 8;
            y += (player.y - y) / 14;
        END
        scroll.x0 = x / FINE - 160;
        scroll.y0 = clamp(y / FINE - 96, 0, ROWS * TILE_PIXELS - 200);
        IF (shake > 0) scroll.y0 -= --shake % 4; END
        move_scroll(0);

        // A scroll has one back plane, so the sky and two more layers are merged into it, each at its own pace.
        FROM layer = 0 TO 2;
            slide = (scroll.x0 * (1 + layer * layer * 2) / 18 + 60) % 640;
            sink = (40 - scroll.y0) * layer / 4;
            map_block_copy(0, backdrop_map, 0, sink, theme + SKY + layer, slide, 0, 320, 200);
            map_block_copy(0, backdrop_map, 640 - slide, sink, theme + SKY + layer, 0, 0, 320, 200);
        END
        refresh_scroll(0);
        FRAME;
    END
END

FUNCTION clamp(value, least, most)
BEGIN
    IF (value < least) RETURN (least); END
    IF (value > most) RETURN (most); END
    RETURN (value);
END

FUNCTION enter_scroll(who)
BEGIN
    who.ctype = c_scroll;
    who.resolution = FINE;
END

FUNCTION is_in_view(who)
BEGIN
    RETURN (abs(who.x / FINE - scroll.x0 - 160) < 200);
END

// Lets a body fall, and moves it as far as the tiles allow: first across, then up or down.
FUNCTION move_body(me)
PRIVATE
    front; floor;
BEGIN
    front = me.x + me.speed_x + HALF_WIDTH * ((me.speed_x > 0) - (me.speed_x < 0));
    me.blocked = is_ground(front, me.y - 1) OR is_ground(front, me.y - BODY_HEIGHT);
    IF (NOT me.blocked) me.x += me.speed_x; END

    me.speed_y = clamp(me.speed_y + GRAVITY, -SPRING_SPEED, MAX_FALL);
    me.grounded = false;
    y = me.y + me.speed_y;
    IF (me.speed_y < 0)
        IF (is_ground(me.x - HALF_WIDTH, y - BODY_HEIGHT) OR is_ground(me.x + HALF_WIDTH, y - BODY_HEIGHT))
            me.speed_y = 0;
        END
    ELSE
        // Only feet that were above a tile land on it, which is what lets one jump up through a plank.
        floor = y - y % TILE;
        IF (me.y <= floor AND y > 0 AND (is_floor(me.x - HALF_WIDTH, y) OR is_floor(me.x + HALF_WIDTH, y)))
            me.y = floor;
            me.speed_y = 0;
            me.grounded = true;
        END
    END
    me.y += me.speed_y;
END

// ---------------------------------------------------------------------------------------------
// The hero
// ---------------------------------------------------------------------------------------------

PROCESS hero(x, y)
PRIVATE
    wish;               // -1, 0 or 1: which way the player wants to run
    since_ground;       // frames since he stood on something
    since_press = GRACE;
    stride; falling;
BEGIN
    enter_scroll(id);
    z = -10;
    priority = 10;
    safe = 60;          // an enemy may have wandered up to the flag
    burst(G_SPARKLE, x, y - TILE / 2, 8);
    REPEAT
        wish = (pad.right - pad.left) * (level_won == false);
        speed_x += clamp(wish * RUN_SPEED - speed_x, -RUN_GAIN, RUN_GAIN);
        IF (wish <> 0) flags = wish < 0; END

        // A jump counts if the key and the ground come within GRACE frames of each other.
        IF (grounded) since_ground = 0; ELSE since_ground++; END
        IF (pad.jump_hit) since_press = 0; ELSE since_press++; END
        IF (since_ground < GRACE AND since_press < GRACE AND speed_y >= 0)
            since_ground = since_press = GRACE;
            speed_y = -JUMP_SPEED;
            sound(sfx.jump, 256, rand(246, 266));
        END
        // Letting go of the key cuts it short.
        IF (speed_y >= 0) soaring = false; END
        IF (speed_y < 0 AND NOT pad.jump AND NOT soaring) speed_y += 2 * GRAVITY; END

        falling = speed_y;
        move_body(id);
        IF (blocked) speed_x = 0; END
        ride_lifts(id);
        IF (grounded AND falling > 300)
            sound(sfx.land, 256, 256);
            particle(G_DUST, x, y, -70, -20);
            particle(G_DUST, x, y, 70, -20);
        END
        IF (grounded AND wish * speed_x < 0) particle(G_DUST, x, y, speed_x / 2, -30); END
        IF (tile_at(x, y - 1) == char("^") AND y % TILE == 0) hurt_hero(x + speed_x); END

        stride += abs(speed_x);
        graph = G_STAND + ticks / 24 % 2;
        IF (speed_x <> 0) graph = G_RUN + stride / 900 % 4; END
        IF (NOT grounded) graph = G_RISE + (speed_y > 0); END
        IF (safe > 70) graph = G_HURT; END
        IF (safe > 0) safe--; END
        flags = (flags & 1) + (safe & 4);       // flag 4 is translucency, so he flickers
        FRAME;
    UNTIL (hearts == 0 OR y > (ROWS + 2) * TILE)

    player = hearts = 0;
    sound(sfx.fall, 256, 256);
    tumble(G_HURT, x, y, flags & 1);
END

FUNCTION ride_lifts(me)
PRIVATE
    other;
BEGIN
    WHILE ((other = get_id(TYPE lift)) <> 0)
        IF (me.speed_y >= 0 AND abs(me.x - other.x) < 28 * FINE AND me.y > other.y - 2 * FINE
                AND me.y - me.speed_y < other.y + 2 * FINE)
            me.x += other.speed_x;
            me.y = other.y;
            me.speed_y = 0;
            me.grounded = true;
        END
    END
END

// Takes a heart and throws him away from the danger.
FUNCTION hurt_hero(danger_x)
BEGIN
    IF (player.safe > 0 OR hearts == 0 OR level_won) RETURN; END
    hearts--;
    player.safe = 90;
    player.speed_x = 220 * ((player.x > danger_x) * 2 - 1);
    throw_hero(330);
    shake = 10;
    sound(sfx.hurt, 256, 256);
END

FUNCTION throw_hero(speed)
BEGIN
    player.speed_y = -speed;
    player.soaring = true;
    player.grounded = false;
END

// Whether the hero overlaps a box, so many pixels wide and tall, that stands at a process's feet.
FUNCTION meets_hero(me, wide, tall)
BEGIN
    IF (player == 0) RETURN (false); END
    RETURN (abs(player.x - me.x) < wide * FINE / 2 + HALF_WIDTH
        AND player.y > me.y - tall * FINE AND player.y - BODY_HEIGHT < me.y);
END

// Settles a meeting with an enemy. Returns true if the hero came down on it; otherwise he is hurt.
FUNCTION is_stomped(me, wide, tall)
BEGIN
    IF (NOT meets_hero(me, wide, tall)) RETURN (false); END
    IF (player.speed_y <= 0 OR player.y - player.speed_y > me.y - tall * FINE / 3)
        hurt_hero(me.x);
        RETURN (false);
    END
    throw_hero(380 + 160 * pad.jump);
    sound(sfx.stomp, 256, 256);
    burst(G_DUST, player.x, player.y, 6);
    RETURN (true);
END

// ---------------------------------------------------------------------------------------------
// Things to collect and to use
// ---------------------------------------------------------------------------------------------

PROCESS prize(kind, frames, x, y)
BEGIN
    enter_scroll(id);
    LOOP
        graph = kind + (ticks / 6 + x / TILE) % frames;
        FRAME;
        IF (player == 0) CONTINUE; END
        IF (collision(TYPE hero) <> 0) BREAK; END
    END
    SWITCH (kind)
        CASE G_COIN:
            score += 10;
            sound(sfx.coin, 256, 256);
            IF (++coins == COINS_FOR_A_LIFE)
                coins = 0;
                lives++;
                sound(sfx.flag, 256, 342);
                floating("1 UP", x, y);
            END
        END
        CASE G_GEM:
            award(500, x, y);
            sound(sfx.gem, 256, 256);
        END
        CASE G_HEART:
            hearts = MAX_HEARTS;
            sound(sfx.gem, 256, 192);
        END
    END
    burst(G_SPARKLE, x, y, 4);
END

PROCESS spring(x, y)
BEGIN
    enter_scroll(id);
    LOOP
        graph = G_SPRING;
        IF (meets_hero(id, 12, 12))
            IF (player.speed_y > 0)
                throw_hero(SPRING_SPEED);
                sound(sfx.spring, 256, 256);
                graph = G_SPRING + 1;
                FRAME(600);
            END
        END
        FRAME;
    END
END

// Swings to and fro about the place where it starts.
PROCESS lift(home_x, home_y, reach_x, reach_y)
PRIVATE
    phase;
BEGIN
    enter_scroll(id);
    graph = G_LIFT;
    priority = 20;      // move before whoever rides it
    x = home_x;
    phase = home_x / TILE * 22500 % 360000;     // lifts eight tiles apart meet in the middle
    LOOP
        phase = (phase + 1500) % 360000;
        speed_x = home_x + get_distx(phase, reach_x) - x;
        x += speed_x;
        y = home_y + get_distx(phase, reach_y);
        FRAME;
    END
END

PROCESS flag(x, y)
BEGIN
    enter_scroll(id);
    graph = G_FLAG;
    REPEAT FRAME; UNTIL (meets_hero(id, 16, 96))
    start_x = x;
    start_y = y;
    sound(sfx.flag, 256, 256);
    burst(G_SPARKLE, x, y - 24 * FINE, 10);
    LOOP
        graph = G_FLAG + 1 + ticks / 8 % 3;
        FRAME;
    END
END

PROCESS gate(x, y)
BEGIN
    enter_scroll(id);
    z = 10;
    LOOP
        graph = G_GATE + ticks / 10 % 2;
        IF (meets_hero(id, 16, 30)) level_won = true; END
        IF (ticks % 6 == 0 AND (level_won OR is_in_view(id)))
            particle(G_SPARKLE, x + rand(-900, 900), y - rand(0, 2000), 0, -60);
        END
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// Enemies
// ---------------------------------------------------------------------------------------------

// Turns at walls, ledges and spikes. A beetle can be jumped on; a hedgehog cannot.
PROCESS walker(kind, x, y, pace)
PRIVATE
    ahead;
BEGIN
    enter_scroll(id);
    speed_x = -pace;
    LOOP
        graph = kind + ticks / 8 % 2;
        flags = speed_x < 0;
        FRAME;
        IF (NOT is_in_view(id)) CONTINUE; END
        move_body(id);
        ahead = x + 8 * FINE * speed_x / pace;
        IF (blocked OR NOT is_floor(ahead, y) OR tile_at(ahead, y - 1) == char("^")) speed_x = -speed_x; END
        IF (kind == G_HEDGEHOG)
            IF (meets_hero(id, 10, 9)) hurt_hero(x); END
        ELSE
            IF (is_stomped(id, 12, 10)) BREAK; END
        END
    END
    award(100, x, y - TILE);
    tumble(graph, x, y - 8 * FINE, flags + 2);
END

// Flies a figure of eight: a bee by day, a bat in the dark.
PROCESS flier(home_x, home_y)
PRIVATE
    phase;
BEGIN
    enter_scroll(id);
    REPEAT
        phase = (phase + 1200 + 100 * level) % 360000;
        x = home_x + get_distx(phase, 28 * FINE);
        y = home_y + get_disty(2 * phase, 12 * FINE);
        flags = phase < 180000;
        graph = G_BEE + ticks / 3 % 2;
        IF (levels[level].world > 0) graph = G_BAT + ticks / 7 % 2; END
        FRAME;
    UNTIL (is_stomped(id, 12, 10))
    award(200, x, y - TILE);
    tumble(graph, x, y - 8 * FINE, flags + 2);
END

// Spits a few sparks as a warning, then a fireball.
PROCESS fountain(x, y)
PRIVATE
    beat;
BEGIN
    LOOP
        beat = (ticks + x / TILE * 20) % 150;
        IF (is_in_view(id))
            IF (beat > 110 AND beat % 4 == 0) particle(G_SPARKLE, x, y - TILE, rand(-40, 40), -160); END
            IF (beat == 0) fireball(x, y, 0, -600, 14); END
        END
        FRAME;
    END
END

PROCESS fireball(x, y, speed_x, speed_y, weight)
BEGIN
    enter_scroll(id);
    REPEAT
        speed_y += weight;
        x += speed_x;
        y += speed_y;
        graph = G_FIREBALL + ticks / 3 % 2;
        IF (ticks % 4 == 0) particle(G_SPARKLE, x, y - 4 * FINE, 0, 0); END
        IF (meets_hero(id, 4, 8)) hurt_hero(x); END
        FRAME;
    UNTIL (y > (ROWS + 1) * TILE OR is_ground(x, y - 1) OR level_won)
END

// He marches, crouches and leaps, and his landing sends fire along the floor. Each blow makes him quicker.
PROCESS king(x, floor)
PRIVATE
    beat; way = -1; n;
BEGIN
    enter_scroll(id);
    y = floor;
    strength = KING_STRENGTH;
    FOR (n = 0; n < KING_STRENGTH; n++) strength_icon(n); END
    WHILE (strength > 0)
        beat++;
        IF (beat >= 100 + 14 * strength AND beat < 1000 AND player <> 0)
            way = (player.x > x) * 2 - 1;
            beat = 1000;
        END
        SWITCH (beat)
            CASE 0..999:                    // marching
                IF (is_ground(x + way * 28 * FINE, y - 1)) way = -way; END
                speed_x = way * (50 + 14 * (KING_STRENGTH - strength) + 60 * (safe > 0));
            END
            CASE 1000..1029:                // trembling
                speed_x = (beat % 2 * 2 - 1) * FINE;
            END
            CASE 1030:
                speed_x = way * 130;
                speed_y = -560;
                sound(sfx.jump, 256, 128);
            END
        END
        x = clamp(x + speed_x, TILE + 26 * FINE, (columns - 1) * TILE - 26 * FINE);
        IF (beat >= 1030)
            speed_y += 18;
            y += speed_y;
            IF (y >= floor)
                y = floor;
                beat = 0;
                quake(x, y, strength);
            END
        END

        graph = G_KING + ticks / 8 % 2;
        flags = (way < 0) + (safe & 4);
        IF (safe > 0)
            safe--;
        ELSE
            IF (is_stomped(id, 42, 28))
                strength--;
                safe = 100;
                throw_hero(JUMP_SPEED);
                award(500, x, y - 3 * TILE);
                sound(sfx.hurt, 256, 140);
            END
        END
        FRAME;
    END

    stop_song();
    FROM n = 1 TO 12;
        burst(G_SPARKLE, x + rand(-2000, 2000), y - rand(0, 3000), 8);
        sound(sfx.stomp, 256, 128 + 16 * n);
        shake = 6;
        FRAME(600);
    END
    tumble(graph, x, y - 2 * TILE, (flags & 1) + 2);
    gate(columns * TILE / 2, floor);
    sound(sfx.gem, 256, 256);
END

FUNCTION quake(x, y, strength)
PRIVATE
    way;
BEGIN
    shake = 16;
    sound(sfx.thud, 256, 256);
    burst(G_DUST, x, y, 12);
    FROM way = -1 TO 1 STEP 2;
        fireball(x, y, way * 170, 0, 0);
        IF (strength <= 3) fireball(x, y - TILE, way * 90, -460, 12); END
    END
END

PROCESS strength_icon(n)
BEGIN
    x = 160 + 18 * n;
    y = 15;
    graph = G_BEETLE;
    WHILE (father.strength > n) FRAME; END
END

// ---------------------------------------------------------------------------------------------
// Effects
// ---------------------------------------------------------------------------------------------

FUNCTION award(points, x, y)
BEGIN
    score += points;
    floating(itoa(points), x, y);
END

// A text as a sprite, so that it scrolls with the level.
PROCESS floating(message, x, y)
PRIVATE
    age;
BEGIN
    enter_scroll(id);
    z = -20;
    graph = write_in_map(small_font, message, 4);
    FROM age = 40 TO 1;
        y -= 2 * age;
        FRAME;
    END
    unload_map(graph);
END

// Pops up and drops off the screen.
PROCESS tumble(graph, x, y, flags)
BEGIN
    enter_scroll(id);
    z = -20;
    FOR (speed_y = -350; y < (ROWS + 4) * TILE; speed_y += 20)
        y += speed_y;
        FRAME;
    END
END

FUNCTION burst(first, x, y, count)
PRIVATE
    n;
BEGIN
    FOR (n = 0; n < count; n++)
        angle = 45000 + 360000 * n / count;
        particle(first, x, y, get_distx(angle, 110), get_disty(angle, 110));
    END
END

// Plays the five frames that start at `first`, drifting.
PROCESS particle(first, x, y, speed_x, speed_y)
PRIVATE
    age;
BEGIN
    enter_scroll(id);
    z = -15;
    FROM age = 0 TO 14;
        graph = first + age / 3;
        x += speed_x;
        y += speed_y;
        FRAME;
    END
END
