// OCASO: a mode 7 racer for Trece.
//
// Worth reading for: a circuit painted at run time from a few corner points (trace_road), one
// car that either a person or the computer drives (car), and sprites seen from any side (xgraph).
//
// Two habits of DIV to keep in mind: a value is true when it is odd, so anything but 0 or 1 is
// compared explicitly; and AND and OR have the same precedence, so they are never mixed bare.

PROGRAM ocaso;

CONST
    // Scenes. The main program runs one at a time.
    SCENE_NONE = 0; SCENE_TITLE = 1; SCENE_RACE = 2; SCENE_GAME_OVER = 3; SCENE_VICTORY = 4;

    // Graphics, by their code in ocaso.fpg.
    G_SMOKE = 1; G_DUST = 6; G_FLAME = 11; G_SPARK = 16; G_BOTTLE = 21;
    G_CHEQUER = 30; G_BOOSTER = 31; G_SIGN = 32; G_PYLON = 33;
    G_LOGO = 40; G_DOT = 41; G_PEN = 43; G_GAUGE = 45; G_LIGHTS = 47; G_PANEL = 51;
    G_CARS = 100;       // 20 codes for each car
    G_CIRCUITS = 300;   // 10 codes for each circuit, in this order:
    SKY = 0; HILLS = 1; HAZE = 2; GROUND = 3; BEYOND = 4; SLICE = 5; PROP = 7; RIM = 9;

    CAR_COUNT = 6;           // car 0 is the player's
    CIRCUIT_COUNT = 3;
    LAPS = 4;
    PODIUM = 3;         // finish this well to go on

    // Places and speeds are in hundredths of a map pixel, angles in thousandths of a degree.
    FINE = 100;
    MAP_SIDE = 1536;
    NODE_GAP = 24 * FINE;       // between the nodes that mark the middle of the road
    ROAD_EDGE = 58 * FINE;      // from the middle to the outside of the kerb
    WORLD_EDGE = 122 * FINE;
    CAR_WIDTH = 15 * FINE;
    TOP_SPEED = 400; ROUGH_SPEED = 190; BOOST_SPEED = 560;
    FULL_NITRO = 180;           // frames of boost in a full tank
    BOOSTER_EVERY = 53;         // nodes
    BOTTLE_EVERY = 41;

    HORIZON = 76;
    FOCUS = 192;
    CAR_SIZE = 134;     // shows a car pixel for pixel where the camera follows it

GLOBAL
    next_scene;
    score; best_score;
    tries;              // a race off the podium costs one
    ticks;              // frames since the scene began

    // What the player is pressing. A "hit" lasts for the first frame only.
    STRUCT pad
        left; right; gas; brake; nitro;
        start; start_hit; pause; pause_hit;
    END

    small_font; gold_font; large_font;
    STRUCT sfx start; pause; engine; skid; bump; boost; bottle; beep; lap; END
    STRUCT music title; race[CIRCUIT_COUNT - 1]; victory; game_over; END

    // A circuit is a polygon. The road rounds off its corners.
    STRUCT circuits[CIRCUIT_COUNT - 1]
        name;
        pace;           // the best rival's top speed
        corners;
        STRUCT corner[15] x; y; END
    END =
        "SUNSET COAST", 356, 11,
            400,1370, 900,1370, 1370,1370, 1370,880, 1370,440, 1160,160, 820,190, 690,540,
            380,560, 160,760, 160,1130, 5 DUP (0,0),
        "COYOTE CANYON", 366, 14,
            1000,1370, 600,1370, 160,1370, 170,950, 520,880, 560,580, 190,470, 180,160,
            560,160, 950,170, 1000,560, 1360,660, 1380,1020, 1330,1370, 2 DUP (0,0),
        "NEON CITY", 374, 16,
            430,1375, 800,1375, 1150,1375, 1390,1250, 1370,920, 1000,880, 980,560, 1360,500,
            1375,160, 980,160, 580,160, 590,520, 570,840, 170,830, 150,1100, 170,1375;
    circuit;            // the one being raced, from 0
    theme;              // the code of its first graphic
    track_map; mini_map;

    nodes;
    STRUCT node[255] x; y; heading; END

    driver_names[] = "YOU", "AZUL", "ORO", "LIMA", "MORA", "NIEVE";
    place_names[] = "1ST", "2ND", "3RD", "4TH", "5TH", "6TH";
    place_points[] = 5000, 3000, 2000, 0, 0, 0;
    STRUCT views[CAR_COUNT - 1] count; side[31]; END     // an xgraph table for each car
    cars[CAR_COUNT - 1];     // their process ids
    racing;             // false on the grid
    finishers;
    race_frames;

