// FARO: a first-person game in mode 8, for Trece.
//
// Worth reading for: worlds written as text (wld/*.txt), doors and lifts made by changing the
// heights of sectors (door, lift), and a line of sight tested with an invisible body (glance).
//
// Two habits of DIV to keep in mind: a value is true when it is odd, so anything but 0 or 1 is
// compared explicitly; and AND and OR have the same precedence, so they are never mixed bare.

PROGRAM faro;

CONST
    // Scenes. The main program runs one at a time.
    SCENE_NONE = 0; SCENE_TITLE = 1; SCENE_LEVEL = 2; SCENE_GAME_OVER = 3; SCENE_VICTORY = 4;

    JETTY = 0; ENGINE_ROOM = 1; GALLERY = 2;

    // Graphics, by their code in faro.fpg.
    G_LIT_LENS = 20; G_FURNACE = 31;
    G_BOLT = 50; G_ORB = 52; G_SPARK = 54; G_BLAST = 60;
    G_KEY = 70; G_FLASK = 76; G_FLAME = 77; G_LAMP_POST = 80; G_BARREL = 81;
    G_LANTERN = 90; G_SIGHT = 92; G_GAUGE = 93; G_GAUGE_FILL = 94; G_SMALL_KEY = 96;
    G_BEAM = 97; G_LOGO = 98;
    G_CRAB = 100; G_CRAB_HURT = 120; G_JELLY = 130; G_JELLY_HURT = 134; G_ANGLER = 140; G_ANGLER_HURT = 143;

    // Flags, by their number in the worlds. From F_CRABS on, each is the first of up to ten.
    F_START = 1; F_KEY = 2; F_ANGLER = 3;
    F_CRABS = 10; F_JELLIES = 20; F_FLASKS = 30; F_LAMP_POSTS = 40; F_BARRELS = 50; F_DOORS = 60;

    // Walls, as "trece asset list" numbers them. Each is the first of eight.
    W_JETTY_LENS = 16; W_FURNACES = 29; W_GALLERY_LENS = 4;

    // Lengths are in texels, speeds in texels a frame, and angles in thousandths of a degree.
    EYE_HEIGHT = 80; MUZZLE_HEIGHT = 56;
    TOP_SPEED = 5; TOP_TURN = 2600;
    BOLT_SPEED = 22;
    RELOAD_FRAMES = 16;
    AIM_HELP = 7000;        // a bolt is aimed at an enemy this near to the sight
    SIGHT_RANGE = 900;
    FULL_ENERGY = 100; ANGLER_ENERGY = 45;
    ERROR_OUTSIDE_WORLD = 156;
    ON_THE_FLOOR = -999;    // a z that the engine raises to any floor

GLOBAL
    next_scene;
    score; best_score;
    lives;
    ticks;              // frames since the scene began

    // What the player is pressing. A "hit" lasts for the first frame only.
    STRUCT pad
        walk; sidestep; turn;       // 1 for forward or left, -1 for back or right
        fire;
        start; start_hit; pause; pause_hit;
    END

    small_font; gold_font; large_font;
    STRUCT sfx start; pause; shot; hit; boom; hurt; spit; clack; roar; door; lift; locked; prize; END
    STRUCT music title; level[GALLERY]; victory; game_over; END

    STRUCT levels[GALLERY]
        name; file_name; goal;
        fog;            // the depth over which the fog thickens by one shade
        crabs; jellies; flasks; lamp_posts; barrels;
    END =
        "THE JETTY", "jetty", "FIND A WAY INTO THE LIGHTHOUSE", 380, 5, 3, 3, 8, 3,
        "THE ENGINE ROOM", "engine", "FIND THE LIFT TO THE TOP", 130, 7, 4, 4, 4, 4,
        "THE GALLERY", "gallery", "TAKE BACK THE FLAME", 240, 0, 0, 3, 8, 0;
    level;

    player;
    has_key;
    reloading;          // frames until the next shot
    target;             // the enemy nearest to the sight, or 0
    target_offset;      // the angle between them
    notice_text;

    // Two xgraph tables, one for each step of a crab's walk.
    STRUCT crab_views[1] count; side[7]; END

