package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trece.loader.image.ClassFiles;
import trece.loader.image.ModuleImage;
import trece.loader.patch.Patcher;

class AllowListTest {
    @TempDir
    Path folder;

    /** Each case is a member of a module, what the refusal names, and part of its advice. */
    private static final String REFUSED = """
            Object f() throws Exception { return new java.io.FileInputStream("x"); }          | java.io.FileInputStream | div_fopen
            Object f() { return java.nio.file.Path.of("x"); }                                  | java.nio.file.Path.of | div_fopen
            Object f() { return new java.net.Socket(); }                                       | java.net.Socket | no network
            Object f() { return new Thread(); }                                                | java.lang.Thread | no threads
            Object f(List<?> l) { return l.parallelStream(); }                                 | List.parallelStream | no threads
            void f() { synchronized (this) {} }                                                | synchronized | one thread
            Object f() { return getClass().getMethods(); }                                     | Class.getMethods | no reflection
            Object f() { return java.lang.invoke.MethodHandles.lookup(); }                     | MethodHandles.lookup | no reflection
            void f() { System.loadLibrary("x"); }                                              | System.loadLibrary | cannot reach the host
            native void f();                                                                   | is native | @DivImport
            Object f() { return new ProcessBuilder(); }                                        | ProcessBuilder | cannot reach the host
            void f() { System.exit(0); }                                                       | System.exit | built-in exit
            Object f() { return Integer.getInteger("x"); }                                     | Integer.getInteger | cannot reach the host
            long f() { return System.nanoTime(); }                                             | System.nanoTime | import timer
            Object f() { return java.time.Instant.now(); }                                     | Instant.now | import timer
            double f() { return Math.random(); }                                               | Math.random | div_rand
            Object f() { return new Random(); }                                                | java.util.Random | new Random(seed)
            void f(List<?> l) { Collections.shuffle(l); }                                      | Collections.shuffle | div_rand
            Object f() { return new HashMap<>(); }                                             | java.util.HashMap | LinkedHashMap
            Object f() { return Set.of(1); }                                                   | Set.of | LinkedHashSet
            Object f() { return java.util.stream.Collectors.toSet(); }                         | Collectors.toSet | LinkedHashSet
            int f() { return hashCode(); }                                                     | Object.hashCode | differs between runs
            Object f() { return new String(new byte[0]); }                                     | java.lang.String | ISO_8859_1
            Object f() { return System.out; }                                                  | System.out | Div.say
            LongSupplier f() { return System::nanoTime; }                                      | System.nanoTime | import timer
            Supplier<Object> f() { return Thread::new; }                                       | java.lang.Thread | no threads
            Runnable f() { return () -> System.gc(); }                                         | System.gc | cannot reach the host
            Object f() { return new Object() { long t = System.currentTimeMillis(); }; }       | currentTimeMillis | import timer
            static class N extends ClassLoader {}                                              | extends java.lang.ClassLoader | no reflection
            abstract static class N implements java.util.concurrent.Executor {}                | implements java.util.concurrent.Executor | no threads
            static class N extends ArrayList<Object> { Object f() { return parallelStream(); } } | parallelStream | no threads
            interface N { void printStackTrace(); } void f(N n) { n.printStackTrace(); }       | printStackTrace | Div.warn
            protected void finalize() {}                                                       | another thread | divend
            Object f() { return trece.loader.ApiJar.bytes(null); }                             | trece.loader.ApiJar.bytes | not on the allow-list
            """;

    static Stream<String> refusals() {
        return REFUSED.lines();
    }

    @ParameterizedTest
    @MethodSource
    void refusals(String row) throws Exception {
        String[] parts = row.split(" *\\| ", -1);
        ModuleImage module = TestModules.module("Bad", parts[0]);
        assertThatThrownBy(() -> Patcher.patch(module, false))
                .hasMessageContainingAll("module BAD is refused", "Bad", parts[1], parts[2], "--trust BAD");
    }

    @Test
    void aHelperClassIsRefusedWithItsLineUnlessTheModuleIsTrusted() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Timed",
                        "static void divmain() { Div.say(\"\" + (Helper.now() > 0)); } }\nclass Helper { static long now() { return System.currentTimeMillis(); }");
        assertThat(rig.bootIdle().error(4))
                .contains("Helper.now (Timed.java:2) uses java.lang.System.currentTimeMillis");
        rig.trusted = List.of("timed");
        assertThat(rig.bootIdle().said()).containsExactly("true");
    }

    @Test
    void modernJavaWorksAndGivesTheSameResultsEverywhere() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Modern", """
                        sealed interface Shape permits Dot {}
                        record Dot(int x, String name) implements Shape {}
                        enum Suit { HEARTS { @Override int rank() { return 2; } }, SPADES; int rank() { return 1; } }
                        static class Dice extends Random { Dice() { super(7); } }
                        static int attempt(int n) {
                            try { for (;;) { switch (n++) { case 0: case 1: case 2: continue; case 1000: break; default: return 6 / (n - 4); } } }
                            catch (ArithmeticException e) { return -1; }
                            finally { do { n--; } while (n > 0); }
                        }
                        static void divmain() {
                            Shape shape = new Dot(attempt(0) < 0 ? 1 : 2, "p");
                            Consumer<String> say = Div::say;
                            if (shape instanceof Dot dot) say.accept(dot + " " + dot.equals(new Dot(1, "p")));
                            say.accept(switch (Suit.valueOf("HEARTS")) { case HEARTS -> "red" + Suit.HEARTS.rank(); case SPADES -> "black"; });
                            say.accept(switch ("b") { case "a" -> "no"; default -> List.of("i", "j").stream().map(String::toUpperCase).toList().toString(); });
                            DoubleUnaryOperator sine = Math::sin;
                            say.accept("%.3f".formatted(sine.applyAsDouble(1)) + " " + "I".toLowerCase());
                            Random chance = new Random(7);
                            say.accept(chance.nextInt(1000) + " " + chance.nextGaussian() + " " + chance.nextGaussian() + " " + new Dice().nextLong());
                        }""");
        Random chance = new Random(7);
        assertThat(rig.bootIdle().said())
                .containsExactly(
                        "Dot[x=1, name=p] true",
                        "red2",
                        "[I, J]",
                        "0.841 i",
                        chance.nextInt(1000) + " " + chance.nextGaussian() + " " + chance.nextGaussian() + " "
                                + new Random(7).nextLong());
    }

    @Test
    void mathBecomesStrictMath() throws Exception {
        byte[] patched = Patcher.patch(TestModules.module("M", "double f() { return Math.pow(2, 3); }"), false)
                .classes()
                .get("M");
        assertThat(ClassFiles.parse("M", patched).getConstPool().getClassNames())
                .contains("java/lang/StrictMath")
                .doesNotContain("java/lang/Math");
    }
}
