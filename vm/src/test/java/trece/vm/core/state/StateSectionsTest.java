package trece.vm.core.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateSectionsTest {
    /** Version 1 saves a count, and version 2 also a step. */
    private static final class Counter implements Stateful {
        final int version;
        int count;
        int step = 1;

        Counter(int version, int count) {
            this.version = version;
            this.count = count;
        }

        @Override
        public int stateVersion() {
            return version;
        }

        @Override
        public void save(StateWriter out) {
            out.putInt(count);
            if (version >= 2) {
                out.putInt(step);
            }
        }

        @Override
        public void load(StateReader in) {
            count = in.getInt();
            step = in.version() >= 2 ? in.getInt() : 1;
        }
    }

    private static Snapshot savedBy(Counter counter) {
        return new StateSections().add("counter", counter).save(9);
    }

    private static Snapshot without(Snapshot snapshot, String section) {
        Map<String, byte[]> sections = new HashMap<>(snapshot.sections());
        sections.remove(section);
        return new Snapshot(snapshot.frame(), sections);
    }

    @Test
    void aPartReadsTheLayoutThatItsSectionWasSavedWith() {
        Counter counter = new Counter(2, 5);
        counter.step = 3;
        StateSections sections = new StateSections().add("counter", counter);
        Snapshot current = sections.save(1);

        sections.load(savedBy(new Counter(1, 7)));
        assertThat(new int[] {counter.count, counter.step}).containsExactly(7, 1);

        sections.load(current);
        assertThat(new int[] {counter.count, counter.step}).containsExactly(5, 3);
    }

    @Test
    void aStateWithoutVersionsHasVersionOneOfEverySection() {
        Counter counter = new Counter(2, 0);

        new StateSections().add("counter", counter).load(without(savedBy(new Counter(1, 7)), "versions"));

        assertThat(counter.count).isEqualTo(7);
    }

    @Test
    void anOlderStateResetsADeviceThatWasAddedSince() {
        Counter added = new Counter(2, 13);
        StateSections sections =
                new StateSections().add("counter", new Counter(1, 0)).addOptional("added", added);
        added.count = 99;
        Snapshot current = sections.save(1);

        sections.load(savedBy(new Counter(1, 7)));
        assertThat(added.count).isEqualTo(13);

        sections.load(current);
        assertThat(added.count).isEqualTo(99);
    }

    @Test
    void aSectionThatWasSavedAndIsMissingIsDamage() {
        StateSections sections =
                new StateSections().add("counter", new Counter(1, 0)).addOptional("added", new Counter(1, 0));

        for (String name : new String[] {"counter", "added"}) {
            assertThatThrownBy(() -> sections.load(without(sections.save(1), name)))
                    .hasMessage("it is damaged: it has no " + name + " section");
        }
    }

    @Test
    void aHigherVersionOrAnUnknownSectionIsRefusedBeforeAnythingIsLoaded() {
        Counter counter = new Counter(1, 5);
        StateSections sections = new StateSections().add("counter", counter);
        Snapshot withNewDevice = new StateSections()
                .add("counter", new Counter(1, 7))
                .add("modem", new Counter(1, 0))
                .save(1);

        assertThatThrownBy(() -> sections.load(savedBy(new Counter(2, 7))))
                .hasMessage("this Trece cannot read version 2 of its counter section; try a newer release");
        assertThatThrownBy(() -> sections.load(withNewDevice)).hasMessageContainingAll("modem", "newer release");
        assertThat(counter.count).isEqualTo(5);
    }
}
