package trece.vm.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.host.Folders;

class SaveFolderTest extends DiskFixture {
    @Test
    void aSaveKeepsTheSpellingOfTheFileThatItReplaces() throws IOException {
        Path old = put("saves/Dat/Slot.dat", "old");
        assertThat(disk().store("DAT\\SLOT.DAT", bytes("new"))).isTrue();
        assertThat(old).hasContent("new");
        assertThat(old.getParent().toFile().list()).containsExactly("Slot.dat");
    }

    @Test
    void theFolderIsMadeOnlyWhenItIsWrittenTo() {
        VirtualDisk disk = disk();
        disk.load("slot.dat");
        disk.remove("*.*");
        disk.close();
        assertThat(saves()).doesNotExist();
    }

    @Test
    void anOpenFileReachesTheDiskWholeOrNotAtAll() throws IOException {
        Path slot = put("saves/slot.dat", "old");
        OpenFile file = disk().create("slot.dat", false, false);
        file.write(bytes("ne"));
        assertThat(slot).hasContent("old");
        file.write(bytes("w"));
        file.flush();
        assertThat(slot).hasContent("new");
    }

    @Test
    void aFileLeftOpenIsWrittenWhenTheRunEnds() {
        VirtualDisk disk = disk();
        disk.create("log.txt", false, true).write(bytes("last words"));
        disk.close();
        assertThat(saves().resolve("log.txt")).hasContent("last words");
    }

    @Test
    void aStateCarriesTheSavesAndOpenFilesToAnotherMachine() throws IOException {
        put("saves/earlier.dat", "from an earlier run");
        put("extra/level.dat", "abcdef");
        VirtualDisk disk = disk();
        disk.makeFolder("empty");
        OpenFile log = disk.create("dat\\log.txt", true, false);
        log.write(bytes("one "));
        OpenFile level = disk.open("level.dat", false);
        level.read(2);
        StateWriter out = new StateWriter();
        disk.save(out);
        log.save(out);
        level.save(out);

        VirtualDisk other = disk(new Folders(
                home.resolve("other"), folders().program(), folders().roots()));
        StateReader in = new StateReader(out.toByteArray());
        other.load(in);
        other.reopen(in).write(bytes("two"));
        assertThat(text(other.reopen(in).read(9))).isEqualTo("cdef");
        assertThat(text(other.load("dat\\log.txt"))).isEqualTo("one two");
        assertThat(text(other.load("earlier.dat"))).isEqualTo("from an earlier run");
        assertThat(other.entry("empty").isFolder()).isTrue();
    }

    @Test
    void goingBackHidesNewerSavesButDestroysNone() throws IOException {
        VirtualDisk disk = disk();
        disk.store("slot.dat", bytes("level 1"));
        byte[] state = state(disk);
        disk.store("slot.dat", bytes("level 9"));
        disk.store("later.dat", bytes("later"));

        disk.load(new StateReader(state));
        disk.remove("later.dat");
        disk.close();
        assertThat(text(disk.load("slot.dat"))).isEqualTo("level 1");
        assertThat(disk.load("later.dat")).isNull();
        assertThat(saves().resolve("slot.dat")).hasContent("level 9");
        assertThat(saves().resolve("later.dat")).hasContent("later");

        disk.store("slot.dat", bytes("level 2"));
        disk.store("slot.dat", bytes("level 3"));
        Path attic = saves().resolve(".trece-replaced");
        assertThat(saves().resolve("slot.dat")).hasContent("level 3");
        assertThat(attic.toFile().list()).containsExactly("00000001-slot.dat");
        assertThat(attic.resolve("00000001-slot.dat")).hasContent("level 9");
        assertThat(disk().list("*.*")).hasSize(2);
    }

    @Test
    void aDiskThatFailsWarnsOnceAndTheGameCannotTell() throws IOException {
        Path notAFolder = put("file", "");
        VirtualDisk disk = disk(new Folders(notAFolder.resolve("saves"), home, List.of()));
        assertThat(disk.store("slot.dat", bytes("first"))).isTrue();
        assertThat(disk.store("slot.dat", bytes("second"))).isTrue();
        assertThat(text(disk.load("slot.dat"))).isEqualTo("second");
        assertThat(warnings).singleElement().asString().contains("cannot save slot.dat", "the game goes on");
    }

