package trece.app.cli;

import org.jspecify.annotations.Nullable;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;

/**
 * Reads a {@code trece run} line that is plainly right, which saves the sixth of a second that picocli takes to start.
 * Help, mistakes and rarer spellings are all left to picocli.
 */
final class FastRunParser {
    private FastRunParser() {}

    static @Nullable RunRequest parse(String... args) {
        if (args.length == 0 || !args[0].equals(RunCommand.NAME)) {
            return null;
        }
        RunRequest request = RunRequest.windowed("");
        for (int i = 1; i < args.length; i++) {
            RunFlag flag = RunFlag.spelled(args[i]);
            if (flag == null && isValue(args[i]) && request.cart().isEmpty()) {
                request = request.withCart(args[i]);
            } else if (flag == null || (request.has(flag) && !flag.repeats())) {
                return null;
            } else if (!flag.takesValue()) {
                request = request.with(flag);
            } else if (++i < args.length && isValue(args[i])) {
                request = request.with(flag, args[i]);
            } else {
                return null;
            }
        }
        return request.cart().isEmpty() ? null : request;
    }

    private static boolean isValue(String word) {
        return word.equals("-") || !(word.isEmpty() || word.startsWith("-"));
    }
}