LOCAL
    energy;
    flinch;             // frames for which it still shows that it was hit
    sees_player;
    fall;               // its speed downward
    age;                // in frames

PRIVATE
    scene;

BEGIN
    set_fps(60, 0);
    // A shot that clips a corner may end inside a wall. Its spark is then removed, which does no harm.
    ignore_error(ERROR_OUTSIDE_WORLD);
    load_everything();
    priority = 100;     // read the controls before anything else runs
    next_scene = SCENE_TITLE;
    LOOP
        scene = next_scene;
        next_scene = SCENE_NONE;
        let_me_alone();
        delete_text(all_text);
        stop_sound(all_sound);
        notice_text = 0;
        ticks = 0;
        SWITCH (scene)
            CASE SCENE_TITLE:     title();      END
            CASE SCENE_LEVEL:     play_level(); END
            CASE SCENE_GAME_OVER: ending("GAME OVER", "THE COAST STAYS DARK", music.game_over); END
            CASE SCENE_VICTORY:   ending("LIGHT!", "THE BOATS COME HOME", music.victory); END
        END
        fade_on();
        WHILE (next_scene == SCENE_NONE)
            FRAME;
            ticks++;
            read_pad();
            IF (pad.pause_hit AND scene == SCENE_LEVEL) pause_game(); END
        END
        keep_best_score();
        fade(0, 0, 0, 3);
        WHILE (fading) FRAME; END
    END
END

// ---------------------------------------------------------------------------------------------
// Loading, saving and the controls
// ---------------------------------------------------------------------------------------------

FUNCTION load_everything()
PRIVATE
    handle; n; side;
BEGIN
    load_fpg("faro.fpg");
    small_font = load_fnt("small.fnt");
    gold_font = load_fnt("gold.fnt");
    large_font = load_fnt("large.fnt");
    sfx.start = load_wav("start.wav", false);
    sfx.pause = load_wav("pause.wav", false);
    sfx.shot = load_wav("shot.wav", false);
    sfx.hit = load_wav("hit.wav", false);
    sfx.boom = load_wav("boom.wav", false);
    sfx.hurt = load_wav("hurt.wav", false);
    sfx.spit = load_wav("spit.wav", false);
    sfx.clack = load_wav("clack.wav", false);
    sfx.roar = load_wav("roar.wav", false);
    sfx.door = load_wav("door.wav", false);
    sfx.lift = load_wav("lift.wav", false);
    sfx.locked = load_wav("locked.wav", false);
    sfx.prize = load_wav("prize.wav", false);
    music.title = load_song("title.xm", true);
    music.victory = load_song("victory.xm", true);
    music.game_over = load_song("gameover.xm", false);
    FROM n = JETTY TO GALLERY;
        music.level[n] = load_song(levels[n].file_name + ".xm", true);
    END

    FROM n = 0 TO 1;
        crab_views[n].count = 8;
        FROM side = 0 TO 7;
            crab_views[n].side[side] = G_CRAB + 10 * n + side;
        END
    END

    handle = fopen("faro.sav", "r");
    IF (handle <> 0)
        IF (filelength(handle) == 1) fread(OFFSET best_score, 1, handle); END
        fclose(handle);
    END
END

FUNCTION keep_best_score()
BEGIN
    IF (score > best_score)
        best_score = score;
        save("faro.sav", OFFSET best_score, 1);
    END
END

FUNCTION read_pad()
PRIVATE
    down;