LOCAL
    // These belong to cars.
    human;              // whether the player drives it
    speed;
    course;             // the way it moves, which lags behind the way it points
    at;                 // its nearest node
    progress;           // nodes passed since the start line
    off_centre;         // how far left of the middle of the road it is
    steering;           // 1 for left, -1 for right
    pedal;              // 1 for the accelerator, -1 for the brake
    boost;              // frames of boost left
    nitro;
    result;             // its final place, from 1; 0 while it races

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
        stop_sound(all_sound);
        ticks = 0;
        SWITCH (scene)
            CASE SCENE_TITLE:     title();  END
            CASE SCENE_RACE:      race();   END
            CASE SCENE_GAME_OVER: ending("GAME OVER", "THE SUN HAS SET ON YOU", music.game_over); END
            CASE SCENE_VICTORY:   ending("CHAMPION!", "THE NIGHT IS YOURS", music.victory); END
        END
        fade_on();
        WHILE (next_scene == SCENE_NONE)
            FRAME;
            ticks++;
            read_pad();
            IF (pad.pause_hit AND scene == SCENE_RACE) pause_game(); END
        END
        keep_best_score();
        fade(0, 0, 0, 6);
        WHILE (fading) FRAME; END
    END
END

// ---------------------------------------------------------------------------------------------
// Loading, saving and the controls
// ---------------------------------------------------------------------------------------------

FUNCTION load_everything()
PRIVATE
    handle; n; side; turn;
BEGIN
    load_fpg("ocaso.fpg");
    small_font = load_fnt("small.fnt");
    gold_font = load_fnt("gold.fnt");
    large_font = load_fnt("large.fnt");
    sfx.start = load_wav("start.wav", false);
    sfx.pause = load_wav("pause.wav", false);
    sfx.engine = load_wav("engine.wav", true);
    sfx.skid = load_wav("skid.wav", false);
    sfx.bump = load_wav("bump.wav", false);
    sfx.boost = load_wav("boost.wav", false);
    sfx.bottle = load_wav("bottle.wav", false);
    sfx.beep = load_wav("beep.wav", false);
    sfx.lap = load_wav("lap.wav", false);
    music.title = load_song("title.xm", true);
    music.victory = load_song("victory.xm", true);
    music.game_over = load_song("gameover.xm", false);
    FOR (n = 0; n < CIRCUIT_COUNT; n++)
        music.race[n] = load_song("race" + itoa(n + 1) + ".xm", true);
    END

    // Entry 8 of 32 is the view from behind. A negative code is the same view mirrored.
    FOR (n = 0; n < CAR_COUNT; n++)
        views[n].count = 32;
        FROM side = 0 TO 31;
            turn = (side + 24) % 32;
            IF (turn <= 16)
                views[n].side[side] = G_CARS + 20 * n + turn;
            ELSE
                views[n].side[side] = -(G_CARS + 20 * n + 32 - turn);
            END
        END
    END
    track_map = new_map(MAP_SIDE, MAP_SIDE, 0, 0, 0);

    handle = fopen("ocaso.sav", "r");
    IF (handle <> 0)
        IF (filelength(handle) == 1) fread(OFFSET best_score, 1, handle); END
        fclose(handle);
    END
END

FUNCTION keep_best_score()
BEGIN
    IF (score > best_score)
        best_score = score;
        save("ocaso.sav", OFFSET best_score, 1);
    END
END

FUNCTION read_pad()
PRIVATE
    down;
BEGIN
    pad.left = key(_left) OR key(_a) OR joy.left;
    pad.right = key(_right) OR key(_d) OR joy.right;
    pad.gas = key(_up) OR key(_w) OR key(_z) OR joy.button1;
    pad.brake = key(_down) OR key(_s) OR joy.button3 OR joy.down;
    pad.nitro = key(_space) OR key(_x) OR joy.button2;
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

