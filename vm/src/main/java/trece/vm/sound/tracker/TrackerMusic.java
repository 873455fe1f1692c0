package trece.vm.sound.tracker;

import trece.vm.sound.mix.Music;
import trece.vm.sound.mix.Playback;
import trece.vm.sound.song.Song;

/** A tracker song, as something to play. */
public record TrackerMusic(Song song) implements Music {
    @Override
    public Playback start(boolean loops) {
        return new Player(song, loops);
    }

    @Override
    public long bytes() {
        return song.bytes();
    }
}