BEGIN
    pad.walk = (key(_up) OR key(_w) OR joy.up) - (key(_down) OR key(_s) OR joy.down);
    pad.sidestep = key(_a) - key(_d);
    pad.turn = (key(_left) OR joy.left) - (key(_right) OR joy.right);
    IF (key(_x) OR joy.button2)
        pad.sidestep = pad.turn;
        pad.turn = 0;
    END
    pad.fire = key(_space) OR key(_z) OR key(_control) OR joy.button1;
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
    stop_sound(all_sound);
    sound(sfx.pause, 256, 256);
    heading = write(large_font, 160, 80, 4, "PAUSED");
    hint = write(small_font, 160, 116, 4, "P: GO ON    Q: GIVE UP");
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
BEGIN
    open_world(JETTY);
    boat();
    song(music.title);
    graph = G_LOGO;
    x = 100;
    y = -40;
    write(small_font, 158, 4, 2, "BEST");
    write_int(gold_font, 164, 4, 0, OFFSET best_score);
    write(small_font, 160, 198, 7, "ARROWS: MOVE   A D: SIDESTEP   SPACE: FIRE");
    blinking("PRESS ENTER", 172);
    REPEAT
        y += (60 - y) / 8;
        FRAME;
    UNTIL (pad.start_hit)
    sound(sfx.start, 256, 256);
    score = 0;
    lives = 3;
    level = JETTY;
    next_scene = SCENE_LEVEL;
END

PROCESS play_level()
PRIVATE
    n; heading;
BEGIN
    open_world(level);
    song(music.level[level]);
    has_key = false;
    player = keeper();
    dashboard();
    FOR (n = 0; n < levels[level].crabs; n++) crab(F_CRABS + n); END
    FOR (n = 0; n < levels[level].jellies; n++) jelly(F_JELLIES + n); END
    FOR (n = 0; n < levels[level].flasks; n++) flask(F_FLASKS + n); END
    SWITCH (level)
        CASE JETTY:
            gate_key();
            door(1, true);
            lift(2, 256);
            way_out(3, -2);
        END
        CASE ENGINE_ROOM:
            gate_key();
            door(1, true);
            lift(2, 160);
            way_out(3, 2);
            door(4, false);
            door(5, false);
            furnaces();
        END
        CASE GALLERY:
            angler();
        END
    END
    heading = write(large_font, 160, 14, 4, levels[level].name);
    notice(levels[level].goal);
    FRAME(15000);
    delete_text(heading);
END

PROCESS ending(heading, remark, tune)
BEGIN
    open_world(JETTY);
    boat();
    IF (tune == music.victory) beam(); END
    song(tune);
    write(large_font, 84, 20, 4, heading);
    write(small_font, 84, 40, 4, remark);
    write(small_font, 34, 84, 0, "SCORE");
    write_int(gold_font, 134, 84, 2, OFFSET score);
    write(small_font, 34, 96, 0, "BEST");
    write_int(gold_font, 134, 96, 2, OFFSET best_score);
    FRAME(6000);
    blinking("PRESS ENTER", 172);
    REPEAT FRAME; UNTIL (pad.start_hit)
    next_scene = SCENE_TITLE;
END

// The camera of the title and the endings. It sails to and fro, with the lighthouse on its right.
PROCESS boat()
PRIVATE
    bearing;
BEGIN
    ctype = c_m8;
    height = 200;
    start_mode8(id, 0, 0);
    m8.angle = 60;
    LOOP
        bearing = 238000 + get_disty(ticks * 200, 7000);
        x = 5000 + get_distx(bearing, 1950);
        y = 4000 + get_disty(bearing, 1950);
        angle = bearing + 180000 + 19000;
        m8.height = 150 + get_disty(ticks * 1500, 6);
        FRAME;
    END
END

// The boat keeps the lighthouse at one place on the screen, so its light can be a plain sprite.
PROCESS beam()
BEGIN
    texture_eight_walls(W_JETTY_LENS, G_LIT_LENS);
    graph = G_BEAM;
    flags = 4;
    x = 235;
    y = 64;
    LOOP
        size = 45 + abs(get_distx(ticks * 1200, 55));
        FRAME;
    END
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

// Shows a line for a while, in place of the last one.
PROCESS notice(message)
BEGIN
    IF (notice_text <> 0) delete_text(notice_text); END
    notice_text = write(gold_font, 160, 31, 4, message);
    WHILE ((x = get_id(TYPE notice)) <> 0) signal(x, s_kill); END
    FRAME(15000);
    delete_text(notice_text);
    notice_text = 0;
