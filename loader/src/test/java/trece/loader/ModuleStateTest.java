package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;

class ModuleStateTest {
    private static final String TICKING = "BEGIN LOOP tick(); FRAME; END END";

    @TempDir
    Path folder;

    /** Saves after three frames, and expects the next four again in a new console and in the old one. */
    private static List<String> assertContinuesAlike(ModuleTestRig rig) {
        Snapshot state = rig.run(3).console.snapshot();
        rig.said.clear();
        List<String> expected = List.copyOf(rig.run(4).said());
        rig.said.clear();
        rig.console.restore(state);
        assertThat(rig.run(4).said()).isEqualTo(expected);
        rig.reboot().console.restore(state);
        rig.said.clear();
        assertThat(rig.run(4).said()).isEqualTo(expected);
        return expected;
    }

    @Test
    void valuesCollectionsRecordsAndEnumsAreSaved() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Hoard", """
                        enum Op { ADD((a, b) -> a + b), MUL((a, b) -> a * b); final IntBinaryOperator f; int uses; Op(IntBinaryOperator f) { this.f = f; } }
                        record Key(String name, List<Integer> path) {}
                        static final Comparator<Key> BY_NAME = Comparator.comparing(Key::name).reversed();
                        static final int[] counts = new int[2];
                        static final Random chance = new Random(5);
                        static int n; static long l; static double d; static float f; static char c = 'a'; static boolean flag; static Object boxed = 1.5;
                        static short[][] grid = new short[2][2]; static boolean[] flags = new boolean[3]; static double[] ds = {0};
                        static String text = "ñ"; static StringBuilder log = new StringBuilder(); static BitSet bits = new BitSet();
                        static Map<Key, Op> linked = new LinkedHashMap<>(); static TreeMap<Key, Integer> sorted = new TreeMap<>(BY_NAME);
                        static Set<Integer> set = new LinkedHashSet<>(); static Deque<Long> deque = new ArrayDeque<>();
                        static PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
                        static EnumMap<Op, Integer> byOp = new EnumMap<>(Op.class); static EnumSet<Op> none = EnumSet.noneOf(Op.class);
                        static List<String> fixed = Arrays.asList("a", "b");
                        @ComExport static void tick() {
                            n++; l += 1L << 40; d += 0.1; f += 0.1f; c++; flag = !flag; counts[n % 2]++; grid[1][1]--; flags[n % 3] ^= true; ds[0] += n;
                            Op op = Op.values()[n % 2]; op.uses = op.f.applyAsInt(op.uses + 1, 3); byOp.merge(op, 1, Integer::sum);
                            Key key = new Key("k" + chance.nextInt(9), List.of(n, 2, 3));
                            Div.say("" + linked.keySet().stream().allMatch(linked::containsKey) + (fixed.get(0) == "a"));
                            linked.put(key, op); sorted.put(key, n); set.add(9 - n); deque.push(l); heap.add(n * 7 % 5); bits.flip(n); log.append(c); text += n;
                            fixed.set(1, text); if (n > 3) none.add(op);
                            Div.say(Arrays.deepToString(new Object[] {n, l, d, f, c, flag, boxed, counts, grid, flags, ds, op.uses, text, log, bits, linked, sorted, set, deque, heap, byOp, none, fixed, chance.nextGaussian()}));
                        }""").boot(TICKING);
        assertThat(assertContinuesAlike(rig)).hasSize(8).contains("truetrue");
    }

    @Test
    void lambdasAreSavedWithWhatTheyCapture() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Later", """
                        interface Step { int next(); default Step twice() { return () -> next() + next(); } }
                        static class Cell { int n; Runnable grow = () -> n += 10; }
                        static final IntBinaryOperator[] OPS = {(a, b) -> a + b, Math::max};
                        static final Cell cell = new Cell();
                        static List<Step> steps = new ArrayList<>();
                        static PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> b - a);
                        static Consumer<String> say = Div::say;
                        @ComExport static void tick() {
                            int[] count = {0}; long stride = steps.size() + 1; double half = 0.5; char c = 'a'; boolean up = true; String none = null;
                            Step step = () -> count[0] += up && none == null ? (int) (stride * half * 2) + c - 'a' : 0;
                            steps.add(step); steps.add(step.twice()); cell.grow.run(); heap.add(cell.n % 30);
                            say.accept(steps.stream().map(Step::next).toList() + " " + OPS[cell.n / 10 % 2].applyAsInt(cell.n, 1) + " " + heap);
                        }""").boot(TICKING);
        assertThat(assertContinuesAlike(rig).get(0)).isEqualTo("[7, 17, 12, 33, 5, 25] 30 [20, 10, 0]");
    }

    @Test
    void olderAndRarerClassesAreAllowedAndSaved() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Attic", """
                        interface Bell { void notify(int n); }
                        static Stack<Integer> stack = new Stack<>(); static StringBuffer text = new StringBuffer();
                        static java.math.BigInteger big = java.math.BigInteger.TEN;
                        static java.util.concurrent.atomic.AtomicInteger count = new java.util.concurrent.atomic.AtomicInteger();
                        static byte[] bytes = new byte[20];
                        static java.nio.ByteBuffer window = java.nio.ByteBuffer.wrap(bytes).slice(2, 16).order(java.nio.ByteOrder.LITTLE_ENDIAN);
                        @ComExport static void tick() {
                            Bell bell = stack::push; bell.notify(count.incrementAndGet()); text.append(count); big = big.multiply(big);
                            window.asShortBuffer().put(count.shortValue()); window.getShort();
                            Div.say(stack + " " + text + " " + big + " " + HexFormat.of().formatHex(bytes, 0, 10));
                        }""").boot(TICKING);
        assertThat(assertContinuesAlike(rig).get(0)).isEqualTo("[1, 2, 3] 123 100000000 00000100020003000000");
    }

    @Test
    void whatIsExportedAfterLoadingIsFoundAndSaved() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Giver", """
                        static void divmain() { Div.divExport("ticks", 0); }
                        @ComExport static void tick() {
                            int n = (int) Div.divImport("ticks") + 1;
                            Div.divExport("ticks", n); Div.divExport("late" + n, arguments -> n * 10);
                        }""")
                .module("Taker", """
                        @DivImport static int ticks;
                        @DivExport static void post_process_buffer() {
                            if (Div.divImport("late" + (ticks - 1)) instanceof DivFunction f) Div.say(f.call() + " " + Div.divImport("late" + (ticks + 1)));
                        }""")
                .boot(TICKING);
        assertThat(assertContinuesAlike(rig)).startsWith("20 null", "30 null");
    }

    @Test
    void sharingCyclesAndLongChainsAreKept() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Ring", """
                        static class Node { final int[] cell; Node next; Node(int[] cell) { this.cell = cell; } }
                        @DivImport static byte[] buffer; @DivImport static Mouse mouse;
                        @DivExport static int[] shared = new int[1];
                        static Node first = new Node(shared), last = first; static byte[] alias; static Mouse pointer;
                        static void divmain() {
                            for (int i = 0; i < 50000; i++) last = last.next = new Node(shared);
                            last.next = first; alias = buffer; pointer = mouse;
                            Div.divExport("dynamic", shared);
                        }
                        @ComExport static void tick() { first.cell[0]++; Div.say(last.cell[0] + " " + (last.next == first && alias == buffer && pointer == mouse)); }""")
                .module("Peer", """
                        @DivImport static int[] shared, dynamic; static int[] kept;
                        static void divmain() { kept = shared; }
                        @DivExport static void post_process_buffer() { Div.say("" + (kept == shared && kept == dynamic)); }""")
                .boot(TICKING);
        assertThat(assertContinuesAlike(rig)).startsWith("3 true", "true");
    }

    @Test
    void entitiesHandlesAndOpenFilesAreSaved() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Herd", """
                        @DivImport static native DivFile div_fopen(String name, String mode);
                        static DivFile file; static List<Thinker> all = new ArrayList<>();
                        @LinkEntityToClass("cow") static class Cow extends Entity {
                            int age; Thinker owner;
                            @Override public void spawn() { owner = father(); thinkAfter(2); }
                            @Override public void think() { Div.say("age " + ++age + " " + (owner == father())); if (age == 2) kill(); }
                        }
                        @ComExport static void tick() {
                            if (file == null) file = div_fopen("letters", "r");
                            byte[] one = new byte[1]; file.read(one, 0, 1);
                            all.add(Div.createEntity("cow"));
                            Div.say((char) one[0] + " " + all.stream().map(t -> t.exists() && t == Div.thinker(t.id())).toList());
                        }""")
                .file("letters", "abcdefghij")
                .boot(TICKING);
        assertThat(assertContinuesAlike(rig)).contains("age 2 true", "f [false, false, true, true, true, true]");
    }

    @Test
    void importsSeeTheVideoModeOfALoadedState() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Dot",
                        "@DivImport static byte[] buffer; @DivImport static int wide; @DivExport static void post_process_buffer() { buffer[wide] = 9; }")
                .boot("BEGIN set_mode(m640x480); LOOP FRAME; END END");
        Snapshot state = rig.run(2).console.snapshot();
        rig.reboot().console.restore(state);
        assertThat(rig.run(1).pixel(0, 1)).isEqualTo(9);
    }

    @Test
    void aFieldThatCannotBeSavedIsNamed() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Lazy", """
                        static class Job { Comparator<Job> order; }
                        static List<Job> jobs = new ArrayList<>(); static transient Object cache = jobs.iterator();
                        @ComExport static void tick() { Job job = new Job(); job.order = Comparator.comparing(Job::toString); jobs.add(job); }""").boot(TICKING);
        assertThat(rig.run(1).console.snapshot().sections()).containsKey("modules");
        assertThatThrownBy(rig.run(1).console::snapshot)
                .isInstanceOf(StateException.class)
                .hasMessageContaining("the field Lazy.Job.order of module LAZY holds a function that the JDK made");
    }

    @Test
    void aDamagedStateIsRefusedAndChangesNothing() throws Exception {
        ModuleTestRig rig =
                new ModuleTestRig(folder).module("Frail", """
                        enum E { A } record R(int[] a, E e) {}
                        static int n; static Map<String, R[]> map = new TreeMap<>(); static Thinker self;
                        @ComExport static void tick() { self = Div.running(); map.put("k" + ++n, new R[] {new R(new int[2], E.A)}); Div.say(n + " " + map.size()); }""").boot(TICKING).run(3);
        Snapshot good = rig.console.snapshot();
        byte[] section = good.sections().get("modules");
        Random chance = new Random(4);
        int refused = 0;
        for (int i = 0; i < 150; i++) {
            byte[] damaged = section.clone();
            damaged[damaged.length - 1 - chance.nextInt(600)] = (byte) chance.nextInt();
            Map<String, byte[]> sections = new LinkedHashMap<>(good.sections());
            sections.put("modules", damaged);
            try {
                rig.console.restore(new Snapshot(good.frame(), sections));
                rig.console.restore(good);
            } catch (StateException e) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
        assertThat(rig.run(1).said()).endsWith("3 3");
    }
}