    @Test
    void theQuotaIsExactAndComesBackWhenFilesGo() {
        VirtualDisk disk = disk();
        OpenFile file = disk.create("big.dat", false, false);
        file.seek(VirtualDisk.QUOTA_BYTES - 1);
        assertThat(file.write(new byte[2])).isFalse();
        assertThat(file.write(new byte[1])).isTrue();
        assertThat(disk.store("more.dat", new byte[1])).isFalse();
        assertThat(warnings).last().asString().contains("more.dat", "at most 32 MB");
        disk.remove("big.dat");
        assertThat(disk.store("more.dat", new byte[1])).isTrue();
    }

    @Test
    void theNumberOfFilesIsLimited() {
        VirtualDisk disk = disk();
        for (int i = 0; i < SaveFolder.MAX_ENTRIES; i++) {
            assertThat(disk.create("f" + i, false, false)).isNotNull();
        }
        assertThat(disk.create("last", false, false)).isNull();
    }

    @Test
    void namesThatNoFileCanHaveAreRefused() {
        VirtualDisk disk = disk();
        disk.makeFolder("dat");
        disk.store("file", bytes(""));
        for (String name :
                List.of("", "..", "dat", "file\\x", "*.dat", "a\nb", ".trece-replaced\\x", "x".repeat(300))) {
            assertThat(disk.store(name, bytes("x"))).as(name).isFalse();
        }
    }

    @Test
    void aFolderTooLargeToCopyIsReadWhereItLies() throws IOException {
        put("saves/slot.dat", "old");
        Files.write(saves().resolve("film.flc"), new byte[9 << 20]);
        VirtualDisk disk = disk();
        assertThat(state(disk)).hasSizeLessThan(100);
        assertThat(text(disk.load("slot.dat"))).isEqualTo("old");
        disk.store("slot.dat", bytes("new"));
        disk.remove("slot.dat");
        assertThat(disk.load("slot.dat")).isNull();
    }

    @Test
    void aSiblingsSavesAreReadWhereThereIsNoOwnAndNeverWritten() throws IOException {
        put("saves/dat/best.dat", "own");
        put("editor/DAT/BEST.DAT", "editor's");
        put("extra/dat/level.dat", "shipped");
        Path level = put("editor/DAT/LEVEL.DAT", "edited");
        VirtualDisk disk = disk(new Folders(
                saves(),
                List.of(home.resolve("editor")),
                folders().program(),
                folders().roots()));
        assertThat(text(disk.load("best.dat"))).isEqualTo("own");
        assertThat(text(disk.load("level.dat"))).isEqualTo("edited");
        disk.store("dat\\level.dat", bytes("changed"));
        disk.remove("dat\\level.dat");
        assertThat(level).hasContent("edited");
    }

    @Test
    void aWriteThatFailedIsTriedAgainWhenTheRunEnds() throws IOException {
        Path obstacle = put("saves", "");
        VirtualDisk disk = disk();
        disk.store("slot.dat", bytes("level 2"));
        Files.delete(obstacle);
        disk.close();
        assertThat(saves().resolve("slot.dat")).hasContent("level 2");
    }

    @Test
    void aBusyFileIsWaitedFor() throws IOException {
        int[] attempts = {0};
        int succeededAt = BusyFileRetry.run(() -> {
            if (++attempts[0] < 4) {
                throw new AccessDeniedException("slot.dat");
            }
            return attempts[0];
        });
        assertThat(succeededAt).isEqualTo(4);
    }

    @Test
    void draftsOfEndedProcessesAreDeletedAndThoseOfRunningOnesKept() throws IOException {
        Path ofRelease1 = put("saves/.trece-1a2b.tmp", "");
        Path abandoned = put("saves/dat/.trece-999999999-1a2b.tmp", "");
        Path live = Files.createFile(Drafts.beside(ofRelease1));
        disk();
        assertThat(List.of(ofRelease1, abandoned, live))
                .filteredOn(Files::exists)
                .containsExactly(live);
    }

    private static byte[] state(VirtualDisk disk) {
        StateWriter out = new StateWriter();
        disk.save(out);
        return out.toByteArray();
    }
}
