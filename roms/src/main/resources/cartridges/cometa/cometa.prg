// COMETA: a side-scrolling shooter for Trece.
//
// Worth reading for: stages written as a table (waves), one short process for each kind of enemy,
// and two kinds of entity written in Java: the flocking wisp and the homing seeker of Swarm.java.
//
// Two habits of DIV to keep in mind: a value is true when it is odd, so anything but 0 or 1 is
// compared explicitly; and AND and OR have the same precedence, so they are never mixed bare.

PROGRAM cometa;

IMPORT "swarm.dll";

CONST
    // Scenes. The main program runs one at a time.
    SCENE_NONE = 0; SCENE_TITLE = 1; SCENE_STAGE = 2; SCENE_GAME_OVER = 3; SCENE_VICTORY = 4;

    // Graphics, by their code in cometa.fpg.
    G_SHIP = 1; G_EXHAUST = 6; G_SHIELD = 9; G_BOLT = 10; G_HEAVY_BOLT = 11;
    G_LIFE_ICON = 13; G_BOMB_ICON = 14; G_PLASMA = 15; G_NEEDLE = 17;
    G_DART = 20; G_HUNTER = 28; G_SAUCER = 30; G_ROCK = 40; G_PEBBLE = 60; G_MINE = 80;
    G_GUNSHIP = 90; G_TURRET = 92;
    G_BLAST = 110; G_PUFF = 120; G_SMOKE = 125; G_SPARK = 130; G_GLINT = 135; G_SHOCK_WAVE = 140;
    G_POWER = 141; G_MISSILES = 142; G_BOMB = 143; G_LIFE = 144; G_GEM = 145;
    G_GUARDIANS = 200;  // 4 frames for each stage
    G_BACKDROPS = 300;  // 3 layers for each stage
    G_LOGO = 320; G_HERO = 321; G_GAUGE = 322; G_PANEL = 324;
    LIT = 400;          // added to an enemy's code, gives the flash of a hit

    // What a wave is made of. A carrier is a saucer with a prize aboard.
    DARTS = 0; HUNTERS = 1; SAUCERS = 2; ROCKS = 3; MINES = 4; TURRETS = 5; WISPS = 6;
    CARRIER = 7; ESCORT = 8; FINALE = 9;

    STAGE_COUNT = 3;
    FINE = 100;         // places and speeds are in hundredths of a pixel
    RIGHT_EDGE = 345 * FINE;
    IN_RANGE = 300 * FINE;  // an enemy cannot be hit until it has come this far
    LEFTWARD = 180000;  // angles are in thousandths of a degree
    SHIP_SPEED = 190;
    GROUND_SPEED = 150;
    MAX_POWER = 3; MAX_MISSILES = 2; MAX_BOMBS = 5; MAX_LIVES = 6;

