// Up and down change the speed.
PROGRAM plasma_demo;
IMPORT "plasma.dll";
PRIVATE
    pace = 2;
BEGIN
    LOOP
        IF (scan_code == _up AND pace < 16) plasma_set_speed(++pace); END
        IF (scan_code == _down AND pace > 1) plasma_set_speed(--pace); END
        FRAME;
    END
END
