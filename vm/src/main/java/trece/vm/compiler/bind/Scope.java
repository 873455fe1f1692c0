package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.Suggestions;
import trece.vm.compiler.syntax.Name;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ExternalFunction;

/** The symbol table: the program's single name space, and the privates of the current routine. */
final class Scope {
    private final BuiltinTable builtins;
    private final Diagnostics diagnostics;
    private final SemanticModel model;
    private final Map<String, Symbol> shared = new LinkedHashMap<>();
    private final Map<String, Symbol> externals = new LinkedHashMap<>();

    /** Each routine's index by its name, known from the start since a call may come before the definition. */
    private final Map<String, Integer> routines = new LinkedHashMap<>();

    private Map<String, Symbol> privates = new LinkedHashMap<>();
    private Set<String> reportedUndeclared = new HashSet<>();

    Scope(BuiltinTable builtins, Diagnostics diagnostics, SemanticModel model) {
        this.model = model;
        this.builtins = builtins;
        this.diagnostics = diagnostics;
    }

    SemanticModel model() {
        return model;
    }

    /** The symbols that every routine can name, by key. A program's own names hide the functions. */
    Map<String, Symbol> sharedSymbols() {
        Map<String, Symbol> all = new LinkedHashMap<>();
        for (BuiltinDeclaration builtin : builtins.functions()) {
            all.put(builtin.name(), new Symbol.BuiltIn(builtin));
        }
        all.putAll(externals);
        all.putAll(shared);
        return all;
    }

    void registerDefinition(Name name, int index) {
        routines.putIfAbsent(name.key(), index);
    }

    void addExternal(String key, ExternalFunction function) {
        externals.putIfAbsent(key, new Symbol.External(function));
    }

    void enterRoutine() {
        privates = new LinkedHashMap<>();
        reportedUndeclared = new HashSet<>();
    }

    /** The symbol that the source has declared or used under this name so far, or a built-in whose name is reserved. */
    @Nullable
    Symbol findDeclared(Name name) {
        Symbol symbol = privates.get(name.key());
        if (symbol == null) {
            symbol = shared.get(name.key());
        }
        if (symbol != null) {
            return symbol;
        }
        BuiltinDeclaration builtin = builtins.function(name.key());
        return builtin != null && builtin.about().origin() == Builtin.Origin.DIV1 ? find(name.key(), builtin) : null;
    }

    /**
     * As {@link #findDeclared}, then any module function or built-in. Null for an unknown name, and for a routine that
     * has not been used or defined yet.
     */
    @Nullable
    Symbol find(Name name) {
        Symbol symbol = findDeclared(name);
        return symbol != null || isRoutine(name) ? symbol : find(name.key(), builtins.function(name.key()));
    }

    private @Nullable Symbol find(String key, @Nullable BuiltinDeclaration builtin) {
        Symbol external = externals.get(key);
        return external != null || builtin == null ? external : new Symbol.BuiltIn(builtin);
    }

    boolean isRoutine(Name name) {
        return routines.containsKey(name.key());
    }

    /** Declares an undeclared name as a routine, whether or not the source defines it later. */
    RoutineSymbol declareRoutine(Name name) {
        RoutineSymbol callee = new RoutineSymbol(name, routines.getOrDefault(name.key(), RoutineSymbol.UNDEFINED));
        shared.put(name.key(), callee);
        return callee;
    }

    /** Reports an error if the name is already declared. Callers declare it anyway, to avoid cascading errors. */
    void checkUndeclared(Name name) {
        Symbol other = findDeclared(name);
        if (other != null) {
            diagnostics.error(name, name.spelling() + " is already " + other.describe(), "choose another name");
        }
    }

    void declare(Name name, Symbol symbol) {
        boolean own = symbol instanceof Variable variable && variable.storage() == Variable.Storage.PRIVATE;
        (own ? privates : shared).put(name.key(), symbol);
    }

    /** Returns the variable of this name, or reports an error and returns null. */
    @Nullable
    Variable resolveVariable(Name name) {
        Symbol symbol = find(name);
        if (symbol != null) {
            model.used(name, symbol);
        }
        if (symbol instanceof Variable variable) {
            return variable;
        }
        if (symbol instanceof Symbol.Constant) {
            diagnostics.error(name, name.spelling() + " is a constant, not a variable", "");
        } else if (symbol != null || isRoutine(name)) {
            String kind = symbol == null ? "a process or function" : symbol.describe();
            String help = "to call it, write " + name.spelling() + "(...)"
                    + (isRoutine(name) ? "; for its type, write TYPE " + name.spelling() : "");
            diagnostics.error(name, name.spelling() + " is " + kind + ", not a variable", help);
        } else if (reportedUndeclared.add(name.key()) && diagnostics.wouldReport(name)) {
            List<String> known = namesOf(privates.values());
            known.addAll(namesOf(shared.values()));
            String help = Suggestions.suggest(name.spelling(), known, "declare it under GLOBAL, LOCAL or PRIVATE");
            diagnostics.error(name, name.spelling() + " is not declared", help);
        }
        return null;
    }

    void reportUndefinedRoutines() {
        for (Symbol symbol : shared.values()) {
            if (symbol instanceof RoutineSymbol callee
                    && callee.index == RoutineSymbol.UNDEFINED
                    && diagnostics.wouldReport(callee.reportUndefinedAt)) {
                List<String> known = new ArrayList<>(routines.keySet());
                known.addAll(externals.keySet());
                for (BuiltinDeclaration builtin : builtins.functions()) {
                    known.add(builtin.name());
                }
                String help = Suggestions.suggest(callee.name(), known, "define it, or IMPORT the module that has it");
                diagnostics.error(
                        callee.reportUndefinedAt, "there is no process or function named " + callee.name(), help);
            }
        }
    }

    static List<String> namesOf(Collection<? extends Symbol> symbols) {
        List<String> names = new ArrayList<>();
        for (Symbol symbol : symbols) {
            names.add(symbol.name());
        }
        return names;
    }
}