GLOBAL
    next_scene;
    score; best_score;
    stage;              // from 0
    lives; bombs; power; missiles;
    ticks;              // frames since the scene began

    // What the player is pressing. A "hit" lasts for the first frame only.
    STRUCT pad
        left; right; up; down; fire; bomb; bomb_hit;
        start; start_hit; pause; pause_hit;
    END

    small_font; gold_font; large_font;
    STRUCT sfx start; pause; shot; missile; hit; boom; bomb; enemy; gem; prize; alarm; END
    STRUCT music title; stage[STAGE_COUNT - 1]; guardian; victory; game_over; END

    stage_names[] = "COLD ORBIT", "EMBER MOON", "THE CORE";

    // The three stages, one after another. Each wave comes a while after the one before: `delay` is in
    // tenths of a second in the first stage, and runs faster in the others.
    // `count` is how many come, except that for a carrier or an escort it is the prize.
    STRUCT waves[76] delay; kind; y; count; END =
        30, DARTS, 60, 6,       25, DARTS, 140, 6,      25, CARRIER, 100, G_POWER,
        30, ROCKS, 0, 5,        25, HUNTERS, 50, 3,     25, DARTS, 100, 8,
        25, WISPS, 90, 12,      40, SAUCERS, 50, 2,     20, CARRIER, 150, G_MISSILES,
        30, ROCKS, 0, 9,        20, DARTS, 40, 6,       15, DARTS, 160, 6,
        30, HUNTERS, 120, 4,    30, ESCORT, 100, G_POWER,   45, WISPS, 50, 16,
        35, SAUCERS, 60, 3,     20, ROCKS, 0, 6,        25, CARRIER, 60, G_BOMB,
        15, DARTS, 130, 10,     30, HUNTERS, 40, 4,     55, FINALE, 0, 0,

        30, TURRETS, 176, 3,    15, DARTS, 60, 8,       30, MINES, 0, 4,
        25, CARRIER, 70, G_POWER,   25, HUNTERS, 40, 5, 20, TURRETS, 176, 3,
        25, WISPS, 60, 18,      35, SAUCERS, 40, 3,     20, DARTS, 130, 8,
        30, ESCORT, 70, G_MISSILES, 25, TURRETS, 176, 4,    30, MINES, 0, 6,
        25, DARTS, 45, 8,       10, DARTS, 125, 8,      35, WISPS, 120, 20,
        20, HUNTERS, 60, 6,     35, ESCORT, 50, G_BOMB, 10, ESCORT, 135, G_POWER,
        45, TURRETS, 176, 4,    15, SAUCERS, 50, 3,     25, MINES, 0, 5,
        20, CARRIER, 100, G_LIFE,   20, DARTS, 90, 12,  65, FINALE, 0, 0,

        30, TURRETS, 175, 3,    5, TURRETS, 25, 3,      20, DARTS, 100, 10,
        25, CARRIER, 100, G_POWER,  20, HUNTERS, 50, 6, 25, MINES, 0, 7,
        25, WISPS, 100, 24,     30, TURRETS, 25, 4,     10, SAUCERS, 70, 3,
        35, ESCORT, 100, G_MISSILES,    15, DARTS, 50, 8,   5, DARTS, 150, 8,
        35, TURRETS, 175, 4,    10, HUNTERS, 90, 6,     30, WISPS, 50, 14,
        5, WISPS, 150, 14,      30, MINES, 0, 8,        20, CARRIER, 60, G_BOMB,
        20, ESCORT, 55, G_POWER,    10, ESCORT, 145, G_BOMB,    45, SAUCERS, 45, 4,
        15, TURRETS, 175, 4,    5, TURRETS, 25, 4,      30, DARTS, 70, 10,
        10, DARTS, 130, 10,     25, HUNTERS, 40, 8,     25, WISPS, 100, 24,
        25, CARRIER, 100, G_POWER,  15, MINES, 0, 6,    20, SAUCERS, 60, 3,
        20, DARTS, 100, 12,     70, FINALE, 0, 0;
    wave;               // the next one to come

    // Swarm.java reads these three.
    player;             // the ship's id, or 0 while there is none
    quarry;             // the id of the enemy that seekers chase, or 0
    bombing;            // frames for which a bomb, or a guardian's end, goes on sweeping the screen

    stage_won;
    warp;               // how much faster than usual the backdrop goes by
    shake;              // frames for which the backdrop trembles

LOCAL
    energy;             // an enemy's: the damage that it can still take. A shot's: the damage that it does
    safe;               // frames for which the ship cannot be hurt
    next_flash;         // the age at which an enemy may flash again
    age;                // frames since the process began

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
        ticks = player = quarry = bombing = warp = shake = 0;
        SWITCH (scene)
            CASE SCENE_TITLE:     title(); END
            CASE SCENE_STAGE:     play_stage(); END
            CASE SCENE_GAME_OVER: ending("GAME OVER", "THE SWARM MOVES ON", music.game_over); END
            CASE SCENE_VICTORY:   ending("VICTORY!", "THE SKY IS QUIET AGAIN", music.victory); END
        END
        fade_on();
        WHILE (next_scene == SCENE_NONE)
            FRAME;
            ticks++;
            IF (bombing > 0) bombing--; END
            IF (shake > 0) shake--; END
            read_pad();
            IF (pad.pause_hit AND scene == SCENE_STAGE) pause_game(); END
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
    load_fpg("cometa.fpg");
    small_font = load_fnt("small.fnt");
    gold_font = load_fnt("gold.fnt");
    large_font = load_fnt("large.fnt");
    sfx.start = load_wav("start.wav", false);
    sfx.pause = load_wav("pause.wav", false);
    sfx.shot = load_wav("shot.wav", false);
    sfx.missile = load_wav("missile.wav", false);
    sfx.hit = load_wav("hit.wav", false);
    sfx.boom = load_wav("boom.wav", false);
    sfx.bomb = load_wav("bomb.wav", false);
    sfx.enemy = load_wav("enemy.wav", false);
    sfx.gem = load_wav("gem.wav", false);
    sfx.prize = load_wav("prize.wav", false);
    sfx.alarm = load_wav("alarm.wav", false);
    music.title = load_song("title.xm", true);
    music.guardian = load_song("boss.xm", true);
    music.victory = load_song("victory.xm", true);
    music.game_over = load_song("gameover.xm", false);
    FOR (n = 0; n < STAGE_COUNT; n++)
        music.stage[n] = load_song("stage" + itoa(n + 1) + ".xm", true);
    END

    handle = fopen("cometa.sav", "r");
    IF (handle <> 0)
        IF (filelength(handle) == 1) fread(OFFSET best_score, 1, handle); END
        fclose(handle);
    END
