// Paints the demos' two pictures. From roms/demos: trece run art/art.prg --headless --saves .
PROGRAM art;
CONST
    violets = 240; oranges = 160; slates = 208; browns = 112;
    horizon = 150;
GLOBAL
    canvas;
BEGIN
    canvas = new_map(320, 200, 160, 100, 0);
    sky();
    sun(212, 108, 38);
    ridge(126, 16, 1700, violets + 2);
    ridge(146, 9, 2900, slates + 2);
    town();
    save_pcx(0, canvas, "scene.pcx");
    canvas = new_map(64, 64, 32, 32, 0);
    crate();
    save_map(0, canvas, "crate.map");
END

FUNCTION box(left, top, columns, rows, colour)
BEGIN
    FOR (y = top; y < top + rows; y++)
        FOR (x = left; x < left + columns; x++)
            map_put_pixel(0, canvas, x, y, colour);
        END
    END
END

// Bands of violet, dithered into one another, and stars in the darker ones.
FUNCTION sky()
PRIVATE
    dither[3] = 0, 2, 3, 1;
BEGIN
    FROM y = 0 TO 199;
        FROM x = 0 TO 319;
            map_put_pixel(0, canvas, x, y, violets + 1 + (y * 40 / horizon + dither[y % 2 * 2 + x % 2]) / 4);
        END
    END
    FROM z = 1 TO 70;
        map_put_pixel(0, canvas, rand(0, 319), rand(0, 75), rand(7, 14));
    END
END

FUNCTION sun(centre_x, centre_y, span)
PRIVATE
    half;
BEGIN
    FOR (y = -span; y <= span; y++)
        half = sqrt(span * span - y * y);
        IF (y < -12 OR (y + span) % 6 > (y + 12) / 12)
            box(centre_x - half, centre_y + y, 2 * half, 1, oranges + 14 - (y + span) * 4 / span);
        END
    END
END

FUNCTION ridge(level, rise, pace, colour)
BEGIN
    FROM x = 0 TO 319;
        y = level + (rise * sin(x * pace) + rise / 2 * sin(x * pace * 27 / 10) + rise / 4 * sin(x * pace * 7)) / 1000;
        box(x, y, 1, 200 - y, colour);
        box(x, y, 1, 1, colour + 3);
    END
END

FUNCTION town()
PRIVATE
    left, columns, top;
BEGIN
    WHILE (left < 320)
        columns = rand(3, 6) * 4 + 2;
        top = rand(138, 168);
        box(left, top, columns, 200 - top, slates + rand(0, 1));
        FOR (y = top + 3; y < 198; y += 5)
            FOR (x = left + 2; x < left + columns - 2; x += 4)
                IF (rand(0, 4) < 2) box(x, y, 2, 2, oranges + rand(9, 14)); END
            END
        END
        left += columns + rand(0, 3);
    END
END

// Planks with a grain, in a frame with a brace and four nails.
FUNCTION crate()
BEGIN
    FROM x = 0 TO 63;
        box(x, 0, 1, 64, browns + rand(6, 7) - 3 * (x % 10 == 2));
    END
    FROM x = 0 TO 63;
        box(x, 58 - x, 1, 12, browns + 3);
        box(x, 59 - x, 1, 9, browns + 10);
    END
    FROM z = 0 TO 7;
        y = browns + 10 - 7 * (z == 0 OR z == 7) + 2 * (z == 1);
        box(z, z, 64 - 2 * z, 1, y);
        box(z, 63 - z, 64 - 2 * z, 1, y);
        box(z, z, 1, 64 - 2 * z, y);
        box(63 - z, z, 1, 64 - 2 * z, y);
    END
    FROM z = 0 TO 3;
        box(3 + z % 2 * 56, 3 + z / 2 * 56, 2, 2, 12);
    END
END
