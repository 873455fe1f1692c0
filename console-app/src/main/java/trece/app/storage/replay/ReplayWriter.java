package trece.app.storage.replay;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeMap;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.InputEvent;

/** Writes what {@link ReplayReader} reads. */
final class ReplayWriter {
    /** The prefix of a key code that DIV has no constant for. */
    static final String UNNAMED_KEY = "code:";

    private final StringBuilder text = new StringBuilder();

    private int lines;

    private ReplayWriter() {}

    static String write(Replay replay) {
        ReplayWriter writer = new ReplayWriter();
        writer.header(replay);
        replay.inputs().forEach(writer::frameInput);
        return writer.text.toString();
    }

    /** The frame to stop after for the text to stay within the limits; empty if the whole replay does. */
    static OptionalInt lastFrameWithin(Replay replay, int maxLines, int maxBytes) {
        ReplayWriter writer = new ReplayWriter();
        writer.header(replay.withInputs(List.of()).upTo(Integer.MAX_VALUE));
        for (FrameInput input : replay.inputs()) {
            writer.frameInput(input);
            // The text is ASCII, so its length is its size.
            if (writer.lines > maxLines || writer.text.length() > maxBytes) {
                return OptionalInt.of(input.frame() - 1);
            }
        }
        return OptionalInt.empty();
    }

    private void header(Replay replay) {
        line(ReplayReader.MAGIC, ReplayReader.VERSION);
        replay.seed().ifPresent(seed -> line("seed", seed));
        replay.frames().ifPresent(frames -> line("frames", frames));
        if (!replay.program().isEmpty()) {
            line("program", percentEncode(replay.program()));
        }
        if (!replay.options().switches().isEmpty()) {
            line("options", replay.options().switches());
        }
        replay.options().modules().forEach(module -> line("module", percentEncode(module)));
        replay.saves().contents().forEach((name, base64) -> line("save", (percentEncode(name) + " " + base64).strip()));
    }

    private void frameInput(FrameInput input) {
        int frame = input.frame();
        input.events().forEach(event -> event(frame, event));
        new TreeMap<>(input.ignored()).forEach((number, times) -> line(frame, "ignore", number, times));
    }

    private void event(int frame, InputEvent event) {
        if (event instanceof InputEvent.Key key) {
            line(
                    frame,
                    key.down() ? "down" : "up",
                    KeyCodes.names(key.code()).stream().findFirst().orElse(UNNAMED_KEY + key.code()));
        } else if (event instanceof InputEvent.Typed typed) {
            line(frame, "type", typed.character());
        } else if (event instanceof InputEvent.Mouse mouse) {
            line(frame, "mouse", mouse.x(), mouse.y(), mouse.buttons());
        } else if (event instanceof InputEvent.Pad pad && pad.connected()) {
            line(frame, "pad", pad.buttons(), pad.x(), pad.y(), pad.x2(), pad.y2());
        } else {
            line(frame, "unplug");
        }
    }

    private static String percentEncode(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }

    private void line(Object... words) {
        lines++;
        for (int i = 0; i < words.length; i++) {
            text.append(words[i]).append(i + 1 < words.length ? ' ' : '\n');
        }
    }
}
