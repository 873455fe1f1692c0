package trece.loader.patch;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.div.Div;
import trece.loader.image.Member;

/** The parts of the JDK that a module may use. Anything else is refused, where possible with an alternative. */
final class AllowList {
    private static final String NO_FILES = "a module has no host files; use div_fopen";
    private static final String NO_THREADS = "a module has no threads; spread the work over frames";
    private static final String NO_REFLECTION = "a module has no reflection; reach other modules with @DivImport";
    private static final String NO_CLOCK = "a module has no clock; import timer or fps";
    private static final String NO_RANDOMNESS = "a run must repeat exactly; use div_rand, or new Random(seed)";
    private static final String NO_HASH_ORDER =
            "its order can differ between runs; use LinkedHashMap, LinkedHashSet, TreeMap or TreeSet";
    private static final String NO_IDENTITY = "it differs between runs; use an id or a counter of your own";
    private static final String NO_HOST = "a module cannot reach the host; use the console's symbols and built-ins";
    private static final String NO_ENCODING =
            "it depends on the host's settings; name one, as in StandardCharsets.ISO_8859_1 or Locale.ROOT";
    private static final String NO_OUTPUT = "a module has no terminal; use Div.say or Div.warn";
    private static final String UNLISTED = "it is not on the allow-list; see docs/modules-safety.md for what is";

    /** Classes whose members are all allowed, except those in {@link #REFUSED}. */
    private static final Pattern CLASSES = anyOf(
            Pattern.quote(Div.class.getPackageName()) + "\\.\\w+",
            "java\\.lang\\.(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Enum|Record|Throwable)",
            "java\\.lang\\.(Number|Byte|Short|Integer|Long|Float|Double|Character|Boolean|Void)",
            "java\\.lang\\.(Appendable|Comparable|Iterable|Runnable|Cloneable|AutoCloseable|annotation\\.Annotation)",
            "java\\.(lang|util|io|nio)\\.\\w*(Exception|Error)",
            "java\\.util\\.(Arrays|Collections|Objects|Comparator|BitSet|StringJoiner|Random|Optional\\w*)",
            "java\\.util\\.(Collection|List|Set|Map|Map\\$Entry|Queue|Deque|Iterator|ListIterator|RandomAccess)",
            "java\\.util\\.(ArrayList|LinkedList|Vector|Stack|ArrayDeque|PriorityQueue|Abstract(Collection|List|Set|Map))",
            "java\\.util\\.(LinkedHash|Tree|Enum|Sorted|Navigable|Sequenced)(Map|Set)",
            "java\\.util\\.(AbstractMap\\$Simple\\w*Entry|Enumeration|PrimitiveIterator(\\$\\w+)?)",
            "java\\.util\\.(StringTokenizer|HexFormat|Base64(\\$\\w+)?)",
            "java\\.util\\.concurrent\\.atomic\\.Atomic(Boolean|Integer|Long)",
            "java\\.math\\.\\w+",
            "java\\.util\\.(function|regex)\\.\\w+",
            "java\\.util\\.(Int|Long|Double)SummaryStatistics",
            "java\\.util\\.stream\\.((Int|Long|Double)?Stream(\\$Builder)?|Collectors?)",
            "java\\.util\\.zip\\.(CRC32|Adler32|Checksum)",
            "java\\.io\\.(Serializable|Closeable|(ByteArray|Data)?(In|Out)putStream)",
            "java\\.nio\\.((Byte|Short|Char|Int|Long|Float|Double)?Buffer|ByteOrder|charset\\.(Charset|StandardCharsets))");

    /** Members of other classes that may be used. */
    private static final Pattern MEMBERS = anyOf(
            "java\\.lang\\.System\\.arraycopy .*",
            "java\\.lang\\.Class\\.(getName|getSimpleName|isInstance|cast|getEnumConstants|desiredAssertionStatus) .*",
            "java\\.util\\.Locale\\.(ROOT|US|ENGLISH) .*");

    /** The bootstrap classes that javac uses for lambdas, string concatenation, records and switches. */
    private static final Pattern BOOTSTRAPS = anyOf(
            "java\\.lang\\.invoke\\.(LambdaMetafactory|StringConcatFactory)",
            "java\\.lang\\.runtime\\.(ObjectMethods|SwitchBootstraps)");

    private record Rule(Pattern uses, String advice) {
        Rule(String advice, String... uses) {
            this(anyOf(uses), advice);
        }
    }

