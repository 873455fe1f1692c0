package trece.app.storage.cart;

import java.util.List;
import java.util.Optional;

/** Picks the program of a folder or an archive in which the usual rules find no single one. */
public interface ProgramTieBreaker {
    /** Leaves the folder's error as it is. */
    ProgramTieBreaker NONE = candidates -> Optional.empty();

    ProgramTieBreaker BEST_GUESS = candidates -> Optional.of(candidates.get(0));

    /** A program, named by its path from the top of the folder with {@code /} as the separator. */
    record Candidate(String name, long size) {}

    /** Picks from every program at any depth. The list has the best guess first, and is never empty. */
    Optional<Candidate> choose(List<Candidate> candidates);

    static Optional<Candidate> named(String name, List<Candidate> candidates) {
        return candidates.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                        .findFirst());
    }
}