END

// ---------------------------------------------------------------------------------------------
// The world and its moving parts
// ---------------------------------------------------------------------------------------------

FUNCTION open_world(number)
PRIVATE
    n;
BEGIN
    load_wld(levels[number].file_name + ".wld", 0);
    // Loading empties the table of shades, and only a change of colour fills it again.
    set_env_color(0, 0, 0);
    set_env_color(5, 10, 16);
    set_fog(1, levels[number].fog);
    IF (number == JETTY) tide(); END
    FOR (n = 0; n < levels[number].lamp_posts; n++) scenery(G_LAMP_POST, F_LAMP_POSTS + n); END
    FOR (n = 0; n < levels[number].barrels; n++) scenery(G_BARREL, F_BARRELS + n); END
END

PROCESS scenery(graph, flag)
BEGIN
    ctype = c_m8;
    go_to_flag(flag);
    z = ON_THE_FLOOR;
    LOOP FRAME; END
END

// The sea's texture is anchored to a far corner of the world, so moving that corner moves the water.
PROCESS tide()
BEGIN
    get_point_m8(0, OFFSET x, OFFSET y);
    LOOP
        set_point_m8(0, x + get_distx(ticks * 700, 40), y + get_disty(ticks * 1100, 28));
        FRAME;
    END
END

PROCESS furnaces()
BEGIN
    LOOP
        texture_eight_walls(W_FURNACES, G_FURNACE + rand(0, 2));
        FRAME(600);
    END
END

FUNCTION texture_eight_walls(first, texture)
PRIVATE
    n;
BEGIN
    FROM n = 0 TO 7;
        set_wall_texture(first + n, texture, 15);
    END
END

// Opens for good when the player comes near. Indoors its ceiling rises; a gate under the sky sinks.
PROCESS door(sector, locked)
PRIVATE
    floor; ceiling; is_gate; n;
BEGIN
    // Only a c_m8 process can go to a flag. It gets no body, as it changes back before its FRAME.
    ctype = c_m8;
    go_to_flag(F_DOORS + sector);
    ctype = c_screen;
    LOOP
        REPEAT FRAME; UNTIL (get_dist(player) < 170)
        IF (has_key OR NOT locked) BREAK; END
        sound(sfx.locked, 256, 256);
        notice("LOCKED. FIND THE KEY");
        REPEAT FRAME; UNTIL (get_dist(player) > 220)
    END
    IF (locked) has_key = false; END
    sound(sfx.door, 256, 256);
    get_sector_height(sector, OFFSET floor, OFFSET ceiling);
    is_gate = ceiling > floor;
    FROM n = 1 TO 31;
        IF (is_gate) floor -= 4; ELSE ceiling += 4; END
        set_sector_height(sector, floor, ceiling);
        FRAME;
    END
END

// Rises while the player stands on it, and sinks back when they have left.
PROCESS lift(sector, top)
PRIVATE
    bottom; floor; ceiling;
BEGIN
    get_sector_height(sector, OFFSET bottom, OFFSET ceiling);
    floor = bottom;
    LOOP
        REPEAT FRAME(2000); UNTIL (player.m8_sector == sector)
        sound(sfx.lift, 256, 256);
        WHILE (player.m8_sector == sector OR floor > bottom)
            IF (player.m8_sector <> sector)
                floor -= 2;
            ELSE
                IF (floor < top) floor += 2; END
            END
            set_sector_height(sector, floor, -1);
            FRAME;
        END
    END
END

// A lift that carries the player to the next level.
PROCESS way_out(sector, speed)
PRIVATE
    floor; ceiling; n;
BEGIN
    REPEAT FRAME(2000); UNTIL (player.m8_sector == sector AND player.energy > 0)
    sound(sfx.lift, 256, 256);
    signal(player, s_freeze);
    get_sector_height(sector, OFFSET floor, OFFSET ceiling);
    FOR (n = 0; true; n++)
        floor += speed;
        set_sector_height(sector, floor, -1);
        player.z = floor;
        IF (n == 60)
            score += 1000 + 10 * player.energy;
            level++;
            next_scene = SCENE_LEVEL;
        END
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// The player
// ---------------------------------------------------------------------------------------------

