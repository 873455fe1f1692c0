package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Playback;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Song;

/** Plays a song tick by tick: the sequencer says where it is, and each track plays one channel of it. */
final class TrackerPlayer implements Playback {
    /** A tick lasts 2.5 seconds divided by the tempo, cut to whole frames as the trackers cut it. */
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
        return song.opening().gain() * sequencer.globalVolume() / Song.FULL_VOLUME;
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
        int place = order < 0 ? OrderList.NOWHERE : song.orders().playableFrom(order);
        if (place != OrderList.NOWHERE) {
            cutNotes();
            sequencer.jumpTo(place);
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
    public void exchange(StateExchange state) {
        framesLeftInTick = state.of(framesLeftInTick, 1, FRAMES_TIMES_TEMPO);
        sequencer.exchange(state);
        for (int channel = 0; channel < tracks.length; channel++) {
            tracks[channel].exchange(state);
            effects[channel].exchange(state);
        }
    }

    @Override
    public void resume() {
        for (Track track : tracks) {
            track.resume(gain());
        }
    }
}
