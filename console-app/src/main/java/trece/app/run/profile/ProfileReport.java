package trece.app.run.profile;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.app.run.profile.ProfileSample.Part;

/** Adds up the time of each kind of sample, and formats the totals as tables. */
final class ProfileReport {
    private static final int MAX_LINES = 12;
    private static final int MIN_RELIABLE_SAMPLES = 200;
    private static final double NANOS_PER_MILLI = 1e6;

    private final Map<ProfileSample, Long> nanos = new HashMap<>();
    private long totalNanos;
    private int samples;

    synchronized void add(ProfileSample sample, long elapsedNanos) {
        nanos.merge(sample, elapsedNanos, Long::sum);
        totalNanos += elapsedNanos;
        samples++;
    }

    synchronized String report(int frames) {
        double millisPerFrame = totalNanos / NANOS_PER_MILLI / Math.max(1, frames);
        StringBuilder report = new StringBuilder();
        report.append(String.format(
                Locale.ROOT,
                "Profile of %d frames: %.3f ms a frame, from %d samples.\n",
                frames,
                millisPerFrame,
                samples));
        if (samples < MIN_RELIABLE_SAMPLES) {
            report.append("That is too few to trust: run more frames.\n");
        }
        report.append(table("By part", sample -> sample.part().title(), millisPerFrame));
        report.append(table("By process or function, with its built-ins", ProfileSample::routine, millisPerFrame));
        report.append(table("By built-in", detailOf(Part.BUILTINS), millisPerFrame));
        report.append(table("By module", detailOf(Part.MODULES), millisPerFrame));
        report.append(table("Painting", detailOf(Part.PAINTING), millisPerFrame));
        return report.toString();
    }

    private static Function<ProfileSample, @Nullable String> detailOf(Part part) {
        return sample -> sample.part() == part ? sample.detail() : null;
    }

    /** A table of the most expensive names with their shares of the total time; empty if no sample has a name. */
    private String table(String heading, Function<ProfileSample, @Nullable String> nameOf, double millisPerFrame) {
        Map<String, Long> byName = new TreeMap<>();
        nanos.forEach((sample, time) -> {
            String name = nameOf.apply(sample);
            if (name != null) {
                byName.merge(name, time, Long::sum);
            }
        });
        List<Map.Entry<String, Long>> costliest = byName.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_LINES)
                .toList();
        StringBuilder table = new StringBuilder(byName.isEmpty() ? "" : "\n" + heading + "\n");
        for (Map.Entry<String, Long> line : costliest) {
            double share = (double) line.getValue() / totalNanos;
            table.append(String.format(
                    Locale.ROOT, "%6.1f%% %9.3f ms  %s\n", 100 * share, share * millisPerFrame, line.getKey()));
        }
        if (byName.size() > MAX_LINES) {
            table.append(String.format(Locale.ROOT, "%22s%d more\n", "", byName.size() - MAX_LINES));
        }
        return table.toString();
    }
}