PROCESS keeper()
PRIVATE
    speed; side_speed; turning; stride;
BEGIN
    ctype = c_m8;
    height = 96;
    radius = 20;
    energy = FULL_ENERGY;
    priority = 10;
    go_to_flag(F_START);
    z = ON_THE_FLOOR;
    angle = 90000;
    start_mode8(id, 0, 0);
    m8.height = EYE_HEIGHT;
    m8.angle = 0;
    reloading = RELOAD_FRAMES;
    target = 0;
    lantern();
    REPEAT
        FRAME;
        // Turning starts slowly, so that a tap aims finely.
        IF (pad.turn * turning <= 0) turning = 0; END
        turning = approach(turning, pad.turn * TOP_TURN, 260);
        speed = approach(speed, pad.walk * TOP_SPEED, ticks % 2);
        side_speed = approach(side_speed, pad.sidestep * (TOP_SPEED - 1), ticks % 2);
        angle += turning;
        apply_gravity();
        advance(speed);
        xadvance(angle + 90000, side_speed);
        stride += (abs(speed) + abs(side_speed) / 2) * 2200;
        m8.height = EYE_HEIGHT + get_disty(stride, 3);

        IF (reloading > 0) reloading--; END
        IF (pad.fire AND reloading == 0) fire(); END
        target = 0;
        target_offset = AIM_HELP;
        IF (flinch > 0)
            flinch--;
            IF (flinch == 0 AND next_scene == SCENE_NONE) fade(100, 100, 100, 2); END
        END
    UNTIL (energy <= 0)

    fade(100, 30, 30, 1);
    WHILE (m8.height > 12)
        m8.height--;
        m8.angle++;
        FRAME;
    END
    lives--;
    IF (lives == 0) next_scene = SCENE_GAME_OVER; ELSE next_scene = SCENE_LEVEL; END
    LOOP FRAME; END
END

FUNCTION approach(value, goal, change)
BEGIN
    IF (abs(goal - value) <= change) RETURN (goal); END
    IF (goal > value) RETURN (value + change); END
    RETURN (value - change);
END

FUNCTION floor_under(body)
PRIVATE
    floor; ceiling;
BEGIN
    get_sector_height(body.m8_sector, OFFSET floor, OFFSET ceiling);
    RETURN (floor);
END

// Mode 8 has no gravity of its own. It only keeps a body from sinking into the floor.
FUNCTION apply_gravity()
BEGIN
    IF (father.z > floor_under(father)) father.fall++; ELSE father.fall = 0; END
    father.z -= father.fall / 2 + 1;
END

FUNCTION fire()
BEGIN
    reloading = RELOAD_FRAMES;
    sound(sfx.shot, 256, rand(240, 272));
    x = player.x;
    y = player.y;
    z = player.z + MUZZLE_HEIGHT;
    IF (target == 0)
        bolt(x, y, z, player.angle, 0);
    ELSE
        bolt(x, y, z, get_angle(target), climb_to(target, BOLT_SPEED));
    END
END

// How much a shot from the caller must rise in each frame, in hundredths, to hit the middle of a body.
FUNCTION climb_to(body, speed)
BEGIN
    x = father.x;
    y = father.y;
    RETURN ((body.z + body.height / 2 - father.z) * 100 * speed / (get_dist(body) + speed));
END

FUNCTION hurt_player(damage)
BEGIN
    IF (player.energy <= 0 OR next_scene <> SCENE_NONE) RETURN; END
    player.energy -= damage;
    player.flinch = 5;
    sound(sfx.hurt, 256, 256);
    fade(112, 78, 78, 8);
END

// A shot ends at a wall, or when the engine has moved its z because it met a floor or a ceiling.
PROCESS bolt(x, y, z, angle, climb)
PRIVATE
    start_z;
