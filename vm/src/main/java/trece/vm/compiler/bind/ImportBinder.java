package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.ImportResolver;

/** Declares the functions and entity classes of modules. A name that the program declares hides either. */
final class ImportBinder {
    private final Scope scope;
    private final Diagnostics diagnostics;
    private final ModuleEntityTypeIds types = new ModuleEntityTypeIds();
    private final Map<String, Integer> typesByKey = new HashMap<>();

    ImportBinder(Scope scope, Diagnostics diagnostics) {
        this.scope = scope;
        this.diagnostics = diagnostics;
    }

    void load(SyntaxTree tree, ImportResolver imports) {
        boolean caseSensitive = tree.options().contains(CompilerOption.CASE_SENSITIVE);
        add(imports, imports.preloaded(), caseSensitive, tree.routines().get(0).name());
        for (Expression.StringLiteral literal : tree.imports()) {
            String name = tree.literals().get(literal.index());
            try {
                add(imports, imports.resolve(name), caseSensitive, literal);
            } catch (ImportResolver.Unavailable e) {
                diagnostics.error(literal, "cannot import " + name + ": " + e.getMessage(), "");
            }
        }
    }

    private void add(ImportResolver imports, ImportResolver.Offer offer, boolean caseSensitive, Span span) {
        for (ExternalFunction function : offer.functions()) {
            for (String key : keysOf(function.name(), imports, caseSensitive)) {
                scope.addExternal(key, function);
            }
        }
        for (String name : offer.entityClasses()) {
            String clash = types.add(name);
            if (clash != null) {
                diagnostics.error(span, clash, "rename one of them");
            }
            for (String key : keysOf(name, imports, caseSensitive)) {
                typesByKey.put(key, ModuleEntityTypeIds.typeOf(name));
            }
        }
    }

    /** Where case matters, a name is accepted as its module spells it and also in lower case. */
    private static List<String> keysOf(String name, ImportResolver imports, boolean caseSensitive) {
        List<String> keys = new ArrayList<>(List.of(Identifiers.key(name, caseSensitive)));
        if (caseSensitive) {
            keys.addAll(imports.spellingsOf(name));
        }
        return keys;
    }

    @Nullable
    Integer entityType(Name name) {
        return typesByKey.get(name.key());
    }

    Map<String, Integer> entityTypes() {
        return types.byName();
    }
}
