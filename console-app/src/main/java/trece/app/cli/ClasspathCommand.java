package trece.app.cli;

import java.io.File;
import java.util.Arrays;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import trece.app.run.ExitStatus;

@Command(
        name = "classpath",
        description = "Print the class path of trece.testing and trece.div, for JUnit tests.",
        footer = {"%nExample:", "  javac -cp \"$(trece classpath):junit.jar:assertj.jar\" ShadeTest.java"})
final class ClasspathCommand extends Subcommand {
    @Override
    public Integer call() {
        String entries = System.getProperty("java.class.path");
        terminal()
                .println(Arrays.stream(entries.split(File.pathSeparator))
                        .map(entry -> new File(entry)
                                .toPath()
                                .toAbsolutePath()
                                .normalize()
                                .toString())
                        .collect(Collectors.joining(File.pathSeparator)));
        return ExitStatus.OK;
    }
}