BEGIN
    ctype = c_m8;
    height = 16;
    m8_step = 0;
    start_z = z;
    REPEAT
        FRAME;
        age++;
        z = start_z + climb * age / 100;
        advance(BOLT_SPEED);
        IF (age > 2) graph = G_BOLT + age / 2 % 2; END
    UNTIL (m8_wall >= 0 OR z <> start_z + climb * age / 100 OR age == 70)
    effect(x, y, z - 12, G_SPARK, 5);
END

PROCESS effect(x, y, z, first, count)
BEGIN
    ctype = c_m8;
    FOR (graph = first; graph < first + count; graph++) FRAME(300); END
END

// The weapon is an ordinary sprite, painted over the world.
PROCESS lantern()
PRIVATE
    sway; last_x; last_y;
BEGIN
    LOOP
        IF (father.x <> last_x OR father.y <> last_y) sway += 5500; END
        last_x = father.x;
        last_y = father.y;
        graph = G_LANTERN + (reloading > RELOAD_FRAMES - 4 AND ticks > RELOAD_FRAMES);
        x = 200 + get_distx(sway, 5);
        y = 108 + abs(get_disty(sway, 4)) + reloading / 2;
        IF (father.energy <= 0) y += 2 * (EYE_HEIGHT - m8.height); END
        FRAME;
    END
END

PROCESS dashboard()
BEGIN
    icon(G_SIGHT, 160, 99);
    gauge(player, FULL_ENERGY, 6, 186, G_GAUGE_FILL, 1);
    write(small_font, 6, 175, 0, "LIVES");
    write_int(gold_font, 46, 175, 0, OFFSET lives);
    write_int(gold_font, 315, 4, 2, OFFSET score);
    x = 96;
    y = 183;
    LOOP
        graph = G_SMALL_KEY * has_key;
        FRAME;
    END
END

PROCESS icon(graph, x, y)
BEGIN
    LOOP FRAME; END
END

// A bar that a region cuts to the share of its owner's energy that is left.
PROCESS gauge(owner, full, x, y, graph, region)
PRIVATE
    frame_icon;
BEGIN
    frame_icon = icon(G_GAUGE, x, y);
    z = -1;
    WHILE (owner.energy > 0)
        define_region(region, x, y, 1 + owner.energy * 75 / full, 9);
        FRAME;
    END
    signal(frame_icon, s_kill);
END

// ---------------------------------------------------------------------------------------------
// Things to pick up
// ---------------------------------------------------------------------------------------------

FUNCTION touches_player(body, reach)
BEGIN
    x = body.x;
    y = body.y;
    RETURN (get_dist(player) < reach AND body.z < player.z + player.height AND body.z + body.height > player.z);
END

PROCESS flask(flag)
BEGIN
    ctype = c_m8;
    go_to_flag(flag);
    z = ON_THE_FLOOR;
    height = 40;
    graph = G_FLASK;
    REPEAT FRAME; UNTIL (touches_player(id, 60) AND player.energy < FULL_ENERGY AND player.energy > 0)
    player.energy = approach(player.energy, FULL_ENERGY, 35);
    sound(sfx.prize, 256, 256);
END

PROCESS gate_key()
BEGIN
    ctype = c_m8;
    go_to_flag(F_KEY);
    height = 56;
    REPEAT
        graph = G_KEY + ticks / 6 % 6;
        FRAME;
        z = floor_under(id) + 24 + get_disty(ticks * 4000, 5);
    UNTIL (touches_player(id, 60))
    has_key = true;
    score += 500;
    sound(sfx.prize, 256, 342);
    notice("YOU HAVE THE KEY");
END

