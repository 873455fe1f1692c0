package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.MusicPlayback;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Song;

/**
 * Plays a MOD, S3M or XM song.
 *
 * <p>A song is a list of patterns, a pattern is a list of rows, and a row lasts {@code speed} ticks of {@code 2.5 /
 * tempo} seconds. At the start of each tick:
 *
 * <ol>
 *   <li>The {@link Sequencer} advances the position, and applies the effects that concern the whole song.
 *   <li>For each channel, an {@link EffectProcessor} applies the current cell to a {@link Track}, which holds the
 *       pitch, volume, pan and envelopes of its note.
 *   <li>Each channel converts those to the rate and gains of its voice, which is mixed until the tick ends.
 * </ol>
 *
 * <p>Ticks are counted in mixer frames and do not line up with the console's frames, so {@link #play} splits each block
 * at the tick boundaries. The formats' differences are selected by {@link trece.vm.devices.sound.song.TrackerDialect}.
 */
final class TrackerPlayer implements MusicPlayback {
    /** A tick lasts 2.5 seconds divided by the tempo, truncated to whole frames as the trackers do. */
    private static final int FRAMES_TIMES_TEMPO = Mixer.RATE * 5 / 2;

    private final Song song;
    private final Sequencer sequencer;
    private final Track[] tracks;
    private final EffectProcessor[] effects;
    private int framesLeftInTick;

    TrackerPlayer(Song song, boolean loops) {
        this.song = song;
        sequencer = new Sequencer(song, loops);
        tracks = new Track[song.channels()];
        effects = new EffectProcessor[song.channels()];
        for (int channel = 0; channel < tracks.length; channel++) {
            tracks[channel] = new Track(song, song.pans().get(channel));
            effects[channel] = new EffectProcessor(song.dialect(), tracks[channel], sequencer);
        }
        startTick();
    }

    @Override
    public boolean play(Mixer mixer, int frames) {
        int from = 0;
        while (from < frames) {
            int to = Math.min(frames, from + framesLeftInTick);
            playTracks(mixer, from, to);
            framesLeftInTick -= to - from;
            from = to;
            if (framesLeftInTick == 0) {
                if (!sequencer.nextTick()) {
                    cutNotes();
                    playTracks(mixer, to, to);
                    return false;
                }
                startTick();
            }
        }
        return true;
    }

    private void startTick() {
        for (int channel = 0; channel < tracks.length; channel++) {
            effects[channel].tick(sequencer.cell(channel));
        }
        framesLeftInTick = FRAMES_TIMES_TEMPO / sequencer.tempo();
    }

    private void playTracks(Mixer mixer, int from, int to) {
        float gain = gain();
        for (Track track : tracks) {
            track.play(mixer, from, to, gain);
        }
    }

    private float gain() {
        return song.initial().gain() * sequencer.globalVolume() / Song.FULL_VOLUME;
    }

    private void cutNotes() {
        for (Track track : tracks) {
            track.cut();
        }
    }

    @Override
    public void stop(Mixer mixer) {
        cutNotes();
        playTracks(mixer, 0, 0);
    }

    @Override
    public void jumpTo(int order) {
        int position = order < 0 ? OrderList.NOWHERE : song.orders().playableFrom(order);
        if (position != OrderList.NOWHERE) {
            cutNotes();
            sequencer.jumpTo(position);
            startTick();
        }
    }

    @Override
    public int order() {
        return sequencer.order();
    }

    @Override
    public int row() {
        return sequencer.row();
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(framesLeftInTick);
        sequencer.save(out);
        for (int channel = 0; channel < tracks.length; channel++) {
            tracks[channel].save(out);
            effects[channel].save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        framesLeftInTick = in.getInt(1, FRAMES_TIMES_TEMPO);
        sequencer.load(in);
        for (int channel = 0; channel < tracks.length; channel++) {
            tracks[channel].load(in);
            effects[channel].load(in);
        }
    }

    @Override
    public void resume() {
        for (Track track : tracks) {
            track.resume(gain());
        }
    }
}
