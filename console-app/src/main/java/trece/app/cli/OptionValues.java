package trece.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.run.OutputOptions.FileAtFrame;

/** Parses the values of {@code trece run}'s options, for picocli and for {@link FastRunParser}. */
final class OptionValues {
    static final String LABEL = "<label>";

    private OptionValues() {}

    /** The message is the expected format, in which {@link #LABEL} stands for the option's label in the help. */
    static final class InvalidValueException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        InvalidValueException(String expected) {
            super(expected);
        }
    }

    static int seed(String text) {
        return number(text, Integer.MIN_VALUE, "a whole number of 32 bits");
    }

    static int frameCount(String text) {
        return number(text, 0, "a number from 0 to " + Integer.MAX_VALUE);
    }

    static String name(String text) {
        if (text.isEmpty()) {
            throw new InvalidValueException(LABEL);
        }
        return text;
    }

    static Path path(String text) {
        return InputFiles.path(name(text));
    }

    static FileAtFrame fileAtFrame(String text) {
        String expected = LABEL + ", where N is a frame from 1 up";
        String[] parts = text.split("=", 2);
        if (parts.length < 2 || parts[1].isEmpty()) {
            throw new InvalidValueException(expected);
        }
        return new FileAtFrame(number(parts[0], 1, expected), path(parts[1]));
    }

    private static int number(String text, int min, String expected) {
        try {
            int number = Integer.parseInt(text);
            if (number >= min) {
                return number;
            }
        } catch (NumberFormatException e) {
            Log.exception(e);
        }
        throw new InvalidValueException(expected);
    }

    static final class SeedConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return seed(text);
        }
    }

    static final class FrameCountConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return frameCount(text);
        }
    }

    static final class NameConverter implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return name(text);
        }
    }
}