END

FUNCTION keep_best_score()
BEGIN
    IF (score > best_score)
        best_score = score;
        save("cometa.sav", OFFSET best_score, 1);
    END
END

FUNCTION read_pad()
PRIVATE
    down;
BEGIN
    pad.left = key(_left) OR key(_a) OR joy.left;
    pad.right = key(_right) OR key(_d) OR joy.right;
    pad.up = key(_up) OR key(_w) OR joy.up;
    pad.down = key(_down) OR key(_s) OR joy.down;
    pad.fire = key(_space) OR key(_z) OR joy.button1;
    down = key(_x) OR key(_b) OR joy.button2;
    pad.bomb_hit = down AND NOT pad.bomb;
    pad.bomb = down;
    down = key(_enter) OR pad.fire;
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
    heading = write(large_font, 160, 100, 4, "PAUSED");
    hint = write(small_font, 160, 120, 4, "P: GO ON    Q: GIVE UP");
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
    stage = 0;
    backdrop();
    song(music.title);
    fly_past(122);
    write(small_font, 158, 4, 2, "BEST");
    write_int(gold_font, 164, 4, 0, OFFSET best_score);
    write(small_font, 160, 196, 7, "ARROWS: FLY   SPACE: FIRE   X: BOMB");
    blinking("PRESS ENTER", 170);
    graph = G_LOGO;
    x = 160;
    y = -40;
    REPEAT
        y += (58 - y) / 8;
        IF (ticks % 20 == 0) particle(G_GLINT, rand(40, 280) * FINE, (y + rand(-20, 20)) * FINE, 0, 0); END
        FRAME;
    UNTIL (pad.start_hit)
    sound(sfx.start, 256, 256);
    score = power = missiles = wave = 0;
    lives = 4;
    bombs = 2;
    next_scene = SCENE_STAGE;
END

PROCESS play_stage()
BEGIN
    backdrop();
    song(music.stage[stage]);
    panel();
    announce(stage_names[stage]);
    stage_won = false;
    director();
    WHILE (lives > 0 AND NOT stage_won)
        player = ship();
        WHILE (player <> 0 AND NOT stage_won) FRAME; END
        IF (player == 0) FRAME(8000); END
    END

    IF (lives == 0)
        next_scene = SCENE_GAME_OVER;
        RETURN;
    END
    announce("STAGE CLEAR");
    sound(sfx.start, 256, 256);
    FROM age = 1 TO 170;
        warp = age * 8;
        FRAME;
    END
    IF (stage == STAGE_COUNT - 1)
        score += 5000 * lives + 1000 * bombs;
        stage = 0;      // home to the planet
        next_scene = SCENE_VICTORY;
    ELSE
        stage++;
        lives = clamp(lives + 1, 0, MAX_LIVES);
        next_scene = SCENE_STAGE;
    END
END

PROCESS ending(heading, remark, tune)
BEGIN
    backdrop();
    song(tune);
    IF (tune == music.victory) fly_past(162); END
    shade(72);
    write(large_font, 160, 36, 4, heading);
    write(small_font, 160, 56, 4, remark);
    write(small_font, 110, 72, 0, "SCORE");
    write_int(gold_font, 210, 72, 2, OFFSET score);
    write(small_font, 110, 84, 0, "BEST");
    write_int(gold_font, 210, 84, 2, OFFSET best_score);
    FRAME(9000);
    blinking("PRESS ENTER", 112);
    REPEAT FRAME; UNTIL (pad.start_hit)
    next_scene = SCENE_TITLE;
END

// The ship in close-up.
PROCESS fly_past(row)
BEGIN
    graph = G_HERO;
    x = -80;
    LOOP
        x += (150 - x) / 24;
        y = row + get_disty(ticks % 180 * 2000, 5);
        particle(G_GLINT, (x - 56) * FINE, (y + rand(-3, 5)) * FINE, LEFTWARD + rand(-6000, 6000), rand(300, 600));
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
    shown;
BEGIN
    shown = write(large_font, 480, 64, 4, message);
    FROM age = -70 TO 70;
        move_text(shown, 160 - pow(age, 5) / 5000000, 64);
        FRAME;
    END
    delete_text(shown);
