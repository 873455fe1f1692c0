package trece.vm.devices.sound.tracker;

import java.util.Arrays;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Pattern;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.Song.InitialSettings;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** Steps through a song's orders, rows and ticks, and applies the global effects: speed, tempo, jumps and loops. */
final class Sequencer {
    private static final int NONE = -1;
    private static final int MAX_REPEATS = 15;

    /** The search of {@link #jumpTo} stops after this many rows, since pattern loops can be endless. */
    private static final int MAX_ROWS_AHEAD = 1 << 14;

    private final Song song;
    private final OrderList orders;
    private final boolean loops;
    private final int[] loopRows;
    private final int[] loopsLeft;

    /** A bit for each row that has been played. A song that does not loop ends when it would go back to one. */
    private final int[] played;

    private int order;
    private int row;
    private int tick;
    private int speed;
    private int tempo;
    private int globalVolume;

    private int rowRepeats;
    private int jumpOrder;
    private int breakRow;
    private int loopRow;

    Sequencer(Song song, boolean loops) {
        this.song = song;
        this.loops = loops;
        orders = song.orders();
        loopRows = new int[song.channels()];
        loopsLeft = new int[song.channels()];
        played = new int[loops ? 0 : orders.length() * Pattern.MAX_ROWS / Integer.SIZE];
        speed = song.initial().speed();
        tempo = song.initial().tempo();
        globalVolume = song.initial().volume();
        enterPattern(orders.playableFrom(0), 0);
    }

    int order() {
        return order;
    }

    int row() {
        return row;
    }

    /** The tick of the row, from 0. It counts past {@link #speed} during a pattern delay. */
    int tick() {
        return tick;
    }

    int speed() {
        return speed;
    }

    int tempo() {
        return tempo;
    }

    int globalVolume() {
        return globalVolume;
    }

    void setGlobalVolume(int volume) {
        globalVolume = Math.max(0, Math.min(volume, Song.FULL_VOLUME));
    }

    PatternCell cell(int channel) {
        return orders.at(order).cell(row, channel);
    }

    /** Returns false if the song is over. */
    boolean nextTick() {
        tick++;
        return tick < speed * (1 + rowRepeats) || nextRow();
    }

    /** Jumps to a playable position, with the speed, tempo and global volume that the song would have had there. */
    void jumpTo(int position) {
        Sequencer lookahead = new Sequencer(song, false);
        int rowsLeft = MAX_ROWS_AHEAD;
        while (lookahead.order != position && rowsLeft > 0) {
            rowsLeft = lookahead.nextRow() ? rowsLeft - 1 : 0;
        }
        if (lookahead.order == position) {
            speed = lookahead.speed;
            tempo = lookahead.tempo;
            globalVolume = lookahead.globalVolume;
        }
        Arrays.fill(played, 0);
        Arrays.fill(loopsLeft, 0);
        enterPattern(position, 0);
    }

    private boolean nextRow() {
        int rows = orders.at(order).rows();
        boolean leaves = jumpOrder != NONE || breakRow != NONE;
        if (loopRow != NONE && loopRow < rows && !leaves) {
            enterRow(loopRow);
        } else if (row + 1 < rows && !leaves) {
            enterRow(row + 1);
        } else {
            return nextPattern();
        }
        return true;
    }

    private boolean nextPattern() {
        int next = orders.playableFrom(jumpOrder != NONE ? jumpOrder : order + 1);
        if (next == OrderList.NOWHERE) {
            if (!loops) {
                return false;
            }
            next = Math.max(orders.playableFrom(orders.restart()), orders.playableFrom(0));
        }
        int firstRow = breakRow != NONE && breakRow < orders.at(next).rows() ? breakRow : 0;
        if (!loops && (played[wordOf(next, firstRow)] & 1 << firstRow) != 0) {
            return false;
        }
        enterPattern(next, firstRow);
        return true;
    }

    private static int wordOf(int order, int row) {
        return (order * Pattern.MAX_ROWS + row) / Integer.SIZE;
    }

    private void enterPattern(int position, int firstRow) {
        order = position;
        Arrays.fill(loopRows, 0);
        enterRow(firstRow);
    }

    private void enterRow(int next) {
        row = next;
        tick = 0;
        rowRepeats = 0;
        jumpOrder = NONE;
        breakRow = NONE;
        loopRow = NONE;
        if (!loops) {
            played[wordOf(order, row)] |= 1 << row;
        }
        for (int channel = 0; channel < song.channels(); channel++) {
            applyEffect(cell(channel).effect(), channel);
        }
    }

    private void applyEffect(EffectCommand command, int channel) {
        int argument = command.argument();
        switch (command.effect()) {
            case SPEED -> speed = argument > 0 ? argument : speed;
            case TEMPO -> tempo = argument >= InitialSettings.MIN_TEMPO ? argument : tempo;
            case GLOBAL_VOLUME -> setGlobalVolume(argument);
            case POSITION_JUMP -> jump(argument);
            case PATTERN_BREAK -> breakRow = argument;
            case PATTERN_DELAY -> rowRepeats = argument;
            case PATTERN_LOOP -> loop(song.dialect().is(Format.S3M) ? 0 : channel, argument);
            default -> {}
        }
    }

    /** A position jump cancels a pattern break in an earlier channel, except in an S3M. */
    private void jump(int position) {
        jumpOrder = position;
        breakRow = song.dialect().is(Format.S3M) ? breakRow : NONE;
    }

    /**
     * Pattern loop. Each channel has its own, but an S3M has only one, whose start moves to the next row when it
     * finishes.
     */
    private void loop(int index, int times) {
        if (times == 0) {
            loopRows[index] = row;
            return;
        }
        loopsLeft[index] = loopsLeft[index] == 0 ? times : loopsLeft[index] - 1;
        if (loopsLeft[index] > 0) {
            loopRow = loopRows[index];
        } else if (song.dialect().is(Format.S3M)) {
            loopRows[index] = row + 1;
        }
    }

    void save(StateWriter out) {
        out.putInt(order);
        out.putInt(row);
        out.putInt(tick);
        out.putInt(speed);
        out.putInt(tempo);
        out.putInt(globalVolume);
        out.putInt(rowRepeats);
        out.putInt(jumpOrder);
        out.putInt(breakRow);
        out.putInt(loopRow);
        out.putEachInt(loopRows);
        out.putEachInt(loopsLeft);
        out.putEachInt(played);
    }

    void load(StateReader in) {
        order = in.getInt(0, orders.length() - 1);
        row = in.getInt(0, Pattern.MAX_ROWS);
        if (row >= orders.at(order).rows()) {
            throw new StateException("it is damaged: its song has no row " + row + " at position " + order);
        }
        tick = in.getInt(0, InitialSettings.MAX * (1 + MAX_REPEATS));
        speed = in.getInt(1, InitialSettings.MAX);
        tempo = in.getInt(InitialSettings.MIN_TEMPO, InitialSettings.MAX);
        globalVolume = in.getInt(0, Song.FULL_VOLUME);
        rowRepeats = in.getInt(0, MAX_REPEATS);
        jumpOrder = in.getInt(NONE, OrderList.MAX_LENGTH);
        breakRow = in.getInt(NONE, Pattern.MAX_ROWS);
        loopRow = in.getInt(NONE, Pattern.MAX_ROWS);
        in.getEachInt(loopRows, 0, Pattern.MAX_ROWS);
        in.getEachInt(loopsLeft, 0, MAX_REPEATS);
        in.getEachInt(played, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
