PROGRAM ocaso;
BEGIN
    write(0, 160, 100, 4, "ocaso");
    LOOP
        FRAME;
    END
END
