package trece.vm.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the processes of a type without looking at the others. A program may write {@code reserved.process_type}, after
 * which breeds no longer tell types and only a search of the records will do.
 */
final class TypeIndex {
    private final int[] types;
    private final Breed[] breeds;
    private boolean reliable = true;

    TypeIndex(Breed[] all) {
        types = new int[all.length];
        breeds = new Breed[all.length];
        for (Breed breed : all) {
            types[breed.index] = breed.type;
        }
        Arrays.sort(types);
        for (Breed breed : all) {
            breeds[Arrays.binarySearch(types, breed.type)] = breed;
        }
    }

    @Nullable
    Breed breedOf(int type) {
        int index = Arrays.binarySearch(types, type);
        return index < 0 ? null : breeds[index];
    }

    /** The lowest slot from {@code from} on that holds the type, or -1. */
    int next(int type, int from) {
        Breed breed = breedOf(type);
        return breed == null ? -1 : breed.members.nextSetBit(from);
    }

    boolean isReliable() {
        return reliable;
    }

    void distrust() {
        reliable = false;
    }

    void clear() {
        reliable = true;
        for (Breed breed : breeds) {
            breed.members.clear();
        }
    }
}