// What the angler drops. Taking it ends the game.
PROCESS flame(x, y)
BEGIN
    ctype = c_m8;
    height = 72;
    notice("TAKE THE FLAME");
    REPEAT
        graph = G_FLAME + ticks / 5 % 3;
        FRAME;
        z = floor_under(id) + 20;
    UNTIL (touches_player(id, 70) AND player.energy > 0)
    graph = 0;
    signal(player, s_freeze);
    texture_eight_walls(W_GALLERY_LENS, G_LIT_LENS);
    sound(sfx.prize, 256, 128);
    score += 5000 + 10 * player.energy + 1000 * lives;
    notice("THE LAMP IS LIT");
    FROM z = 1 TO 150;
        player.angle = near_angle(player.angle, fget_angle(player.x, player.y, 3000, 3000), 3000);
        FRAME;
    END
    next_scene = SCENE_VICTORY;
END

// ---------------------------------------------------------------------------------------------
// Enemies
// ---------------------------------------------------------------------------------------------

// Sets an enemy's sees_player. Within one frame, it flies as a bolt would from the player to the
// enemy, and checks whether a wall or a floor was in the way.
PROCESS glance(enemy)
PRIVATE
    start_z; climb; hops; expected_z;
BEGIN
    ctype = c_m8;
    height = 16;
    m8_step = 0;
    x = player.x;
    y = player.y;
    z = player.z + MUZZLE_HEIGHT;
    FRAME;
    start_z = z;
    angle = get_angle(enemy);
    climb = climb_to(enemy, BOLT_SPEED);
    enemy.sees_player = true;
    FOR (hops = (get_dist(enemy) - enemy.radius) / BOLT_SPEED; hops > 0; hops--)
        age++;
        expected_z = start_z + climb * age / 100;
        z = expected_z;
        advance(BOLT_SPEED);
        IF (m8_wall >= 0 OR z <> expected_z)
            enemy.sees_player = false;
            BREAK;
        END
    END
END

// What every enemy does in each frame: watch for the player, offer itself as a target, and take hits.
FUNCTION stand_guard(enemy)
PRIVATE
    shot; off_sight;
BEGIN
    x = enemy.x;
    y = enemy.y;
    enemy.age++;
    IF (enemy.age % 15 == 0)
        IF (get_dist(player) < SIGHT_RANGE) glance(enemy); ELSE enemy.sees_player = false; END
    END
    // The angle from where the player looks to this enemy, the shorter way round.
    off_sight = abs((get_angle(player) - player.angle + 720000) % 360000 - 180000);
    IF (enemy.sees_player AND off_sight < target_offset)
        target = enemy;
        target_offset = off_sight;
    END
    IF (enemy.flinch > 0) enemy.flinch--; END
    WHILE ((shot = get_id(TYPE bolt)) <> 0)
        IF (get_dist(shot) < enemy.radius + 22 AND shot.z + 30 > enemy.z AND shot.z < enemy.z + enemy.height + 10)
            effect(shot.x, shot.y, shot.z - 12, G_SPARK, 5);
            signal(shot, s_kill);
            sound(sfx.hit, 256, 256);
            enemy.energy--;
            enemy.flinch = 4;
        END
    END
END

// Keeps the enemy, unseen, for two more frames, since a glance or the player may still name it.
FUNCTION destroy(enemy, points)
BEGIN
    score += points;
    sound(sfx.boom, 256, rand(230, 290));
    effect(enemy.x, enemy.y, enemy.z - 10, G_BLAST, 8);
    enemy.xgraph = 0;
    enemy.graph = 0;
    FRAME(200);
END

// Wanders until it sees the player. Then it closes in, from side to side, and pinches.
PROCESS crab(flag)
PRIVATE
    hunting; rest;
BEGIN
    ctype = c_m8;
    go_to_flag(flag);
    z = ON_THE_FLOOR;
    height = 60;
    radius = 30;
    energy = 3;
    age = flag * 7;
    REPEAT
        xgraph = OFFSET crab_views[age / (16 - 9 * hunting) % 2];
        graph = 0;
        IF (flinch > 0)
            xgraph = 0;
            graph = G_CRAB_HURT;
        END
        FRAME;
        stand_guard(id);
        apply_gravity();
        IF ((sees_player OR flinch > 0) AND NOT hunting)
            hunting = true;
            sound(sfx.clack, 200, 256);
        END
        IF (rest > 0) rest--; END
        IF (hunting)
            angle = near_angle(angle, get_angle(player), 6000);
            IF (touches_player(id, 120))
                IF (rest == 0) hurt_player(12); rest = 50; END
            ELSE
                IF (flinch == 0) xadvance(angle + get_disty(age * 3000, 50000), 3); END
            END
        ELSE
            angle += 1200;
            advance(1);
        END
    UNTIL (energy <= 0)
    destroy(id, 100);