// The computer races itself behind the logo.
PROCESS title()
BEGIN
    circuit = 0;
    open_circuit(false);
    racing = true;
    song(music.title);
    graph = G_LOGO;
    x = 160;
    y = -40;
    write(small_font, 158, 4, 2, "BEST");
    write_int(gold_font, 164, 4, 0, OFFSET best_score);
    write(small_font, 160, 198, 7, "UP: GAS   DOWN: BRAKE   SPACE: NITRO");
    blinking("PRESS ENTER", 116);
    REPEAT
        y += (52 - y) / 8;
        FRAME;
    UNTIL (pad.start_hit)
    sound(sfx.start, 256, 256);
    score = 0;
    tries = 3;
    next_scene = SCENE_RACE;
END

PROCESS race()
PRIVATE
    light; lap = 1; caption; goal;
BEGIN
    stop_song();
    open_circuit(true);
    dashboard();
    caption = write(large_font, 160, 22, 4, circuits[circuit].name);
    goal = write(small_font, 160, 38, 4, "FINISH IN THE FIRST THREE");
    x = 160;
    y = 58;
    FRAME(7000);
    FROM light = 0 TO 2;
        graph = G_LIGHTS + light;
        sound(sfx.beep, 256, 256);
        FRAME(4500);
    END
    delete_text(caption);
    delete_text(goal);
    graph = G_LIGHTS + 3;
    sound(sfx.beep, 256, 512);
    song(music.race[circuit]);
    racing = true;

    WHILE (cars[0].result == 0)
        race_frames++;
        IF (race_frames > 30 AND y > -20) y -= 3; END
        IF (lap_of(cars[0]) > lap)
            lap++;
            sound(sfx.lap, 256, 256);
            IF (lap == LAPS) announce("FINAL LAP"); END
        END
        FRAME;
    END
    sound(sfx.lap, 256, 342);
    announce("FINISH!");
    FRAME(13000);
    results();
END

PROCESS results()
PRIVATE
    n; place; row; font; bonus;
BEGIN
    shade(96);
    FOR (n = 0; n < CAR_COUNT; n++)
        place = place_of(cars[n]);
        row = 36 + 11 * place;
        font = small_font;
        IF (n == 0) font = gold_font; END
        write(font, 70, row, 0, place_names[place - 1]);
        write(font, 110, row, 0, driver_names[n]);
        write_int(font, 250, row, 2, OFFSET place_points[place - 1]);
    END
    IF (cars[0].result > PODIUM)
        write(small_font, 70, 120, 0, "TRIES LEFT");
        write_int(gold_font, 250, 120, 2, OFFSET tries);
        tries--;
    ELSE
        // A point for every frame under thirty seconds a lap.
        IF (race_frames < LAPS * 30 * 60) bonus = LAPS * 30 * 60 - race_frames; END
        write(small_font, 70, 120, 0, "TIME BONUS");
        write_int(gold_font, 250, 120, 2, OFFSET bonus);
    END
    score += place_points[cars[0].result - 1] + bonus;
    keep_best_score();
    FRAME(6000);
    blinking("PRESS ENTER", 141);
    REPEAT FRAME; UNTIL (pad.start_hit)

    sound(sfx.start, 256, 256);
    next_scene = SCENE_RACE;
    IF (cars[0].result > PODIUM)
        IF (tries == 0) next_scene = SCENE_GAME_OVER; END
    ELSE
        IF (circuit < CIRCUIT_COUNT - 1) circuit++; ELSE next_scene = SCENE_VICTORY; END
    END
    LOOP FRAME; END     // `bonus` is on screen, so it has to outlive the fade
END

PROCESS ending(heading, remark, tune)
BEGIN
    open_circuit(false);
    racing = true;
    song(tune);
    shade(76);
    write(large_font, 160, 40, 4, heading);
    write(small_font, 160, 60, 4, remark);
    write(small_font, 110, 78, 0, "SCORE");
    write_int(gold_font, 210, 78, 2, OFFSET score);
    write(small_font, 110, 90, 0, "BEST");
    write_int(gold_font, 210, 90, 2, OFFSET best_score);
    FRAME(6000);
    blinking("PRESS ENTER", 118);
    REPEAT
        IF (tune == music.victory)
            particle(G_SPARK, cars[0].x + rand(-3000, 3000), cars[0].y + rand(-3000, 3000), rand(10, 60),
                cars[0].speed, cars[0].course);
        END
        FRAME;
    UNTIL (pad.start_hit)
    next_scene = SCENE_TITLE;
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
    FROM age = -50 TO 50;
        move_text(shown, 160 - pow(age, 5) / 1000000, 56);
        FRAME;
    END
    delete_text(shown);
