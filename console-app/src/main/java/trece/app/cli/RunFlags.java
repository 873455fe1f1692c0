package trece.app.cli;

import java.io.File;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;

/** Lends options of {@code trece run} to a picocli command, and reads them back. */
final class RunFlags {
    private RunFlags() {}

    static CommandSpec addTo(CommandSpec command, Collection<RunFlag> flags) {
        for (RunFlag flag : new TreeSet<>(flags)) {
            OptionSpec.Builder option = OptionSpec.builder(flag.spelling()).description(flag.help());
            // Shell completion offers file names for an option of type File.
            Class<?> value = flag.namesFiles() ? File.class : String.class;
            if (!flag.takesValue()) {
                option.type(boolean.class).arity("0");
            } else if (flag.repeats()) {
                option.type(List.class).auxiliaryTypes(value).paramLabel(flag.label());
            } else {
                option.type(value).paramLabel(flag.label());
            }
            command.addOption(option.build());
        }
        return command;
    }

    static RunRequest addedTo(RunRequest start, CommandSpec command) {
        RunRequest request = start;
        for (OptionSpec option : command.options()) {
            RunFlag flag = RunFlag.spelled(option.longestName());
            if (flag != null) {
                for (String value : option.originalStringValues()) {
                    request = request.with(flag, flag.takesValue() ? value : "");
                }
            }
        }
        return request;
    }
}
