PROGRAM cometa;
BEGIN
    write(0, 160, 100, 4, "cometa");
    LOOP
        FRAME;
    END
END