END

FUNCTION panel()
PRIVATE
    n;
BEGIN
    FOR (n = 0; n < MAX_LIVES; n++) icon(G_LIFE_ICON, 9 + 12 * n, 8, OFFSET lives, n); END
    FOR (n = 0; n < MAX_BOMBS; n++) icon(G_BOMB_ICON, 9 + 10 * n, 19, OFFSET bombs, n); END
    write_int(gold_font, 316, 3, 2, OFFSET score);
END

// Shows while the variable that it points to is above n.
PROCESS icon(picture, x, y, POINTER stock, n)
BEGIN
    z = -100;
    LOOP
        graph = picture * (*stock > n);
        FRAME;
    END
END

FUNCTION backdrop()
BEGIN
    layer(G_BACKDROPS + 3 * stage, 500, 6 + 34 * (stage == 2));
    layer(G_BACKDROPS + 3 * stage + 1, 400, 70);
    layer(G_BACKDROPS + 3 * stage + 2, 5, GROUND_SPEED + 400 * (stage == 0));
END

// A picture 640 wide that goes by for ever: the clone shows it again to the right.
PROCESS layer(graph, z, speed)
PRIVATE
    travelled; copy;
BEGIN
    CLONE copy = 1; END
    LOOP
        travelled = (travelled + speed + speed * warp / 100) % (640 * FINE);
        x = 320 + 640 * copy - travelled / FINE;
        y = 100 + shake % 3 * (z < 500);
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// The player
// ---------------------------------------------------------------------------------------------

PROCESS ship()
PRIVATE
    bank;               // -8 to 8: how far it has rolled
    reload; pace;
BEGIN
    resolution = FINE;
    z = -10;
    priority = 10;
    x = -20 * FINE;
    y = 100 * FINE;
    energy = 1;
    safe = 170;
    attachment(G_EXHAUST, -12 * FINE);
    attachment(G_SHIELD, 0);
    REPEAT
        pace = SHIP_SPEED;
        IF (pad.left <> pad.right AND pad.up <> pad.down) pace = SHIP_SPEED * 3 / 4; END
        y = clamp(y + (pad.down - pad.up) * pace, 12 * FINE, 186 * FINE);
        IF (age++ < 30 OR warp > 400)
            x += 250 + warp / 4;    // arriving or leaving
        ELSE
            x = clamp(x + (pad.right - pad.left) * pace, 16 * FINE, 300 * FINE);
        END
        bank += clamp(8 * (pad.down - pad.up) - bank, -1, 1);
        graph = G_SHIP + 2 + bank / 4;

        IF (reload > 0) reload--; END
        IF (pad.fire AND reload == 0)
            fire_guns(x + 14 * FINE, y);
            reload = 8;
        END
        IF (pad.fire AND missiles > 0 AND age % (80 - 24 * missiles) == 0) launch_seeker(x, y); END
        IF (pad.bomb_hit AND bombs > 0 AND bombing == 0)
            bombs--;
            sweep_screen(x, y);
        END
        IF (safe > 0) safe--; END
        FRAME;
    UNTIL (energy == 0)

    signal(TYPE attachment, s_kill);
    player = 0;
    lives--;
    IF (power > 0)
        power--;
        prize(G_POWER, 240 * FINE, y);      // a chance to win it back
    END
    IF (bombs < 2) bombs = 2; END
    shake = 30;
    sound(sfx.bomb, 256, 300);
    explode(x, y, 170);
END

// Rides on the ship: its flame, or the shield that shows while it is safe.
PROCESS attachment(picture, behind)
BEGIN
    resolution = FINE;
    z = -9;
    LOOP
        x = father.x + behind;
        y = father.y;
        IF (picture == G_EXHAUST)
            graph = picture + ticks / 2 % 3;
        ELSE
            graph = picture * (father.safe > 40 OR father.safe % 4 > 1);
            flags = 4;
        END
        FRAME;
    END
END

FUNCTION fire_guns(x, y)
BEGIN
    sound(sfx.shot, 256, 276 - 20 * power + rand(-8, 8));
    SWITCH (power)
        CASE 0:
            bolt(G_BOLT, x, y, 0, 2);
        END
        CASE 1:
            bolt(G_BOLT, x, y - 4 * FINE, 0, 2);
            bolt(G_BOLT, x, y + 4 * FINE, 0, 1);
        END
        DEFAULT:
            bolt(G_HEAVY_BOLT, x, y, 0, 3);
            bolt(G_BOLT, x, y - 4 * FINE, 5000, 1);
            bolt(G_BOLT, x, y + 4 * FINE, -5000, 1);
        END
    END
    IF (power == MAX_POWER)
        bolt(G_BOLT, x, y - 4 * FINE, 15000, 1);
        bolt(G_BOLT, x, y + 4 * FINE, -15000, 1);
    END
