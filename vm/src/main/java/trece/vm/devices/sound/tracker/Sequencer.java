package trece.vm.devices.sound.tracker;

import java.util.Arrays;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Pattern;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.Song.Opening;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** Walks a song's orders, rows and ticks, and obeys the effects that steer the whole song. */
final class Sequencer {
    private static final int NONE = -1;
    private static final int MAX_REPEATS = 15;

    /** Looking ahead gives up after so many rows, since pattern loops can be endless. */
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
        speed = song.opening().speed();
        tempo = song.opening().tempo();
        globalVolume = song.opening().volume();
        enterPattern(orders.playableFrom(0), 0);
    }

    int order() {
        return order;
    }

    int row() {
        return row;
    }

    /** Counts from 0, and on past {@link #speed} while a row is held. */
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

    /** Goes to a playable place, at the pace and volume that the song would have had on getting there. */
    void jumpTo(int place) {
        Sequencer scout = new Sequencer(song, false);
        int rowsLeft = MAX_ROWS_AHEAD;
        while (scout.order != place && rowsLeft > 0) {
            rowsLeft = scout.nextRow() ? rowsLeft - 1 : 0;
        }
        if (scout.order == place) {
            speed = scout.speed;
            tempo = scout.tempo;
            globalVolume = scout.globalVolume;
        }
        Arrays.fill(played, 0);
        Arrays.fill(loopsLeft, 0);
        enterPattern(place, 0);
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

    private void enterPattern(int place, int firstRow) {
        order = place;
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
            obey(cell(channel).effect(), channel);
        }
    }

    private void obey(EffectCommand command, int channel) {
        int argument = command.argument();
        switch (command.effect()) {
            case SPEED -> speed = argument > 0 ? argument : speed;
            case TEMPO -> tempo = argument >= Opening.MIN_TEMPO ? argument : tempo;
            case GLOBAL_VOLUME -> setGlobalVolume(argument);
            case JUMP -> jump(argument);
            case BREAK -> breakRow = argument;
            case ROW_DELAY -> rowRepeats = argument;
            case LOOP -> loop(song.dialect().is(Format.S3M) ? 0 : channel, argument);
            default -> {}
        }
    }

    /** Only in an S3M does a jump keep the row of a break to its left. */
    private void jump(int place) {
        jumpOrder = place;
        breakRow = song.dialect().is(Format.S3M) ? breakRow : NONE;
    }

    /** Each channel has a loop of its own, but an S3M has one in all, whose start moves past it when it is done. */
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

    void exchange(StateExchange state) {
        order = state.of(order, 0, orders.length() - 1);
        row = state.of(row, 0, Pattern.MAX_ROWS);
        if (row >= orders.at(order).rows()) {
            throw new StateException("it is damaged: its song has no row " + row + " at place " + order);
        }
        tick = state.of(tick, 0, Opening.MAX * (1 + MAX_REPEATS));
        speed = state.of(speed, 1, Opening.MAX);
        tempo = state.of(tempo, Opening.MIN_TEMPO, Opening.MAX);
        globalVolume = state.of(globalVolume, 0, Song.FULL_VOLUME);
        rowRepeats = state.of(rowRepeats, 0, MAX_REPEATS);
        jumpOrder = state.of(jumpOrder, NONE, OrderList.MAX_LENGTH);
        breakRow = state.of(breakRow, NONE, Pattern.MAX_ROWS);
        loopRow = state.of(loopRow, NONE, Pattern.MAX_ROWS);
        state.each(loopRows, 0, Pattern.MAX_ROWS);
        state.each(loopsLeft, 0, MAX_REPEATS);
        state.each(played, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
