package trece.vm.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.TestRig;
import trece.vm.core.process.ProcessStatus;

class InspectorTest {
    private final TestRig rig = TestRig.boot("""
            PROGRAM game;
            GLOBAL
                Score = 7;
                WORD grid[1, 2] = 1, 2, 3, 4, 5, 6;
                STRUCT table[3] x; STRING name[4] = "niño"; BYTE marks[4]; END
                STRUCT POINTER table row = OFFSET table[2];
                WORD POINTER words = OFFSET grid, rows[1, 1] = OFFSET grid;
                POINTER nowhere;
                hero;
            LOCAL energy = 5;
            BEGIN
                table[3].x = 9;
                signal(hero = ship(40), s_freeze);
                LOOP FRAME; say(table[1].name + itoa(table[2].marks[4]) + itoa(son.energy)); END
            END
            PROCESS ship(speed) PRIVATE fuel = 80; BEGIN LOOP FRAME; END END
            """).run(2);
    private final Inspector inspector = rig.console().inspector();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SCORE            | 7
            grid[1, 2]       | 6
            table[3].x       | 9
            table.name       | niño
            table[1].name[1] | 105
            mouse.size       | 100
            row[1].x         | 9
            row[-1].name     | niño
            row.name         | niño
            words[4]         | 5
            rows[1, 1]       | 4
            hero.fuel        | 80
            hero.father.size | 100
            """)
    void readsAGlobalByItsPath(String path, String text) {
        assertThat(inspector.global(path).text()).isEqualTo(text);
    }

    @Test
    void theProgramSeesWhatIsWritten() {
        inspector.global("table[1].name").setText("ñu");
        inspector.global("table[2].marks[4]").set(257);
        inspector.variable(ship(), "energy").setText("0x10");

        assertThat(rig.run(1).said()).containsExactly("ñu116");
    }

    @Test
    void listsProcessesWithTheirFamilies() {
        int main = inspector.processes().get(0).id();

        assertThat(inspector.processes())
                .containsExactly(
                        new ProcessInfo(main, "game", ProcessStatus.AWAKE, 0),
                        new ProcessInfo(ship(), "ship", ProcessStatus.FROZEN, main));
    }

    @Test
    void listsVariablesAsATree() {
        assertThat(inspector.variables(ship()))
                .filteredOn(value -> !value.isPredefined())
                .extracting(Value::name, Value::get)
                .containsExactly(tuple("energy", 5), tuple("speed", 40), tuple("fuel", 80));
        assertThat(inspector.global("table").children().get(3).children())
                .extracting(Value::name, Value::type, Value::childCount)
                .containsExactly(tuple("x", "INT", 0), tuple("name", "STRING[4]", 0), tuple("marks", "BYTE[4]", 5));
        assertThat(inspector.global("grid").children().get(4).name()).isEqualTo("[0, 2]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scroe      | 1      | did you mean Score?
            table[4].x | 1      | has no element [4]
            grid[1]    | 1      | has no element [1]
            score.x    | 1      | has no field named x
            nowhere[0] | 1      | is outside memory
            row[-9999] | 1      | is outside memory
            rows[1]    | 1      | has no element [1]
            table[i]   | 1      | is not a number
            score      | many   | is not a number
            table.name | sixsix | holds 5 characters
            """)
    void aBadPathOrValueIsExplained(String path, String text, String words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> inspector.global(path).setText(text))
                .withMessageContaining(words);
    }

    private int ship() {
        return inspector.processes().get(1).id();
    }
}
