package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;

/** A module's state continues exactly as the run that it was saved from, or is refused with the field's name. */
class ExactStateTest {
    private static final String TICKING = "BEGIN LOOP tick(); FRAME; END END";

    private static ModuleTestRig refusals;

    @TempDir
    Path folder;

    /** One module serves every refusal: the global {@code fault} chooses what it does wrong in the next frame. */
    @BeforeAll
    static void compileRefusals(@TempDir Path folder) throws Exception {
        refusals = new ModuleTestRig(folder).module("Bad", """
                        static class Key implements Comparable<Key> {
                            Integer n; Key(int n) { this.n = n; }
                            public int compareTo(Key o) { return n - o.n; }
                            public int hashCode() { return n; }
                            public boolean equals(Object o) { return ((Key) o).n.equals(n); }
                        }
                        interface Tables { int[][] GRID = {{1}}; }
                        static final Map<String, Integer> scores = new TreeMap<>();
                        static final Comparator<String> BY_SCORE = Comparator.<String, Integer>comparing(scores::get).reversed();
                        @DivImport static int fault;
                        static Object held;
                        static void change(Collection<Key> keys, Integer n) { keys.iterator().next().n = n; }
                        @ComExport static void tick() {
                            List<Key> keys = List.of(new Key(1), new Key(2), new Key(3));
                            TreeSet<Key> tree = new TreeSet<>(keys); TreeMap<Key, Key> map = new TreeMap<>(); Map<Key, Key> linked = new LinkedHashMap<>();
                            keys.forEach(key -> { map.put(key, key); linked.put(key, key); });
                            switch (fault) {
                                case 1 -> { held = tree; change(keys, 9); }
                                case 2 -> { held = map; change(keys, 2); }
                                case 3 -> { held = new LinkedHashSet<>(keys); change(keys, 9); }
                                case 4 -> { held = linked; change(keys, 9); }
                                case 5 -> { held = tree; change(keys, null); }
                                case 6 -> held = tree.descendingSet();
                                case 7 -> held = tree.headSet(keys.get(1));
                                case 8 -> held = map.keySet();
                                case 9 -> held = Arrays.asList(1, 2).subList(0, 1);
                                case 10 -> held = java.nio.ByteBuffer.allocate(8).asIntBuffer();
                                case 11 -> Tables.GRID[0] = new int[1];
                                case 12 -> scores.put("a", 1);
                                case 13 -> { for (int i = 0; i < 501; i++) held = Collections.singletonList(held); }
                                case 14 -> held = new Object[1 << 24];
                                default -> Div.say("" + held);
                            }
                        }""").boot("GLOBAL fault; " + TICKING);
    }

