package trece.app.storage.game;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A bottom-k MinHash of a set of strings: a small summary from which the overlap of two sets can be estimated. */
record MinHash(List<Integer> hashes) {
    private static final int SIZE = 64;

    static MinHash of(Set<String> features) {
        return new MinHash(features.stream()
                .map(MinHash::hash)
                .distinct()
                .sorted()
                .limit(SIZE)
                .toList());
    }

    static MinHash parse(String text) {
        return new MinHash(Pattern.compile(" ")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(Integer::valueOf)
                .toList());
    }

    /** Estimates the size of the two sets' intersection over that of their union, from 0 to 1. */
    double similarity(MinHash other) {
        List<Integer> union = Stream.concat(hashes.stream(), other.hashes.stream())
                .distinct()
                .sorted()
                .limit(SIZE)
                .toList();
        long shared = union.stream()
                .filter(hash -> hashes.contains(hash) && other.hashes.contains(hash))
                .count();
        return union.isEmpty() ? 0 : (double) shared / union.size();
    }

    String text() {
        return hashes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static int hash(String feature) {
        CRC32 crc = new CRC32();
        crc.update(feature.getBytes(StandardCharsets.UTF_8));
        return (int) crc.getValue();
    }
}