END

// Whatever it hits takes its energy, which ends it.
PROCESS bolt(graph, x, y, course, energy)
BEGIN
    resolution = FINE;
    WHILE (energy > 0 AND x < 322 * FINE)
        FRAME;
        xadvance(course, 750);
    END
END

// An entity is made by name, and then has the same locals as any process.
FUNCTION launch_seeker(x, y)
PRIVATE
    missile;
BEGIN
    missile = create_named_entity("seeker");
    missile.x = x;
    missile.y = y;
    missile.angle = 70000 - 140000 * rand(0, 1);
    missile.energy = 3;
    sound(sfx.missile, 256, 256);
END

// While `bombing` lasts, enemies take damage and their shots vanish.
PROCESS sweep_screen(x, y)
BEGIN
    bombing = 40;
    shake = 30;
    sound(sfx.bomb, 256, 256);
    fade(150, 150, 150, 16);
    resolution = FINE;
    graph = G_SHOCK_WAVE;
    flags = 4;
    z = -30;
    FROM size = 20 TO 800 STEP 22;
        IF (size == 108 AND next_scene == SCENE_NONE) fade(100, 100, 100, 2); END
        FRAME;
    END
END

// Ends the ship if its cockpit is inside a box around a process. The wings do not count.
FUNCTION strikes_ship(me, half_width, half_height)
BEGIN
    IF (player == 0 OR bombing > 0 OR stage_won) RETURN (false); END
    IF (player.safe > 0 OR abs(player.x - me.x) > half_width * FINE OR abs(player.y - me.y) > half_height * FINE)
        RETURN (false);
    END
    player.energy = 0;
    RETURN (true);
END

PROCESS prize(kind, x, y)
BEGIN
    resolution = FINE;
    z = -5;
    LOOP
        graph = kind;
        IF (kind == G_GEM) graph += ticks / 4 % 4; END
        x -= 60;
        y += get_disty(age++ * 5000, 40);
        IF (x < -10 * FINE) RETURN; END
        IF (player <> 0)
            IF (get_dist(player) < 44 * FINE) xadvance(get_angle(player), 300); END
            IF (get_dist(player) < 12 * FINE) BREAK; END
        END
        FRAME;
    END
    SWITCH (kind)
        CASE G_POWER:    power = clamp(power + 1, 0, MAX_POWER); END
        CASE G_MISSILES: missiles = clamp(missiles + 1, 0, MAX_MISSILES); END
        CASE G_BOMB:     bombs = clamp(bombs + 1, 0, MAX_BOMBS); END
        CASE G_LIFE:     lives = clamp(lives + 1, 0, MAX_LIVES); END
    END
    IF (kind == G_GEM)
        score += 50;
        sound(sfx.gem, 256, 256);
    ELSE
        score += 500;
        sound(sfx.prize, 256, 256);
    END
    FROM angle = 0 TO 300000 STEP 60000;
        particle(G_GLINT, x, y, angle, 120);
    END
END

// ---------------------------------------------------------------------------------------------
// Enemies
// ---------------------------------------------------------------------------------------------

// Sends this stage's waves, and then its guardian.
PROCESS director()
BEGIN
    LOOP
        FRAME(100 * (6 - stage) * waves[wave].delay);
        IF (waves[wave].kind == FINALE) BREAK; END
        send(waves[wave].kind, waves[wave].y * FINE, waves[wave].count);
        wave++;
    END
    wave++;
    stop_song();
    announce("WARNING!");
    FROM age = 1 TO 3;
        sound(sfx.alarm, 256, 256);
        FRAME(4200);
    END
    song(music.guardian);
    guardian();
END

PROCESS send(kind, y, count)
PRIVATE
    n; newcomer;
