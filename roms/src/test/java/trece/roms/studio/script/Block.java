package trece.roms.studio.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A line that starts at the margin, with the indented lines under it. */
public record Block(Line head, List<Line> body) {
    /** Reads the blocks of some files, in order. A line that starts with {@code #} is a comment. */
    public static List<Block> read(List<Path> files) throws IOException {
        List<Block> blocks = new ArrayList<>();
        for (Path file : files) {
            int number = 0;
            for (String text : Files.readAllLines(file)) {
                Line line = new Line(file + ":" + ++number, text.strip());
                if (text.isBlank() || line.text().startsWith("#")) {
                    continue;
                }
                if (text.startsWith(" ")) {
                    blocks.get(blocks.size() - 1).body().add(line);
                } else {
                    blocks.add(new Block(line, new ArrayList<>()));
                }
            }
        }
        return blocks;
    }

    /** Returns the word after the head's verb. */
    public String name() {
        return head.word(0);
    }
}
