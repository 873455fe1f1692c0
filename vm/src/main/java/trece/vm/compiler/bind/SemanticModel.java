package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;

/**
 * What the binder found out about each name and expression, for warnings and the language server. Ordinary compilation
 * uses a disabled model, which records nothing.
 *
 * <p>Variables and constants are compared by identity, because privates of different routines can be equal records.
 */
public final class SemanticModel {
    private final boolean enabled;
    private final NavigableMap<Integer, Occurrence> occurrences = new TreeMap<>();
    private final IdentityHashMap<Symbol, Name> declarations = new IdentityHashMap<>();
    private final IdentityHashMap<Symbol, Name> predefined = new IdentityHashMap<>();
    private final IdentityHashMap<Symbol, Boolean> referenced = new IdentityHashMap<>();
    private final IdentityHashMap<Expression, Operand> operands = new IdentityHashMap<>();
    private Map<String, Symbol> shared = Map.of();
    private boolean inPredefined = true;

    /** One place where a symbol is declared or used. */
    public record Occurrence(Name name, Symbol symbol, boolean isDeclaration) {}

    public SemanticModel(boolean enabled) {
        this.enabled = enabled;
    }

    /** Every occurrence that starts in a range of offsets, in order. */
    public Collection<Occurrence> occurrences(int from, int to) {
        return Collections.unmodifiableCollection(occurrences.subMap(from, to).values());
    }

    public List<Occurrence> occurrencesOf(Symbol symbol) {
        boolean byValue = symbol instanceof Symbol.BuiltIn;
        List<Occurrence> found = new ArrayList<>();
        for (Occurrence occurrence : occurrences.values()) {
            if (byValue ? symbol.equals(occurrence.symbol()) : isSame(symbol, occurrence.symbol())) {
                found.add(occurrence);
            }
        }
        return found;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Symbol one, Symbol other) {
        return one == other;
    }

    /** The occurrence that holds an offset or ends at it. */
    public @Nullable Occurrence occurrenceAt(int offset) {
        Map.Entry<Integer, Occurrence> entry = occurrences.floorEntry(offset);
        return entry != null && offset <= entry.getValue().name().end() ? entry.getValue() : null;
    }

    /** The symbol that a name was resolved to, or null after an error. */
    public @Nullable Symbol symbolOf(Name name) {
        Occurrence occurrence = occurrences.get(name.start());
        return occurrence != null && occurrence.name().equals(name) ? occurrence.symbol() : null;
    }

    /** Where the program declares a symbol; null if it does not. */
    public @Nullable Name declarationOf(Symbol symbol) {
        return declarations.get(symbol);
    }

    /** Where {@link Predefined#SOURCE} declares a symbol; null if it does not. */
    public @Nullable Name predefinedDeclarationOf(Symbol symbol) {
        return predefined.get(symbol);
    }

    public boolean isReferenced(Symbol symbol) {
        return referenced.containsKey(symbol);
    }

    /** All that every routine can name, by key: constants, globals, locals, routines, and functions of either kind. */
    public Map<String, Symbol> sharedSymbols() {
        return shared;
    }

    /** The IR of an expression, with constants folded; null after an error in it. */
    public @Nullable Expr valueOf(Expression expression) {
        Operand operand = operands.get(expression);
        return operand == null || operand.isError() ? null : operand.value();
    }

    /** Whether the compiler treats an expression as a string. */
    public boolean isText(Expression expression) {
        Operand operand = operands.get(expression);
        return operand != null && operand.isText();
    }

    /** Names from now on are the program's, and not in {@link Predefined#SOURCE}. */
    void endPredefined() {
        inPredefined = false;
    }

    void declared(Name name, Symbol symbol) {
        if (enabled && inPredefined) {
            predefined.put(symbol, name);
        } else if (enabled && name.end() != Span.UNFINISHED) {
            declarations.put(symbol, name);
            occurrences.put(name.start(), new Occurrence(name, symbol, true));
        }
    }

    /** The store of an argument names a new parameter at its own declaration, which does not count as a use. */
    void used(Name name, Symbol symbol) {
        if (enabled
                && !inPredefined
                && name.end() != Span.UNFINISHED
                && occurrences.putIfAbsent(name.start(), new Occurrence(name, symbol, false)) == null) {
            referenced.put(symbol, true);
        }
    }

    void bound(Expression expression, Operand operand) {
        if (enabled) {
            operands.put(expression, operand);
        }
    }

    void finish(Scope scope) {
        if (enabled) {
            shared = scope.sharedSymbols();
        }
    }
}
