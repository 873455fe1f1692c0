package trece.vm.compiler;

import java.util.List;
import java.util.Map;
import trece.vm.builtin.BuiltinTable;
import trece.vm.compiler.bind.Symbols;
import trece.vm.compiler.ir.*;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.hook.Imports;

/** Parses and binds a source. */
public final class FrontEnd {
    private FrontEnd() {}

    public static Analysis analyse(SourceFile source, Dialect dialect, BuiltinTable builtins, Imports imports)
            throws CompileException {
        if (!source.text().isEmpty()) {
            throw new CompileException(1, source.name() + ": the parser is not written yet");
        }
        Image none = new Image(new int[0]);
        return new Analysis(new Program(none, none, List.of(), Map.of(), 0, false), new Symbols());
    }
}