END

// ---------------------------------------------------------------------------------------------
// The circuit
// ---------------------------------------------------------------------------------------------

// Builds the circuit, starts the sky and the ground, and lines up the cars.
FUNCTION open_circuit(with_player)
PRIVATE
    n;
BEGIN
    theme = G_CIRCUITS + 10 * circuit;
    trace_road();
    build_circuit();
    define_region(1, 0, 0, 320, HORIZON + 4);
    start_scroll(0, 0, theme + HILLS, theme + SKY, 1, 1 + 4);    // both planes wrap sideways
    start_mode7(0, 0, track_map, theme + BEYOND, 0, HORIZON);
    m7.height = 134;
    m7.distance = 64;
    m7.focus = FOCUS;
    racing = false;
    finishers = 0;
    race_frames = 0;
    FOR (n = 0; n < CAR_COUNT; n++)
        cars[n] = car(n, with_player AND n == 0);
    END
    m7.camera = chase_camera(cars[0]);
    plant_roadside();
END

// Fills node[] with evenly spaced points along the road. From the middle of one side of the polygon to
// the middle of the next, the road is a weighted mean of three corners (a quadratic B-spline).
FUNCTION trace_road()
PRIVATE
    along; t; n; weight[2]; corner; before; after;
BEGIN
    nodes = 0;
    // Each stretch has 500 steps. The lap starts a little way into the first, to leave room for the grid.
    FOR (along = 200; along < 200 + 500 * circuits[circuit].corners; along++)
        t = along % 500;
        weight[0] = (500 - t) * (500 - t);
        weight[2] = t * t;
        weight[1] = 500000 - weight[0] - weight[2];
        x = y = 0;
        FROM n = 0 TO 2;
            corner = (along / 500 + n) % circuits[circuit].corners;
            x += circuits[circuit].corner[corner].x * weight[n] / (500000 / FINE);
            y += circuits[circuit].corner[corner].y * weight[n] / (500000 / FINE);
        END
        IF (nodes == 0 OR fget_dist(x, y, node[before].x, node[before].y) >= NODE_GAP)
            node[nodes].x = x;
            node[nodes].y = y;
            before = nodes++;
        END
    END
    FOR (n = 0; n < nodes; n++)
        before = wrap(n - 1);
        after = wrap(n + 1);
        node[n].heading = fget_angle(node[before].x, node[before].y, node[after].x, node[after].y);
    END
END

// Paints the map in layers: what lies beyond, a rim, the land, the road and its markings.
FUNCTION build_circuit()
PRIVATE
    n; part;
BEGIN
    FOR (y = 0; y < MAP_SIDE; y += graphic_info(0, theme + BEYOND, g_height))
        FOR (x = 0; x < MAP_SIDE; x += graphic_info(0, theme + BEYOND, g_wide))
            map_block_copy(0, track_map, x, y, theme + BEYOND, 0, 0, 128, 128);
        END
    END
    FOR (n = 0; n < nodes; n += 2)
        map_xput(0, track_map, theme + RIM, node[n].x / FINE, node[n].y / FINE, 0, 950, 0);
    END
    FOR (n = 0; n < nodes; n += 2)
        map_put(0, track_map, theme + GROUND, node[n].x / FINE, node[n].y / FINE);
    END
    FOR (n = 0; n < nodes; n++) pave(n); END
    FROM part = -48 TO 48 STEP 8;
        stand_by(id, 0, part * FINE);
        map_put(0, track_map, G_CHEQUER, x / FINE - 4, y / FINE);
        map_put(0, track_map, G_CHEQUER, x / FINE + 4, y / FINE);
    END
    FOR (n = BOOSTER_EVERY / 2; n < nodes; n += BOOSTER_EVERY)
        stand_by(id, n, lane_at(n));
        map_xput(0, track_map, G_BOOSTER, x / FINE, y / FINE, node[n].heading, 100, 0);
    END
END

