package trece.roms.studio.art;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.roms.studio.script.Line;

/** A cartridge's palette, as named ramps. Entry 0 is transparent, and black. */
final class Colours {
    private final byte[] channels = new byte[768];
    private final Map<String, Ramp> ramps = new HashMap<>();
    private int used = 1;

    /** Adds {@code NAME LENGTH RRGGBB...}: that many entries, spread evenly through the key colours. */
    void define(Line line) {
        List<String> keys = line.words().subList(1, line.words().size());
        int length = Integer.parseInt(line.word(0));
        if (used + length > 256) {
            throw line.error("the palette is full");
        }
        ramps.put(line.verb(), new Ramp(used, length));
        for (int i = 0; i < length; i++, used++) {
            double position = i * (keys.size() - 1.0) / (length - 1);
            int key = Math.min((int) position, keys.size() - 2);
            for (int channel = 0; channel < 3; channel++) {
                double value =
                        Noise.mix(channel(keys.get(key), channel), channel(keys.get(key + 1), channel), position - key);
                channels[used * 3 + channel] = (byte) Math.round(value * 63 / 255);
            }
        }
    }

    Ramp ramp(Line line, String name) {
        Ramp ramp = ramps.get(name);
        if (ramp == null) {
            throw line.error("no ramp is called " + name);
        }
        return ramp;
    }

    /** Returns the ramp that is a line's first word. */
    Ramp ramp(Line line) {
        return ramp(line, line.word(0));
    }

    /** Returns the entry written as {@code ramp.step}, or 0 for {@code clear}. */
    int colour(Line line, String name) {
        if (name.equals("clear")) {
            return 0;
        }
        int dot = name.indexOf('.');
        Ramp ramp = ramp(line, name.substring(0, dot));
        int step = Integer.parseInt(name.substring(dot + 1));
        if (step >= ramp.length()) {
            throw line.error(name + " is past the end of its ramp");
        }
        return ramp.first() + step;
    }

    /** Moves an entry along its ramp by a share of the ramp's length. Entry 0 stays. */
    int lightened(int colour, double share) {
        for (Ramp ramp : ramps.values()) {
            if (colour >= ramp.first() && colour < ramp.first() + ramp.length()) {
                return ramp.shade((colour - ramp.first()) / (ramp.length() - 1.0) + share);
            }
        }
        return colour;
    }

    byte[] channels() {
        return channels.clone();
    }

    private static int channel(String hex, int channel) {
        return Integer.parseInt(hex, channel * 2, channel * 2 + 2, 16);
    }
}
