package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** Measures songs tick by tick. The expected figures follow from each format's rules. */
class SongEffectsTest {
    private static final double TICK = 0.05;

    @TempDir
    Path folder;

    /** Plays rows, separated by slashes, of four slow ticks each, after one row that sets that speed. */
    private AudioTestRig play(Format format, String rows, UnaryOperator<TestSong> setUp) {
        String pace = format == Format.S3M ? "A04|T32" : "F04|F32";
        String[] all = (pace + "/" + rows).split("/", -1);
        return new AudioTestRig(folder, setUp.apply(TestSong.of(all)).as(format), AudioTestRig.SONG)
                .run(20 * all.length);
    }

    private AudioTestRig play(Format format, String rows) {
        return play(format, rows, song -> song);
    }

    private static Recording tick(Recording heard, int tick) {
        return heard.between((4 + tick + 0.3) * TICK, (4 + tick + 1) * TICK);
    }

    private static double[] numbers(String text) {
        return Arrays.stream(text.split(" +")).mapToDouble(Double::parseDouble).toArray();
    }

    private static double[] semitones(AudioTestRig rig, int ticks) {
        Recording heard = rig.left();
        return IntStream.range(0, ticks)
                .mapToDouble(i -> 12 * Math.log(tick(heard, i).hertz() * TestSong.CYCLE / 8363) / Math.log(2))
                .toArray();
    }