// Sweeps the road's cross-section, a graphic one pixel wide, from a node to the next.
FUNCTION pave(n)
PRIVATE
    next; turn; part; across; left_x; left_y;
BEGIN
    next = wrap(n + 1);
    turn = bend(n, 1);
    FROM part = 0 TO 59;
        x = node[n].x + (node[next].x - node[n].x) * part / 60;
        y = node[n].y + (node[next].y - node[n].y) * part / 60;
        angle = node[n].heading + turn * part / 60;
        left_x = get_distx(angle + 90000, 100 * FINE);
        left_y = get_disty(angle + 90000, 100 * FINE);
        // Steps of half a pixel, here and above, leave no holes.
        FROM across = -150 TO 149;
            map_put_pixel(0, track_map, (x + left_x * across / 200) / FINE, (y + left_y * across / 200) / FINE,
                map_get_pixel(0, theme + SLICE + n % 2, 0, (across + 150) / 2));
        END
    END
END

// Trees and the like along the straights, and arrows on the outside of sharp bends.
FUNCTION plant_roadside()
PRIVATE
    n; side;
BEGIN
    obstacle(G_PYLON, 0, 66 * FINE, 0);
    obstacle(G_PYLON, 0, -66 * FINE, 0);
    FOR (n = 3; n < nodes - 2; n += 2)
        side = n / 2 % 2 * 2 - 1;
        IF (abs(bend(n - 2, 4)) > 26000)
            IF (bend(n - 2, 4) > 0)
                obstacle(G_SIGN, n, -80 * FINE, 1);     // mirrored, to point left
            ELSE
                obstacle(G_SIGN, n, 80 * FINE, 0);
            END
        ELSE
            obstacle(theme + PROP + (n % 5 < 2), n, side * rand(88, 116) * FINE, rand(0, 1));
        END
    END
    FOR (n = BOTTLE_EVERY; n < nodes - 10; n += BOTTLE_EVERY)
        bottle(n);
    END
END

// Brings a node's number back into the lap.
FUNCTION wrap(n)
BEGIN
    RETURN ((n % nodes + nodes) % nodes);
END

// The shortest turn from one angle to another; positive is to the left.
FUNCTION turn_between(from_angle, to_angle)
BEGIN
    RETURN (near_angle(to_angle, from_angle, 0) - from_angle);
END

// How much the road turns in so many nodes from node n.
FUNCTION bend(n, span)
BEGIN
    RETURN (turn_between(node[wrap(n)].heading, node[wrap(n + span)].heading));
END

// Boosters and bottles lie to the left and the right by turns.
FUNCTION lane_at(n)
BEGIN
    RETURN ((n % 2 * 2 - 1) * 28 * FINE);
END

// Puts a process beside a node, so far to its left.
FUNCTION stand_by(who, n, leftward)
BEGIN
    n = wrap(n);
    who.x = node[n].x + get_distx(node[n].heading + 90000, leftward);
    who.y = node[n].y + get_disty(node[n].heading + 90000, leftward);
END

PROCESS obstacle(graph, n, leftward, flags)
PRIVATE
    player;
BEGIN
    ctype = c_m7;
    resolution = FINE;
    size = 260;
    IF (graph == G_SIGN) size = 190; END
    stand_by(id, n, leftward);
    player = cars[0];
    LOOP
        // collision() does not work in mode 7; distances do.
        IF (get_dist(player) < CAR_WIDTH)
            shove(player, get_angle(player), CAR_WIDTH - get_dist(player));
            IF (player.speed > 120)
                player.speed = 60;
                player.boost = 0;
                sound(sfx.bump, 256, 200);
                particle(G_SPARK, x, y, 20, 0, 0);
            END
        END
        FRAME;
    END
END

PROCESS bottle(n)
BEGIN
    ctype = c_m7;
    resolution = FINE;
    size = 150;
    stand_by(id, n, lane_at(n));
    LOOP
        graph = G_BOTTLE + ticks / 8 % 4;
        height = 10 + get_disty(ticks % 60 * 6000, 5);
        IF (get_dist(cars[0]) < 18 * FINE)
            cars[0].nitro += FULL_NITRO / 3;
            IF (cars[0].nitro > FULL_NITRO) cars[0].nitro = FULL_NITRO; END
            IF (cars[0].human AND cars[0].result == 0)
                score += 100;
                sound(sfx.bottle, 256, 256);
            END
            graph = 0;
            FRAME(30000);
        END
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// Cars
// ---------------------------------------------------------------------------------------------

