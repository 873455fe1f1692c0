package trece.vm.devices.library.math;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;

/** Random numbers. */
public final class RandomBuiltins {
    /** DIV takes a range this wide on both sides to mean "any number". */
    private static final int NEARLY_MAX = 2147483640;

    private final DivRandom generator = new DivRandom();
    private final Watchdog watchdog;

    public RandomBuiltins(int seed, Watchdog watchdog) {
        this.watchdog = watchdog;
        generator.seed(seed);
    }

    public DivRandom generator() {
        return generator;
    }

    @Builtin(name = "rand", doc = "Returns a random number from min to max, both included.", preservesMemory = true)
    public int rand(int min, int max) {
        int low = Math.min(min, max);
        int high = Math.max(min, max);
        int drawn = (generator.nextByte() & 0x7F) << 24
                | generator.nextByte() << 16
                | generator.nextByte() << 8
                | generator.nextByte();
        return low < -NEARLY_MAX && high > NEARLY_MAX ? drawn : low + drawn % (high - low + 1);
    }

    @Builtin(
            name = "rand_seed",
            doc = "Seeds the random numbers: the same seed always gives the same sequence.",
            preservesMemory = true)
    public int randSeed(int seed) {
        watchdog.charge(DivRandom.WARM_UP);
        generator.seed(seed);
        return seed;
    }
}