BEGIN
    IF (kind == CARRIER) saucer(y, count); RETURN; END
    IF (kind == ESCORT) gunship(y, count); RETURN; END
    FOR (n = 0; n < count; n++)
        SWITCH (kind)
            CASE DARTS:   dart(y); FRAME(1100); END
            CASE HUNTERS: hunter(25 * FINE + (y + n * 55 * FINE) % (150 * FINE)); FRAME(2600); END
            CASE SAUCERS: saucer(y + n * 36 * FINE, G_GEM); FRAME(2500); END
            CASE MINES:   mine(rand(30, 160) * FINE); FRAME(3400); END
            CASE TURRETS: turret(y); FRAME(5000); END
            CASE ROCKS:
                rock(G_ROCK, RIGHT_EDGE, rand(20, 180) * FINE, LEFTWARD + rand(-12000, 12000));
                FRAME(3000);
            END
            CASE WISPS:
                newcomer = create_named_entity("wisp");
                newcomer.x = RIGHT_EDGE;
                newcomer.y = y + rand(-25, 25) * FINE;
                FRAME(300);
            END
        END
    END
END

// Shows an enemy and settles a frame's hits on it and by it. Returns false once it is destroyed or gone.
FUNCTION survives(me, graph, points)
PRIVATE
    damage; shot;
BEGIN
    resolution = me.resolution = FINE;
    x = me.x;           // this function takes the enemy's shape, so that it can ask for collisions
    y = me.y;
    me.graph = graph;
    me.age++;
    IF (x < IN_RANGE)
        WHILE ((shot = collision(TYPE bolt)) <> 0) damage += absorb(shot); END
        WHILE ((shot = collision(TYPE seeker)) <> 0) damage += absorb(shot); END
        IF (bombing > 0) damage++; END
        IF (quarry == 0) quarry = me; END
    END
    IF (strikes_ship(me, graphic_info(0, graph, g_wide) * 4 / 10, graphic_info(0, graph, g_height) * 3 / 10 + 2))
        damage += 10;
    END

    me.energy -= damage;
    IF (me.energy > 0 AND x > -30 * FINE AND abs(y - 100 * FINE) < 130 * FINE)
        IF (damage > 0 AND me.age >= me.next_flash)
            me.graph += LIT;
            me.next_flash = me.age + 9;
            sound(sfx.hit, 256, rand(230, 280));
        END
        RETURN (true);
    END
    IF (quarry == me) quarry = 0; END
    IF (me.energy <= 0)
        score += points;
        explode(x, y, 30 + 2 * graphic_info(0, graph, g_wide));
    END
    RETURN (false);
END

FUNCTION absorb(shot)
PRIVATE
    damage;
BEGIN
    damage = shot.energy;
    shot.energy = 0;
    IF (damage > 0) particle(G_GLINT, shot.x + 6 * FINE, shot.y, rand(90000, 270000), 80); END
    RETURN (damage);
END

// The way from a process to the ship, or to the left if there is none.
FUNCTION aim(me)
BEGIN
    IF (player == 0) RETURN (LEFTWARD); END
    RETURN (fget_angle(me.x, me.y, player.x, player.y));
END

// Weaves across in single file.
PROCESS dart(middle)
BEGIN
    energy = 2 + 2 * stage;
    x = RIGHT_EDGE;
    LOOP
        x -= 150 + 20 * stage;
        y = middle + get_disty(age * 3200, 26 * FINE);
        IF (age == 50 AND rand(0, 5) < stage) volley(G_PLASMA, x, y, aim(id), 1, 0); END
        IF (NOT survives(id, G_DART + age / 3 % 8, 50)) BREAK; END
        FRAME;
    END
    IF (energy <= 0 AND rand(0, 2) == 0) prize(G_GEM, x, y); END
END

// Lines itself up with the ship, and charges.
PROCESS hunter(y)
BEGIN
    energy = 3 + 4 * stage;
    x = RIGHT_EDGE;
    LOOP
        IF (age < 70)
            x += (280 * FINE - x) / 14;
            y += get_disty(aim(id), 260);
        ELSE
            x -= (age - 70) * 9;
            particle(G_SPARK, x + 10 * FINE, y, 0, 0);
        END
        IF (NOT survives(id, G_HUNTER + age / 4 % 2, 100)) BREAK; END
        FRAME;
    END
END

// Comes in, hovers to shoot for a while, and drifts away.
PROCESS saucer(middle, loot)
BEGIN
    energy = 10 + 9 * stage;
    x = RIGHT_EDGE;
    LOOP
        IF (age < 300) x += (250 * FINE - x) / 30; ELSE x -= 130; END
        y = middle + get_disty(age * 2500, 14 * FINE);
        IF (age % 90 == 60 AND age < 340) volley(G_PLASMA, x, y, aim(id), 1 + stage / 2, 14000); END
        IF (NOT survives(id, G_SAUCER + age / 3 % 6, 200)) BREAK; END
        FRAME;
    END
    IF (energy <= 0) prize(loot, x, y); END
END