PROCESS car(number, human)
PRIVATE
    wheel;              // -100 to 100: it follows `steering`, but not at once
    limit; grip; slip;
BEGIN
    ctype = c_m7;
    resolution = FINE;
    size = CAR_SIZE;
    xgraph = OFFSET views[number];
    priority = 10;      // move before the camera does

    // Rival 1 starts first and the player last.
    progress = -1 - (number + CAR_COUNT - 1) % CAR_COUNT * 3 / 2;
    at = wrap(progress);
    stand_by(id, at, (number % 2 * 2 - 1) * 20 * FINE);
    angle = course = node[at].heading;
    nitro = FULL_NITRO / 3;
    IF (human) engine(id); END
    WHILE (NOT racing) FRAME; END

    LOOP
        IF (human AND result == 0)
            take_controls(id);
            limit = TOP_SPEED;
        ELSE
            limit = drive_itself(id, number);
        END

        IF (abs(off_centre) > ROAD_EDGE) limit = ROUGH_SPEED; END
        IF (boost > 0)
            boost--;
            limit += BOOST_SPEED - TOP_SPEED;
            speed += (limit - speed) / 12;
        END
        IF (speed > limit)
            speed -= (speed - limit) / 16 + 1;
        ELSE
            SWITCH (pedal)
                CASE 1:  speed += (limit - speed) / 50 + 1; END
                CASE 0:  speed -= 1; END
                CASE -1: speed -= 4; END
            END
        END
        IF (speed < 0) speed = 0; END

        // Braking into a bend turns the car harder, and lets its tail slide out.
        wheel += (steering * 100 - wheel) / 5;
        IF (abs(wheel) < 5) wheel = 0; END
        grip = 7;
        IF (speed > 0) angle += wheel * 16; END
        IF (pedal < 0 AND speed > 150)
            angle += wheel * 9;
            grip = 11;
        END
        slip = abs(angle - course);
        course = near_angle(course, angle, slip / grip + 60);
        xadvance(course, speed);

        follow_road(id);
        jostle(id);
        leave_trail(id, slip);
        IF (progress >= LAPS * nodes AND result == 0) result = ++finishers; END
        FRAME;
    END
END

FUNCTION take_controls(me)
BEGIN
    me.steering = pad.left - pad.right;
    me.pedal = pad.gas;
    IF (pad.brake) me.pedal = -1; END
    IF (pad.nitro AND me.nitro > 0 AND me.boost < 2)
        IF (me.boost == 0) sound(sfx.boost, 256, 256); END
        me.nitro--;
        me.boost = 2;
    END
END

// Steers for a point some way up the road, and returns the speed that this driver dares.
FUNCTION drive_itself(me, number)
PRIVATE
    lane; error; lead;
BEGIN
    // Each driver weaves slowly, at a pace of its own, and leans to the inside of bends.
    lane = get_disty((me.progress * (number + 3) + number * 140) % 360 * 1000, 26 * FINE) + bend(me.at + 2, 6) / 30;
    stand_by(id, me.at + 5, lane);
    error = turn_between(me.angle, fget_angle(me.x, me.y, x, y));
    me.steering = (error > 4000) - (error < -4000);
    me.pedal = 1;
    IF (abs(error) > 32000 AND me.speed > 250) me.pedal = -1; END

    // Rivals ease off when far ahead of the player and push when behind, to keep the race close.
    lead = me.progress - cars[0].progress;
    IF (lead > 36) lead = 36; END
    IF (lead < -20) lead = -20; END
    RETURN (circuits[circuit].pace - 11 * abs(number - 1) - lead);
END

// Keeps a car's place on the road up to date, and applies what it finds there.
FUNCTION follow_road(me)
PRIVATE
    bearing; distance; along; edge;
