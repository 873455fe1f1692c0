package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import trece.vm.compiler.AnalysedProgram;
import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.bind.Variable.Storage;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Routine;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.MemoryMap;

/**
 * The memory that a compiled program starts with, and names for it. The file lacks most starting values of the
 * predefined variables, so they are taken from an empty source program.
 *
 * <p>The file has no names for the program's own data. Three tables stand for it: {@code global[address]}, and {@code
 * local[offset]} and {@code private[offset]}, which both count from the start of the record.
 */
final class MemoryImage {
    static final String GLOBAL_TABLE = "global";
    static final String LOCAL_TABLE = "local";
    static final String PRIVATE_TABLE = "private";

    // DIV 2 added fields to the end of these two structs.
    private static final int DIV1_MOUSE_FIELDS = 12;
    private static final int DIV1_SETUP_FIELDS = 8;

    private static final int DIV1_VOLUME = 15;

    private final Executable executable;
    private final ExecutableHeader header;
    private final AnalysedProgram predefined;

    /** Where a DIV 1 program has the system area, which holds the globals that DIV 2 added. */
    private final int div1SystemArea;

    MemoryImage(Executable executable, AnalysedProgram predefined) {
        this.executable = executable;
        this.predefined = predefined;
        header = executable.header();
        div1SystemArea = executable.size() | 1;
    }

    /** Memory from address 0 up to the root's record. */
    DataSegment data() {
        return new DataSegment(header.isDiv1() ? div1Data() : div2Data());
    }

    private int[] div2Data() {
        int[] cells = executable.cells(0, executable.size());
        int[] defaults = predefined.program().data().toArray();
        int start = Global.DIV2_START;
        System.arraycopy(defaults, start, cells, start, Global.DIV2_END - start);
        cells[header.codeEnd() + Local.BOX_X1] = -1;
        return cells;
    }

    private int[] div1Data() {
        int[] cells = executable.cells(0, div1SystemArea + MemoryMap.SYSTEM_CELLS);
        int[] defaults = predefined.program().data().toArray();
        System.arraycopy(defaults, 0, cells, div1SystemArea, Global.DIV2_END);
        for (Variable variable : predefinedGlobals()) {
            int size = (int) variable.type().cells();
            System.arraycopy(defaults, globalOf(variable).div2Address(), cells, variable.offset(), size);
        }
        for (Global volume : List.of(Global.SETUP_MASTER, Global.SETUP_SOUND_FX, Global.SETUP_CD_AUDIO)) {
            cells[volume.div1Address(div1SystemArea)] = DIV1_VOLUME;
        }
        return cells;
    }

    /** The start of every record, in DIV 2's layout. */
    DataSegment locals() {
        if (!header.isDiv1()) {
            int[] cells = executable.cells(header.codeEnd(), header.textStart());
            cells[Local.BOX_X1] = -1;
            return new DataSegment(cells);
        }
        int[] cells = new int[header.recordLocalCells()];
        System.arraycopy(predefined.program().locals().toArray(), 0, cells, 0, Local.FATHER);
        int[] named = executable.cells(header.codeEnd() + Div1Locals.FATHER, header.textStart());
        System.arraycopy(named, 0, cells, Local.FATHER, named.length);
        return new DataSegment(cells);
    }

    /** The predefined globals, at the addresses that they have in this program. */
    List<Variable> predefinedGlobals() {
        if (!header.isDiv1()) {
            return predefined.symbols().globals();
        }
        List<Variable> globals = new ArrayList<>();
        for (Variable variable : predefined.symbols().globals()) {
            Global global = globalOf(variable);
            DataType type = variable.type();
            if (global == Global.MOUSE || global == Global.SETUP) {
                int fields = global == Global.MOUSE ? DIV1_MOUSE_FIELDS : DIV1_SETUP_FIELDS;
                type = new DataType(
                        type.kind(), false, type.bounds(), type.structType().firstFields(fields));
            }
            globals.add(new Variable(variable.name(), Storage.GLOBAL, global.div1Address(div1SystemArea), type, true));
        }
        return globals;
    }

    /** The predefined locals that this version of DIV has. */
    List<Variable> predefinedLocals() {
        List<Variable> locals = new ArrayList<>();
        for (Variable local : predefined.symbols().locals()) {
            if (!header.isDiv1() || local.offset() < Div1Locals.toDiv2(Div1Locals.COUNT)) {
                locals.add(local);
            }
        }
        return locals;
    }

    DataSymbols symbols(List<Routine> routines) {
        List<Variable> globals = new ArrayList<>(predefinedGlobals());
        globals.add(table(GLOBAL_TABLE, Storage.GLOBAL, header.codeStart()));
        List<Variable> locals = predefinedLocals();
        locals.add(table(LOCAL_TABLE, Storage.LOCAL, header.recordLocalCells()));
        List<List<Variable>> privates = new ArrayList<>();
        for (Routine routine : routines) {
            int cells = routine.parameters().length() + routine.privates().length();
            Variable table = table(PRIVATE_TABLE, Storage.PRIVATE, header.recordLocalCells() + cells);
            privates.add(cells == 0 ? List.of() : List.of(table));
        }
        return new DataSymbols(globals, locals, privates, List.of(), false);
    }

    private static Variable table(String name, Storage storage, int cells) {
        return new Variable(name, storage, 0, new DataType(DataType.Kind.INT, false, List.of(cells - 1), null), false);
    }

    private static Global globalOf(Variable predefined) {
        return Global.valueOf(predefined.name().toUpperCase(Locale.ROOT));
    }
}
