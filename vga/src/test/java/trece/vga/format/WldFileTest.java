package trece.vga.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.Flag;
import trece.vga.format.WldFile.SectorRecord;
import trece.vga.format.WldFile.WallRecord;

class WldFileTest {
    private static WldFile withWall(int start, int end, int front, int back) {
        return new WldFile(
                List.of(new Corner(1, 2), new Corner(30_000, -4)),
                List.of(new SectorRecord(2, -5, 6, 7, 8, 9)),
                List.of(new WallRecord(11, start, end, front, back, 12, 13, 14, 15, -16, 17)),
                List.of(new Flag(18, 19, 20)),
                21);
    }

    @Test
    void everyFieldIsReadAsItWasWritten() throws FormatException {
        WldFile world = withWall(0, 1, 0, WldFile.NO_SECTOR);
        assertThat(WldFile.read(world.write())).isEqualTo(world);
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        byte[] whole = withWall(0, 1, 0, 0).write();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> WldFile.read(cut)).isInstanceOf(FormatException.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 0, 0, point 2", "0, -1, 0, 0, point -1", "0, 1, -1, 0, sector -1", "0, 1, 0, 1, sector 1"})
    void aWallMustNameWhatTheFileHas(int start, int end, int front, int back, String named) {
        assertThatThrownBy(() -> WldFile.read(withWall(start, end, front, back).write()))
                .hasMessageStartingWith("wall 0 names " + named);
    }

    @ParameterizedTest
    @CsvSource({"11, it ends after", "17, it declares -254 points"})
    void aNegativeCountIsRefused(int offset, String message) {
        byte[] file = withWall(0, 1, 0, 0).write();
        file[offset] = -1;
        assertThatThrownBy(() -> WldFile.read(file)).hasMessageStartingWith(message);
    }
}