END

// Hovers, and while it sees the player, drifts sideways and spits.
PROCESS jelly(flag)
BEGIN
    ctype = c_m8;
    go_to_flag(flag);
    z = ON_THE_FLOOR;
    height = 90;
    radius = 26;
    m8_step = 0;
    energy = 2;
    age = flag * 37;
    REPEAT
        graph = G_JELLY + age / 8 % 4;
        IF (flinch > 0) graph = G_JELLY_HURT; END
        FRAME;
        stand_guard(id);
        z = approach(z, floor_under(id) + 36 + get_disty(age * 3000, 8), 2);
        IF (sees_player)
            xadvance(get_angle(player) + 80000, 1 - 2 * (age / 120 % 2));
            IF (age % 110 == 0) orb(x, y, z + 40, 0, 7); END
        END
    UNTIL (energy <= 0)
    destroy(id, 150);
END

// Circles the lamp and spits fans of orbs. When it is half beaten, it is faster and spits more.
PROCESS angler()
PRIVATE
    bearing = 60000; angry; n;
BEGIN
    ctype = c_m8;
    go_to_flag(F_ANGLER);
    height = 170;
    radius = 60;
    m8_step = 0;
    energy = ANGLER_ENERGY;
    gauge(id, ANGLER_ENERGY, 237, 186, G_GAUGE_FILL + 1, 2);
    sound(sfx.roar, 256, 256);
    REPEAT
        graph = G_ANGLER + age / 12 % 2;
        IF (age % 100 > 75) graph = G_ANGLER + 2; END
        IF (flinch > 1) graph = G_ANGLER_HURT; END
        FRAME;
        stand_guard(id);
        IF (energy <= ANGLER_ENERGY / 2 AND NOT angry)
            angry = true;
            sound(sfx.roar, 256, 300);
        END
        // It flies inside the ring of pillars, so its place can be set with no test for walls.
        bearing += 260 + 200 * angry;
        x = 3000 + get_distx(bearing, 330);
        y = 3000 + get_disty(bearing, 330);
        z = 40 + get_disty(age * 2000, 16);
        IF (age % 100 == 90 AND sees_player)
            FOR (n = -1 - angry; n <= 1 + angry; n++) orb(x, y, z + 50, n * 13000, 8); END
        END
        IF (age % 30 == 0 AND touches_player(id, 140)) hurt_player(15); END
    UNTIL (energy <= 0)
    graph = G_ANGLER + 2;
    sound(sfx.roar, 256, 180);
    FROM n = 1 TO 12;
        effect(x + rand(-70, 70), y + rand(-70, 70), z + rand(0, 110), G_BLAST, 8);
        sound(sfx.boom, 256, rand(160, 300));
        FRAME(800);
    END
    flame(x, y);
    destroy(id, 3000);
END

// An enemy's shot. It leaves at some angle from the straight line to the player.
PROCESS orb(x, y, z, spread, speed)
PRIVATE
    climb; start_z;
BEGIN
    ctype = c_m8;
    height = 24;
    m8_step = 0;
    angle = get_angle(player) + spread;
    climb = climb_to(player, speed);
    start_z = z;
    IF (spread == 0) sound(sfx.spit, 256, 256); END
    REPEAT
        graph = G_ORB + age / 4 % 2;
        FRAME;
        age++;
        z = start_z + climb * age / 100;
        advance(speed);
        IF (touches_player(id, 42))
            hurt_player(12);
            RETURN;
        END
    UNTIL (m8_wall >= 0 OR z <> start_z + climb * age / 100 OR age == 200)
END
