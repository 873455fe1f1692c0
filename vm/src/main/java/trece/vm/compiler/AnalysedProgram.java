package trece.vm.compiler;

import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.ir.Program;

/** A program that has no errors, and the names of its data. */
public record AnalysedProgram(Program program, DataSymbols symbols) {}
