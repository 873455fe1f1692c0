package trece.vm.library.math;

import trece.vm.builtin.Builtin;
import trece.vm.fault.Watchdog;

/** Random numbers. */
public final class Dice {
    /** DIV takes a range this wide on both sides to mean "any number". */
    private static final int NEARLY_MAX = 2147483640;

    private final Generator generator = new Generator();
    private final Watchdog watchdog;

    public Dice(int seed, Watchdog watchdog) {
        this.watchdog = watchdog;
        generator.seed(seed);
    }

    public Generator generator() {
        return generator;
    }

    @Builtin(name = "rand", doc = "Returns a random number from min to max, both included.", leavesMemory = true)
    public int rand(int min, int max) {
        int low = Math.min(min, max);
        int high = Math.max(min, max);
        int drawn = (generator.draw() & 0x7F) << 24 | generator.draw() << 16 | generator.draw() << 8 | generator.draw();
        return low < -NEARLY_MAX && high > NEARLY_MAX ? drawn : low + drawn % (high - low + 1);
    }

    @Builtin(
            name = "rand_seed",
            doc = "Restarts the random numbers: the same seed always gives the same series.",
            leavesMemory = true)
    public int randSeed(int seed) {
        watchdog.charge(Generator.WARM_UP);
        generator.seed(seed);
        return seed;
    }
}