    /** In 64ths of a full note on the first channel. */
    private static double[] volumes(Recording heard, Format format, int ticks) {
        double gain = switch (format) {
            case MOD -> 0.5 * 0.75;
            case S3M -> 0.375 * 0.8;
            case XM -> 0.375 * Math.sqrt(0.5);
        };
        return IntStream.range(0, ticks)
                .mapToDouble(i -> tick(heard, i).peak() / gain / (TestSong.HEIGHT * 4))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource({"MOD, 8287.14", "S3M, 8363", "XM, 8363"})
    void notesAndFineTuningSetThePitch(Format format, double middleRate) {
        Recording heard =
                play(format, "C-4 1/C-5 1/G-3 1", song -> song.tunedUp(4)).left();
        double middle = middleRate / TestSong.CYCLE * Math.pow(2, 0.5 / 12);
        assertThat(tick(heard, 0).hertz()).isCloseTo(middle, withinPercentage(0.2));
        assertThat(tick(heard, 4).hertz()).isCloseTo(middle * 2, withinPercentage(0.2));
        assertThat(tick(heard, 8).hertz()).isCloseTo(middle * Math.pow(2, -5 / 12.0), withinPercentage(0.3));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            MOD, C-4 1 .. 110/100/220,           428 412 396 380  380 380 380 380  380 412 444 476
            MOD, C-4 1 .. E18/E2F,               420 420 420 420  435 435 435 435
            MOD, A-5 1 .. 10A,                   127 117 113 113
            MOD, C-4 1/D-4 . .. 30A/300,         428 428 428 428  428 418 408 398  398 388 381 381
            MOD, C-4 1 .. 0C0,                   428 214 428 428
            MOD, C-4 1 .. 488/400,               428 428 439.3 443.9  428 439.3 428 416.7
            MOD, C-4 1 .. E42/488,               428 428 428 428  428 443.9 443.9 443.9
            MOD, C-4 1 .. E58,                   453 453 453 453
            S3M, C-4 1 .. F10/E00,               428 412 396 380  380 396 412 428
            S3M, C-4 1 .. FF8/EEC,               420 420 420 420  423 423 423 423
            S3M, C-4 1/D-4 . .. G0A/L00,         428 428 428 428  428 418 408 398  398 388 381 381
            S3M, C-4 1 .. J0C,                   428 428 214 428
            S3M, C-4 1 .. H88/U00,               428 428 439.3 443.9  430.8 430.8 428 425.2
            XM,  C-4 1 .. 110/100,               428 412 396 380  380 364 348 332
            """)
    void effectsMoveTheAmigaPeriod(Format format, String rows, String periods) {
        Recording heard = play(format, rows, TestSong::amigaPeriods).left();
        double clock = 428 * (format == Format.MOD ? 8287.14 : 8363) / TestSong.CYCLE;
        double[] expected = numbers(periods);
        double[] measured = IntStream.range(0, expected.length)
                .mapToDouble(i -> clock / tick(heard, i).hertz())
                .toArray();
        assertThat(measured).containsExactly(expected, within(0.3));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            C-4 1 .. 110/208,              0 1 2 3  3 2.5 2 1.5
            C-4 1 .. E18/X28,              0.5 0.5 0.5 0.5  0.375 0.375 0.375 0.375
            C-4 1/E-4 . F1/500,            0 0 0 0  0 1 2 3  3 4 4 4
            C-4 1 .. E31/E-4 . .. 306,     0 0 0 0  0 0 1 1
            C-4 1 .. 047,                  0 0 7 4
            C-4 1 A8/... . B8,             0 0 0 0  0 0 -0.70 -1.0
            """)
    void effectsMoveTheLinearPitchOfAnXm(String rows, String expected) {
        double[] semitones = numbers(expected);
        assertThat(semitones(play(Format.XM, rows), semitones.length)).containsExactly(semitones, within(0.02));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            MOD, C-4 1 .. A08/A00/A20,           64 56 48 40  40 40 40 40  40 42 44 46
            MOD, C-4 1 .. C20/EA8/EBF,           32 32 32 32  40 40 40 40  25 25 25 25
            MOD, C-4 1 .. C10/C-4 ./... 1,       16 16 16 16  16 16 16 16  64 64 64 64
            MOD, C-4 1 .. C20/784,               32 32 32 32  32 32 43 47
            MOD, C-4 1 .. EC2/C-4 1 .. 604,      64 64 0 0  64 60 56 52
            MOD, C-4 1 .. ED2,                   0 0 64 64
            MOD, C-4 2 .. 904/C-4 2 .. 900,      16 16 16 0  16 16 16 0
            MOD, C-4 1/... 2,                    64 64 64 64  32 0 0 0
            MOD, C-5 2 .. E93,                   32 16 16 32
            S3M, C-4 1 .. D08/D00/D2F,           64 56 48 40  40 32 24 16  18 18 18 18
            S3M, C-4 1 20 DF8/V20/off,           24 24 24 24  12 12 12 12  0 0 0 0
            S3M, C-4 1 .. Q42/Q00,               64 64 56 56  48 48 40 40
            S3M, C-4 1 .. I10/I00,               64 64 0 64  64 0 64 64
            S3M, C-4 1 .. SD1/SC3,               0 64 64 64  64 64 64 0
            XM,  C-4 1 30/... . 64/... . 98,     32 32 32 32  32 28 24 20  28 28 28 28
            XM,  C-4 1 .. A08/A00,               64 56 48 40  40 32 24 16
            XM,  C-4 1 .. G20/H04,               32 32 32 32  32 28 24 20
            XM,  C-4 1 .. K02/C-4 1/off,         64 64 0 0  64 64 64 64  0 0 0 0
            XM,  C-4 1 50 R72,                   64 64 32 32
            """)
    void effectsMoveTheVolume(Format format, String rows, String expected) {
        double[] volumes = numbers(expected);
        assertThat(volumes(play(format, rows).left(), format, volumes.length)).containsExactly(volumes, within(0.7));
    }

    @ParameterizedTest
    @CsvSource({"MOD, 800, E8F", "S3M, X00, S8F", "XM, 800, PF0/PF0/PF0/PF0/PF0/PF0"})
    void effectsPanFromSideToSide(Format format, String toLeft, String toRight) {
        AudioTestRig rig = play(format, "C-4 1 .. " + toLeft + "/" + toRight);
        int last = 4 * toRight.split("/", -1).length + 3;
        assertThat(tick(rig.right(), 0).peak()).isZero();
        assertThat(tick(rig.right(), last).peak()).isCloseTo(tick(rig.left(), 0).peak(), withinPercentage(1));
    }

    @Test
    void anEnvelopeWaitsAtItsSustainPointAndFadesAfterRelease() {
        AudioTestRig rig = play(
                Format.XM,
                "C-4 1/off/",
                song -> song.envelope(0, 1, -1, -1, 0, 0, 2, 64, 4, 32).fadeOut(4096));
        assertThat(volumes(rig.left(), Format.XM, 12))
                .containsExactly(numbers("0 32 64 64  56 36 20 16  12 8 4 0"), within(0.7));
    }

    @Test
    void anEnvelopeLoopsAndCanBeMoved() {
        AudioTestRig rig = play(Format.XM, "C-4 1//L00", song -> song.envelope(0, -1, 1, 2, 0, 64, 1, 48, 4, 0));
        assertThat(volumes(rig.left(), Format.XM, 10))
                .containsExactly(numbers("64 48 32 16  48 32 16 48  64 48"), within(0.7));
    }

    @Test
    void aPanEnvelopeCrossesFromLeftToRight() {
        AudioTestRig rig = play(Format.XM, "C-4 1", song -> song.envelope(1, -1, -1, -1, 0, 0, 2, 64));
        assertThat(volumes(rig.left(), Format.XM, 3)).containsExactly(numbers("90.5 64 0"), within(0.7));
        assertThat(volumes(rig.right(), Format.XM, 3)).containsExactly(numbers("0 64 90.5"), within(0.7));
    }

    @Test
    void anInstrumentsVibratoSweepsIn() {
        AudioTestRig rig = play(Format.XM, "C-4 1/", song -> song.autoVibrato(0, 4, 16, 64));
        assertThat(semitones(rig, 8)).containsExactly(numbers("0.0625 0 -0.1875 0  0.25 0 -0.25 0"), within(0.01));
    }
}