BEGIN
    bearing = fget_angle(node[me.at].x, node[me.at].y, me.x, me.y) - node[me.at].heading;
    distance = fget_dist(node[me.at].x, node[me.at].y, me.x, me.y);
    along = get_distx(bearing, distance);
    me.off_centre = -get_disty(bearing, distance);
    me.progress += (along > NODE_GAP / 2) - (along < -NODE_GAP);
    me.at = wrap(me.progress);

    IF (abs(me.off_centre) > WORLD_EDGE)
        edge = node[me.at].heading + 90000;
        IF (me.off_centre > 0) edge += 180000; END
        shove(me, edge, abs(me.off_centre) - WORLD_EDGE);
    END
    IF (me.at % BOOSTER_EVERY == BOOSTER_EVERY / 2 AND abs(me.off_centre - lane_at(me.at)) < 18 * FINE)
        IF (me.human AND me.boost < 30) sound(sfx.boost, 256, 320); END
        me.boost = 45;
    END
END

// Pushes a car away from any that it touches. The one behind loses some speed.
FUNCTION jostle(me)
PRIVATE
    n; other;
BEGIN
    x = me.x;
    y = me.y;
    FOR (n = 0; n < CAR_COUNT; n++)
        other = cars[n];
        IF (other == me OR get_dist(other) >= CAR_WIDTH) CONTINUE; END
        shove(me, get_angle(other) + 180000, (CAR_WIDTH - get_dist(other)) / 2 + 20);
        IF (abs(turn_between(me.course, get_angle(other))) < 50000 AND me.speed > other.speed + 10)
            me.speed = other.speed - 20;
            other.speed += 20;
            particle(G_SPARK, (x + other.x) / 2, (y + other.y) / 2, 12, me.speed, me.course);
            IF (me.human OR other.human) sound(sfx.bump, 200, 300); END
        END
    END
END

FUNCTION shove(who, direction, distance)
BEGIN
    who.x += get_distx(direction, distance);
    who.y += get_disty(direction, distance);
END

// Flame, dust or tyre smoke, from the left and the right by turns.
FUNCTION leave_trail(me, slip)
PRIVATE
    side; rough;
BEGIN
    side = me.angle + 180000 + (ticks % 2 * 2 - 1) * 35000;
    x = me.x + get_distx(side, 9 * FINE);
    y = me.y + get_disty(side, 9 * FINE);
    rough = abs(me.off_centre) > ROAD_EDGE AND me.speed > 60;
    me.height = 1 + rough * rand(0, 3);
    IF (me.boost > 0)
        shove(id, fget_angle(x, y, me.x, me.y) + (ticks % 2 * 2 - 1) * 55000, 3 * FINE);
        particle(G_FLAME, x, y, 5, me.speed - 70, me.course);
    END
    IF (rough)
        particle(G_DUST, x, y, 0, me.speed / 2, me.course);
    END
    IF (slip > 11000 AND me.speed > 200)
        particle(G_SMOKE, x, y, 0, me.speed - 130, me.course);
        IF (me.human AND ticks % 10 == 0) sound(sfx.skid, 256, rand(240, 270)); END
    END
END

// Plays the five frames that start at `first`, drifting and rising.
PROCESS particle(first, x, y, height, speed, course)
PRIVATE
    age;
BEGIN
    ctype = c_m7;
    resolution = FINE;
    priority = 10;
    IF (first <= G_DUST) flags = 4; END     // smoke and dust are translucent
    FOR (age = 0; age < 10; age++)
        graph = first + age / 2;
        height += (first <> G_FLAME);
        FRAME;
        xadvance(course, speed);
    END
END

FUNCTION lap_of(who)
BEGIN
    IF (who.progress >= LAPS * nodes) RETURN (LAPS); END
    RETURN (1 + who.progress * (who.progress > 0) / nodes);
END

// A car's place, from 1. Between cars at the same node, the lower id counts as ahead.
FUNCTION place_of(who)
PRIVATE
    n; place = 1; other;
BEGIN
    IF (who.result > 0) RETURN (who.result); END
    FOR (n = 0; n < CAR_COUNT; n++)
        other = cars[n];
        place += other.result > 0 OR other.progress > who.progress OR (other.progress == who.progress AND other < who);
    END
    RETURN (place);
END

// Pitch climbs through each of four gears.
PROCESS engine(me)
PRIVATE
    voice = -1; revs;
BEGIN
    LOOP
        IF (NOT is_playing_sound(voice)) voice = sound(sfx.engine, 256, 256); END
        revs += (200 + me.speed % 150 + me.speed / 2 + 90 * (pad.gas AND NOT racing) - revs) / 5;
        change_sound(voice, 170 + 70 * pad.gas, revs);
        FRAME;
    END
