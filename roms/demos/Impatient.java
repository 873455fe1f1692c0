import trece.div.*;

/** Lets the screen savers' demos start after one second rather than thirty. */
public class Impatient {
    @DivImport static int ss_time;

    static void divmain() {
        ss_time = 100;
    }
}