    private static void cause(int fault) {
        refusals.console.inspector().global("fault").set(fault);
        refusals.run(1).said();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | Bad.held        | a TreeSet with a key that has changed
            2  | Bad.held        | a TreeMap with a key that has changed
            3  | Bad.held        | a LinkedHashSet with a key that has changed
            4  | Bad.held        | a LinkedHashMap with a key that has changed
            5  | Bad.held        | whose keys throw NullPointerException
            6  | Bad.held        | a view of a TreeSet
            7  | Bad.held        | a view of a TreeSet
            8  | Bad.held        | TreeMap$KeySet
            9  | Bad.held        | SubList
            10 | Bad.held        | IntBuffer
            11 | Bad.Tables.GRID | belongs to an interface
            12 | Bad.BY_SCORE    | a comparator that the JDK made
            13 | Bad.held        | nested more than 500 deep
            14 | Bad.held        | past the limit of 16777216
            """)
    void whatWouldNotContinueExactlyIsRefused(int fault, String field, String reason) {
        refusals.reboot().run(2);
        cause(fault);

        assertThatThrownBy(refusals.console::snapshot)
                .isInstanceOf(StateException.class)
                .hasMessageContainingAll("the field " + field + " of module BAD", reason);
    }

    @Test
    void aStateLoadsWhileTheRunningModuleCannotBeSaved() {
        Snapshot state = refusals.reboot().run(2).console.snapshot();
        cause(6);

        refusals.console.restore(state);

        assertThat(refusals.run(1).said()).containsExactly("null", "null");
    }

    /** Compares a run that is never saved with one that is saved and one that is loaded, and returns what it said. */
    private static List<String> assertExact(ModuleTestRig rig) {
        rig.run(4).said.clear();
        List<String> expected = List.copyOf(rig.run(4).said());

        Snapshot state = rig.reboot().run(4).console.snapshot();
        rig.said.clear();
        assertThat(rig.run(4).said()).as("after saving").isEqualTo(expected);

        rig.reboot().console.restore(state);
        assertThat(rig.run(4).said()).as("after loading").isEqualTo(expected);
        return expected;
    }

    @Test
    void viewsMarksCapacitiesAndIdentitiesAreKept() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Views", """
                        interface Tables { int[][] GRID = {{1}, {2}}; List<String> NAMES = Collections.unmodifiableList(Arrays.asList("a")); }
                        static Integer[] deck = {1, 2, 3}; static Function<Integer[], List<Integer>> wrap = Arrays::asList;
                        static List<Integer> view = Arrays.asList(deck), second = wrap.apply(deck);
                        static java.nio.ByteBuffer bytes = java.nio.ByteBuffer.allocate(64);
                        static StringBuilder builder = new StringBuilder(100); static BitSet bits = new BitSet(); static Vector<Integer> vector = new Vector<>(3);
                        static String literal = "ab", built = new String("ab"); static int[] row = Tables.GRID[1]; static Object names = Tables.NAMES;
                        static double boxedNaN = Double.longBitsToDouble(0x7ff8000000000013L);
                        static List<List<Object>> lists = List.of(List.of(), List.of(1), List.of(1, 2, 3), Collections.emptyList(),
                                Collections.singletonList(1), Arrays.stream(new Object[] {1, null}).toList());
                        static Object deep; static int n;
                        static String outcome(Runnable r) { try { r.run(); return "ok"; } catch (RuntimeException e) { return e.getClass().getSimpleName(); } }
                        static void divmain() { bits.set(500); bits.clear(500); for (int i = 0; i < 499; i++) deep = Collections.singletonList(deep); }
                        @ComExport static void tick() {
                            Collections.rotate(view, 1); vector.add(n);
                            if (++n == 2) bytes.mark();
                            if (n == 5) bytes.reset();
                            bytes.put((byte) n);
                            Div.say(Arrays.toString(deck) + second + " " + bytes.position() + " " + builder.capacity() + " " + bits.size() + " " + vector.capacity());
                            Div.say((literal == "ab") + " " + (built == "ab") + " " + (row == Tables.GRID[1]) + " " + (names == Tables.NAMES) + " " + (byte) Double.doubleToRawLongBits(boxedNaN));
                            for (List<Object> list : lists) Div.say(list + outcome(() -> list.contains(null)) + outcome(list::clear));
                        }""").boot(TICKING);

        assertThat(assertExact(rig)).startsWith("[3, 1, 2][3, 1, 2] 4 100 512 6", "true false true true 19");
    }

    @Test
    void theArraysOfAnInterfaceAreSaved() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Rows", """
                        interface Tables { int[][] GRID = {{1}, {2}}; int[] ROW = GRID[1]; byte[] SCRATCH = new byte[2]; }
                        @ComExport static void tick() { Div.say(Tables.GRID[1][0]++ + " " + Tables.ROW[0] + " " + Tables.SCRATCH[1]--); }
                        """).boot(TICKING);

        assertThat(assertExact(rig)).startsWith("5 6 -3");
    }

    @Test
    void aBlendTableThatIsFirstReadInMidRunKeepsItsIdentityAndItsEdits() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Late", """
                        @DivImport static byte[] ghost; static byte[] kept; static int n;
                        @ComExport static void tick() {
                            if (++n == 2) { kept = ghost; kept[300] = 77; }
                            if (n > 3) Div.say((kept == ghost) + " " + ghost[300]);
                        }""").boot(TICKING);

        assertThat(assertExact(rig)).containsOnly("true 77");
    }

    @Test
    void orderedCollectionsAreExactWhateverTheirKeysDependOn() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Order", """
                        static int n, comparisons, hashes;
                        static class Id { int n; Id(int n) { this.n = n; } public int hashCode() { hashes++; return n; } }
                        static PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]); static int[] last = {0};
                        static Map<Id, Integer> z_rank = new LinkedHashMap<>();
                        static TreeSet<Id> byRank = new TreeSet<>((a, b) -> z_rank.get(a) - z_rank.get(b));
                        static TreeSet<Integer> ties = new TreeSet<>((a, b) -> a > b ? 1 : -1);
                        static TreeMap<Integer, Integer> counted = new TreeMap<>((a, b) -> { comparisons++; return a - b; });
                        static Set<List<Integer>> a_inner = new LinkedHashSet<>(List.of(List.of(1))); static Set<Object> b_outer = new LinkedHashSet<>(List.of(a_inner));
                        static int[] sign = {1}; static final Comparator<Integer> SIGNED = signed(sign);
                        static Comparator<Integer> signed(int[] sign) { return (a, b) -> sign[0] * (a - b); }
                        @ComExport static void tick() {
                            int comparisonsBefore = comparisons, hashesBefore = hashes;
                            last[0] = -++n; heap.add(last = new int[] {50 + n}); heap.add(new int[] {40 + n});
                            Id id = new Id(n); z_rank.put(id, -n); byRank.add(id); ties.add(n / 2); counted.put(n, n); sign[0] = -sign[0];
                            Div.say(heap.stream().map(e -> e[0]).toList() + " " + byRank.stream().map(e -> e.n).toList() + " " + ties + " " + b_outer.contains(a_inner)
                                    + " " + SIGNED.compare(2, 1) + " " + (comparisonsBefore == lastComparisons && hashesBefore == lastHashes));
                            lastComparisons = comparisons; lastHashes = hashes;
                        }
                        static int lastComparisons, lastHashes;""").boot(TICKING);

        assertThat(assertExact(rig).get(0)).endsWith("[4, 3, 2, 1] [0, 1, 1, 2] true 1 true");
    }
}
