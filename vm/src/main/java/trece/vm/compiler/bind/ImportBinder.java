package trece.vm.compiler.bind;

import java.util.HashMap;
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
    private final EntityTypes types = new EntityTypes();
    private final Map<String, Integer> typesByKey = new HashMap<>();

    ImportBinder(Scope scope, Diagnostics diagnostics) {
        this.scope = scope;
        this.diagnostics = diagnostics;
    }

    void load(SyntaxTree tree, ImportResolver imports) {
        boolean caseSensitive = tree.options().contains(CompilerOption.CASE_SENSITIVE);
        add(imports.preloaded(), caseSensitive, tree.routines().get(0).name());
        for (Expression.StringLiteral literal : tree.imports()) {
            String name = tree.literals().get(literal.index());
            try {
                add(imports.resolve(name), caseSensitive, literal);
            } catch (ImportResolver.Unavailable e) {
                diagnostics.error(literal, "cannot import " + name + ": " + e.getMessage(), "");
            }
        }
    }

    private void add(ImportResolver.Offer offer, boolean caseSensitive, Span span) {
        for (ExternalFunction function : offer.functions()) {
            scope.addExternal(Identifiers.key(function.name(), caseSensitive), function);
        }
        for (String name : offer.entityClasses()) {
            String clash = types.add(name);
            if (clash != null) {
                diagnostics.error(span, clash, "rename one of them");
            }
            typesByKey.put(Identifiers.key(name, caseSensitive), EntityTypes.typeOf(name));
        }
    }

    @Nullable
    Integer entityType(Name name) {
        return typesByKey.get(name.key());
    }

    Map<String, Integer> entityTypes() {
        return types.byName();
    }
}
