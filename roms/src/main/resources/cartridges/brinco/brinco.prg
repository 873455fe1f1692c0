PROGRAM brinco;
BEGIN
    write(0, 160, 100, 4, "brinco");
    LOOP
        FRAME;
    END
END
