package trece.vm.devices.sound.tracker;

import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.MusicPlayback;
import trece.vm.devices.sound.song.Song;

/** A tracker song as {@link Music}. */
public record TrackerMusic(Song song) implements Music {
    @Override
    public MusicPlayback start(boolean loops) {
        return new TrackerPlayer(song, loops);
    }

    @Override
    public long bytes() {
        return song.bytes();
    }
}
