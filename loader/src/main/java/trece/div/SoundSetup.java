package trece.div;

/** The global {@code setup}, imported as {@code SoundSetup setup}. */
public final class SoundSetup extends View {
    SoundSetup(int[] mem, int address) {
        super(mem, address);
    }

    public int card() {
        return get(0);
    }

    public void setCard(int value) {
        set(0, value);
    }

    public int port() {
        return get(1);
    }

    public void setPort(int value) {
        set(1, value);
    }

    public int irq() {
        return get(2);
    }

    public void setIrq(int value) {
        set(2, value);
    }

    public int dma() {
        return get(3);
    }

    public void setDma(int value) {
        set(3, value);
    }

    public int dma2() {
        return get(4);
    }

    public void setDma2(int value) {
        set(4, value);
    }

    public int master() {
        return get(5);
    }

    public void setMaster(int value) {
        set(5, value);
    }

    public int soundFx() {
        return get(6);
    }

    public void setSoundFx(int value) {
        set(6, value);
    }

    public int cdAudio() {
        return get(7);
    }

    public void setCdAudio(int value) {
        set(7, value);
    }

    public int mixer() {
        return get(8);
    }

    public void setMixer(int value) {
        set(8, value);
    }

    public int rate() {
        return get(9);
    }

    public void setRate(int value) {
        set(9, value);
    }

    public int bits() {
        return get(10);
    }

    public void setBits(int value) {
        set(10, value);
    }
}