// A rock breaks into three pebbles.
PROCESS rock(kind, x, y, course)
PRIVATE
    speed;
BEGIN
    energy = 1;
    IF (kind == G_ROCK) energy = 7; END
    speed = rand(70, 130);
    LOOP
        xadvance(course, speed);
        IF (NOT survives(id, kind + (age * speed / 600) % 16, 40)) BREAK; END
        FRAME;
    END
    IF (energy <= 0 AND kind == G_ROCK)
        FROM course = 120000 TO 240000 STEP 60000;
            rock(G_PEBBLE, x, y, course + rand(-10000, 10000));
        END
        prize(G_GEM, x, y);
    END
END

// Drifts toward the ship, and bursts into a ring of shots: best destroyed from afar.
PROCESS mine(y)
BEGIN
    energy = 8 + 5 * stage;
    x = RIGHT_EDGE;
    LOOP
        x -= 80;
        y += get_disty(aim(id), 45);
        IF (NOT survives(id, G_MINE + age / 4 % 4, 150)) BREAK; END
        FRAME;
    END
    IF (energy <= 0) volley(G_PLASMA, x, y, rand(0, 60000), 6, 60000); END
END

// Stands on the floor or hangs from the ceiling.
PROCESS turret(y)
BEGIN
    energy = 4 + 3 * stage;
    x = RIGHT_EDGE;
    z = 10;             // behind the nearest layer of the backdrop
    flags = 2 * (y < 100 * FINE);
    LOOP
        x -= GROUND_SPEED;
        IF (age == 40 OR age == 110) volley(G_PLASMA, x, y, aim(id), 1, 0); END
        IF (NOT survives(id, G_TURRET, 250)) BREAK; END
        FRAME;
    END
END

PROCESS gunship(middle, loot)
BEGIN
    energy = 55 + 40 * stage;
    x = RIGHT_EDGE;
    LOOP
        IF (age < 520) x += (265 * FINE - x) / 50; ELSE x -= 100; END
        y = middle + get_disty(age * 1200, 22 * FINE);
        IF (age % 120 == 70) volley(G_PLASMA, x - 20 * FINE, y, LEFTWARD, 5, 19000); END
        IF (age % 120 == 119) volley(G_NEEDLE, x - 20 * FINE, y + 6 * FINE, aim(id), 1, 0); END
        IF (NOT survives(id, G_GUNSHIP, 1000)) BREAK; END
        FRAME;
    END
    IF (energy <= 0)
        shake = 15;
        prize(loot, x, y);
    END
END

// Each stage ends with one. All three sway alike; each has its own attacks, and more of them when half beaten.
PROCESS guardian()
PRIVATE
    full; angry; beat;
BEGIN
    energy = full = 480 + 300 * stage;
    x = 380 * FINE;
    gauge(id, full);
    LOOP
        angry = energy < full / 2;
        beat = age % 360;
        x += (255 * FINE + get_distx(age % 720 * 500, 18 * FINE) - x) / 40;
        y = 100 * FINE + get_disty(age % 450 * 800, 48 * FINE);
        IF (age > 90)
            SWITCH (stage)
                CASE 0: warden_attacks(x, y, beat, angry); END
                CASE 1: scarab_attacks(x - 34 * FINE, y, beat, angry); END
                CASE 2: core_attacks(x, y, beat, angry); END
            END
        END
        IF (angry AND age % 6 == 0) particle(G_PUFF, x + rand(-2000, 3000), y + rand(-2000, 2000), 20000, 130); END
        IF (NOT survives(id, G_GUARDIANS + 4 * stage + age / 6 % 4, 10000)) BREAK; END
        FRAME;
    END

    stop_song();
    FROM age = 1 TO 24;
        bombing = shake = 10;
        explode(x + rand(-4000, 4000), y + rand(-3000, 3000), rand(60, 120));
        y += 80;
        FRAME(500);
    END
    explode(x, y, 300);
    sweep_screen(x, y);
    graph = 0;
    FROM age = 1 TO 14;
        prize(G_GEM, x - rand(20, 120) * FINE, y + rand(-40, 40) * FINE);
    END
    FRAME(20000);
    stage_won = true;
END

FUNCTION warden_attacks(x, y, beat, angry)
BEGIN
    IF (beat < 160 AND beat % 20 == 0)
        volley(G_NEEDLE, x - 34 * FINE, y - 21 * FINE, LEFTWARD, 1, 0);
        volley(G_NEEDLE, x - 34 * FINE, y + 21 * FINE, LEFTWARD, 1, 0);
    END
    IF (beat >= 200 AND beat % 50 == 0) volley(G_PLASMA, x - 10 * FINE, y, aim(id), 3 + 2 * angry, 20000); END
    IF (angry AND beat == 100) send(HUNTERS, y, 2); END
