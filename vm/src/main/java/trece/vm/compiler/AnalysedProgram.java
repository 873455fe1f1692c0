package trece.vm.compiler;

import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.ir.Program;

/** The result of the front end: the IR of a program without errors, and its symbols for the debugger. */
public record AnalysedProgram(Program program, DataSymbols symbols) {}