    /**
     * Exceptions to {@link #CLASSES}. A pattern that names no class applies to all, so that a method cannot be reached
     * through a subclass, or through an interface of the module's own.
     */
    private static final List<Rule> REFUSED = List.of(
            new Rule(
                    NO_THREADS,
                    ".*\\.(parallel|parallelStream|parallelSort|parallelSetAll|parallelPrefix|parallelMultiply) .*",
                    ".*\\.(wait \\((J|JI)?\\)V|notify(All)? \\(\\)V)",
                    ".*Collectors\\.\\w*Concurrent\\w* .*"),
            new Rule(NO_OUTPUT, ".*\\.printStackTrace .*"),
            new Rule(NO_REFLECTION, ".*\\.(getStackTrace|describeConstable|resolveConstantDesc) .*"),
            new Rule(
                    NO_RANDOMNESS,
                    "java\\.lang\\.(Strict)?Math\\.random .*",
                    "java\\.util\\.Random\\.<init> \\(\\)V",
                    "java\\.math\\.BigInteger\\.(\\w*[pP]robablePrime .*|<init> \\(IILjava/util/Random;\\)V)",
                    "java\\.util\\.Collections\\.shuffle \\(Ljava/util/List;\\)V"),
            new Rule(
                    NO_IDENTITY,
                    "java\\.lang\\.(Object|Enum)\\.hashCode .*",
                    "java\\.util\\.Objects\\.toIdentityString .*"),
            new Rule(
                    NO_HASH_ORDER,
                    "java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf) .*",
                    "java\\.util\\.stream\\.Collectors\\.(to(Unmodifiable)?(Set|Map)|groupingBy) (?!.*Supplier).*"),
            new Rule(
                    "a save state cannot hold access order; remove a key and put it again",
                    "java\\.util\\.LinkedHashMap\\.<init> \\(IFZ\\)V"),
            new Rule(
                    NO_HOST,
                    "java\\.lang\\.\\w+\\.(getInteger|getLong|getBoolean) .*",
                    "java\\.nio\\.\\w+\\.(allocateDirect|nativeOrder) .*"),
            new Rule(
                    NO_ENCODING,
                    "java\\.nio\\.charset\\.Charset\\.(defaultCharset|availableCharsets) .*",
                    "java\\.io\\.ByteArrayOutputStream\\.toString \\(\\).*",
                    "java\\.lang\\.String\\.<init> \\(\\[B(II)?\\)V"));

    /** The advice to give for a class or member that is not allowed. It is compiled only when there is one. */
    private static final class Advice {
        static final List<Rule> RULES = List.of(
                new Rule(NO_OUTPUT, "java\\.lang\\.System\\.(out|err|in|console) .*", "java\\.io\\.PrintStream\\..*"),
                new Rule(NO_FILES, "java\\.(io|nio\\.file|nio\\.channels)\\..*"),
                new Rule("a module has no network; keep data in files, with div_fopen", "javax?\\.net\\..*"),
                new Rule(NO_RANDOMNESS, ".*Random\\w*\\..*", "java\\.util\\.UUID\\..*"),
                new Rule(NO_THREADS, "java\\.lang\\.Thread.*", "java\\.util\\.(concurrent|Timer).*"),
                new Rule(
                        NO_CLOCK,
                        "java\\.lang\\.System\\.(nanoTime|currentTimeMillis) .*",
                        "java\\.time\\..*",
                        "java\\.util\\.(Date|\\w*Calendar)\\..*"),
                new Rule(NO_REFLECTION, "java\\.lang\\.(Class|Module|StackWalker|reflect|invoke).*", "sun\\..*"),
                new Rule(NO_IDENTITY, "java\\.lang\\.System\\.identityHashCode .*"),
                new Rule(NO_HASH_ORDER, "java\\.util\\.\\w*Hash(Map|Set|table)\\..*"),
                new Rule(NO_ENCODING, "java\\.util\\.Locale\\..*"),
                new Rule(
                        "a module cannot end the console; call the built-in exit",
                        "java\\.lang\\.(System|Runtime)\\.(exit|halt) .*"),
                new Rule(NO_HOST, "java\\.lang\\.(System|Runtime|Process\\w*)\\..*"));
    }

    private AllowList() {}

    /** Why a class may not be extended, created or named as a constant; null if it may. */
    static @Nullable String reasonToRefuse(String className) {
        return CLASSES.matcher(className).matches() ? null : adviceOn(className + ".<init> ");
    }

    /** Why a member of a class from outside the module may not be used; null if it may. */
    static @Nullable String reasonToRefuse(Member member) {
        String use = member.owner() + "." + member.name() + " " + member.descriptor();
        if (CLASSES.matcher(member.owner()).matches()) {
            return firstMatch(REFUSED, use);
        }
        return MEMBERS.matcher(use).matches() ? null : adviceOn(use);
    }

    static boolean allowsBootstrap(Member method) {
        return BOOTSTRAPS.matcher(method.owner()).matches();
    }

    private static String adviceOn(String use) {
        return Objects.requireNonNullElse(firstMatch(Advice.RULES, use), UNLISTED);
    }

    private static @Nullable String firstMatch(List<Rule> rules, String use) {
        for (Rule rule : rules) {
            if (rule.uses().matcher(use).matches()) {
                return rule.advice();
            }
        }
        return null;
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns), Pattern.DOTALL);
    }
}
