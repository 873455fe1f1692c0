package trece.app.run.profile;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.app.run.profile.ProfileSample.Part;

/** The time that each activity has taken. */
final class ProfileReport {
    private static final int MAX_LINES = 12;
    private static final int ENOUGH_SAMPLES = 200;
    private static final double NANOS_PER_MILLI = 1e6;

    private final Map<ProfileSample, Long> nanos = new HashMap<>();
    private long totalNanos;
    private int samples;

    synchronized void add(ProfileSample activity, long elapsedNanos) {
        nanos.merge(activity, elapsedNanos, Long::sum);
        totalNanos += elapsedNanos;
        samples++;
    }

    synchronized String report(int frames) {
        double millisEach = totalNanos / NANOS_PER_MILLI / Math.max(1, frames);
        StringBuilder report = new StringBuilder();
        report.append(String.format(
                Locale.ROOT, "Profile of %d frames: %.3f ms a frame, from %d samples.\n", frames, millisEach, samples));
        if (samples < ENOUGH_SAMPLES) {
            report.append("That is too few to trust: run more frames.\n");
        }
        report.append(table("By part", activity -> activity.part().title(), millisEach));
        report.append(table("By process or function, with its built-ins", ProfileSample::routine, millisEach));
        report.append(table("By built-in", detailOf(Part.BUILTINS), millisEach));
        report.append(table("By module", detailOf(Part.MODULES), millisEach));
        report.append(table("Painting", detailOf(Part.PAINTING), millisEach));
        return report.toString();
    }

    private static Function<ProfileSample, @Nullable String> detailOf(Part part) {
        return activity -> activity.part() == part ? activity.detail() : null;
    }

    /** The costliest names, each with its share of all the time; nothing, if no activity has a name. */
    private String table(String heading, Function<ProfileSample, @Nullable String> nameOf, double millisEach) {
        Map<String, Long> byName = new TreeMap<>();
        nanos.forEach((activity, time) -> {
            String name = nameOf.apply(activity);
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
                    Locale.ROOT, "%6.1f%% %9.3f ms  %s\n", 100 * share, share * millisEach, line.getKey()));
        }
        if (byName.size() > MAX_LINES) {
            table.append(String.format(Locale.ROOT, "%22s%d more\n", "", byName.size() - MAX_LINES));
        }
        return table.toString();
    }
}