END

FUNCTION scarab_attacks(x, y, beat, angry)
BEGIN
    IF (beat < 150 AND beat % 9 == 0)
        volley(G_PLASMA, x, y, LEFTWARD + get_disty(beat * 4000, 50000), 1 + angry, 40000);
    END
    IF (beat == 190) send(WISPS, y, 8 + 4 * angry); END
    IF (beat > 260 AND beat % 30 == 0) volley(G_NEEDLE, x, y, aim(id), 3, 22000); END
END

FUNCTION core_attacks(x, y, beat, angry)
BEGIN
    IF (beat < 180 AND beat % 10 == 0) volley(G_PLASMA, x, y, beat * 1300, 5 + angry, 360000 / (5 + angry)); END
    IF (beat == 220 OR beat == 260) volley(G_PLASMA, x, y, aim(id), 20, 18000); END
    IF (beat > 290 AND beat % 12 == 0) volley(G_NEEDLE, x, y, aim(id), 1, 0); END
    IF (angry AND beat == 0) send(WISPS, y, 8); END
END

// The clone is the empty gauge. The full one is cut to length by its region.
PROCESS gauge(owner, full)
BEGIN
    graph = G_GAUGE;
    x = 160;
    y = 8;
    z = -100;
    CLONE
        WHILE (owner.energy > 0) FRAME; END
        RETURN;
    END
    graph = G_GAUGE + 1;
    z--;
    region = 1;
    WHILE (owner.energy > 0)
        define_region(region, 100, 0, 1 + 119 * owner.energy / full, 20);
        FRAME;
    END
END

// Fires a fan of shots, centred on a course.
FUNCTION volley(kind, x, y, course, count, gap)
PRIVATE
    n;
BEGIN
    sound(sfx.enemy, 256, 256 + 100 * (kind == G_NEEDLE));
    FOR (n = 0; n < count; n++)
        enemy_shot(kind, x, y, course + gap * (2 * n + 1 - count) / 2);
    END
END

PROCESS enemy_shot(kind, x, y, course)
PRIVATE
    speed;
BEGIN
    resolution = FINE;
    z = -40;            // over everything else in play: a shot must never be hidden
    graph = kind;
    speed = 115 + 12 * stage;
    IF (kind == G_NEEDLE)
        angle = course;
        speed += 110;
    END
    WHILE (bombing == 0 AND NOT strikes_ship(id, 5, 3))
        IF (kind == G_PLASMA) graph = kind + ticks / 4 % 2; END
        xadvance(course, speed);
        IF (out_region(id, 0)) RETURN; END
        FRAME;
    END
    particle(G_GLINT, x, y, course, 30);
END

// ---------------------------------------------------------------------------------------------
// What Swarm.java starts. A module can create any process that has no parameters.
// ---------------------------------------------------------------------------------------------

PROCESS wisp_remains()
BEGIN
    score += 30;
    explode(father.x, father.y, 50);
END

PROCESS seeker_smoke()
BEGIN
    particle(G_SMOKE, father.x, father.y, LEFTWARD, 60);
END

// ---------------------------------------------------------------------------------------------
// Effects
// ---------------------------------------------------------------------------------------------

PROCESS explode(x, y, size)
PRIVATE
    n;
BEGIN
    resolution = FINE;
    z = -20;
    flags = rand(0, 3);
    sound(sfx.boom, 110 + size, clamp(400 - size * 3 / 2, 120, 400) + rand(-20, 20));
    FOR (n = 0; n < size / 9; n++)
        particle(G_SPARK, x, y, rand(0, 359999), rand(60, 160 + size));
        IF (n % 4 == 3) particle(G_PUFF, x, y, rand(0, 359999), size); END
    END
    FROM graph = G_BLAST TO G_BLAST + 9;
        x -= 80;
        FRAME(250);
    END
END

// Plays the five frames that start at `first`, drifting.
PROCESS particle(first, x, y, course, speed)
BEGIN
    resolution = FINE;
    z = -15;
    IF (first == G_SMOKE) flags = 4; END
    FROM age = 0 TO 19;
        graph = first + age / 4;
        xadvance(course, speed * (24 - age) / 20);
        FRAME;
    END
END

FUNCTION clamp(value, least, most)
BEGIN
    IF (value < least) RETURN (least); END
    IF (value > most) RETURN (most); END
    RETURN (value);
END
