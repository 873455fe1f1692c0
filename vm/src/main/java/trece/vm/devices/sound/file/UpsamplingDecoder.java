package trece.vm.devices.sound.file;

/** Raises a stream's sample rate to that of the streams chained to it, by linear interpolation. */
final class UpsamplingDecoder implements VorbisDecoder {
    private final VorbisDecoder source;
    private final int channels;
    private final int sourceRate;
    private final int rate;
    private short[] decoded = new short[0];

    UpsamplingDecoder(VorbisDecoder source, int channels, int sourceRate, int rate) {
        this.source = source;
        this.channels = channels;
        this.sourceRate = sourceRate;
        this.rate = rate;
    }

    @Override
    public void decode(long from, short[] into, int offset, int frames) {
        long first = from * sourceRate / rate;
        int count = (int) ((from + frames - 1) * sourceRate / rate - first) + 2;
        if (decoded.length < count * channels) {
            decoded = new short[count * channels];
        }
        source.decode(first, decoded, 0, count);
        for (int frame = 0; frame < frames; frame++) {
            long position = (from + frame) * sourceRate;
            int at = (int) (position / rate - first) * channels;
            for (int channel = 0; channel < channels; channel++) {
                int before = decoded[at + channel];
                int after = decoded[at + channels + channel];
                into[offset + frame * channels + channel] =
                        (short) (before + (after - before) * (position % rate) / rate);
            }
        }
    }
}