END

// ---------------------------------------------------------------------------------------------
// The view
// ---------------------------------------------------------------------------------------------

// The mode 7 eye follows this process, which turns a little later than the car so that we see its side.
PROCESS chase_camera(me)
PRIVATE
    heading;            // unlike `angle`, which mode 7 keeps within one turn, this never jumps
BEGIN
    resolution = FINE;
    heading = me.course;
    horizon_haze();
    LOOP
        x = me.x;
        y = me.y;
        heading += (me.course - heading) / 4;
        angle = heading;
        scroll.x0 = -heading / 281;     // the hills go by twice in a turn, the sky once
        scroll.x1 = -heading / 562;
        IF (me.boost > 0)
            m7.focus -= (m7.focus > FOCUS - 26) * 2;
        ELSE
            m7.focus += (m7.focus < FOCUS);
        END
        FRAME;
    END
END

// A band of mist that stands far ahead at eye level: it hides the horizon, but not what is nearer.
PROCESS horizon_haze()
BEGIN
    ctype = c_m7;
    resolution = FINE;
    priority = -1;      // move after the camera
    graph = theme + HAZE;
    height = m7.height;
    LOOP
        x = father.x + get_distx(father.angle, 1000 * FINE);
        y = father.y + get_disty(father.angle, 1000 * FINE);
        size = 404 * (1000 + m7.distance) / m7.focus;   // one screen pixel to each of its own
        FRAME;
    END
END

PROCESS dashboard()
PRIVATE
    me; n; kmh;
    STRING place_text[3];
    STRING lap_text[9];
    STRING time_text[15];
BEGIN
    me = cars[0];
    draw_mini_map();
    graph = mini_map;
    x = 4;
    y = 146;
    FOR (n = CAR_COUNT - 1; n >= 0; n--) map_dot(cars[n], n > 0); END
    nitro_gauge(me);
    write(large_font, 6, 4, 0, place_text);
    write(small_font, 6, 22, 0, lap_text);
    write(small_font, 270, 4, 0, time_text);
    write_int(gold_font, 315, 15, 2, OFFSET score);
    write_int(large_font, 284, 186, 8, OFFSET kmh);
    write(small_font, 314, 185, 8, "KM/H");
    LOOP
        place_text = place_names[place_of(me) - 1];
        lap_text = "LAP " + itoa(lap_of(me));
        lap_text += "/" + itoa(LAPS);
        time_text = itoa(race_frames / 3600) + ":";
        append_two_digits(time_text, race_frames / 60 % 60);
        time_text += ".";
        append_two_digits(time_text, race_frames % 60 * 100 / 60);
        kmh = me.speed * 6 / 10;
        IF (abs(turn_between(node[me.at].heading, me.angle)) > 120000 AND ticks % 120 == 0)
            announce("WRONG WAY");
        END
        FRAME;
    END
END

FUNCTION append_two_digits(text, number)
BEGIN
    IF (number < 10) strcat(text, "0"); END
    strcat(text, itoa(number));
END

// The circuit at 1/32 of its size: a thick dark line, then a thin light one.
FUNCTION draw_mini_map()
PRIVATE
    pen; n;
BEGIN
    unload_map(mini_map);
    mini_map = new_map(52, 52, 0, 0, 0);
    FROM pen = G_PEN TO G_PEN + 1;
        FOR (n = 0; n < nodes; n++)
            map_put(0, mini_map, pen, node[n].x / (32 * FINE), node[n].y / (32 * FINE));
        END
    END
END

PROCESS map_dot(who, is_rival)
BEGIN
    graph = G_DOT + is_rival;
    z = is_rival - 2;
    LOOP
        x = father.x + who.x / (32 * FINE);
        y = father.y + who.y / (32 * FINE);
        FRAME;
    END
END

// The clone is the empty gauge. The full one is cut to length by its region.
PROCESS nitro_gauge(me)
BEGIN
    graph = G_GAUGE;
    x = 252;
    y = 188;
    CLONE
        LOOP FRAME; END
    END
    graph = G_GAUGE + 1;
    z = -1;
    region = 2;
    LOOP
        define_region(region, x, y, 1 + 60 * me.nitro / FULL_NITRO, 7);
        FRAME;
    END
END
