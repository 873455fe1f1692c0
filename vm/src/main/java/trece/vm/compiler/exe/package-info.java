/**
 * The front end for programs that DIV 1 or DIV 2 compiled. It produces the same {@code ir.Program} as the binder does
 * from source. Internal.
 *
 * <pre>
 * Executable          finds the header behind the DOS stub and reads the memory image
 * InstructionDecoder  decodes the stack code, splits fused instructions and cuts the code into routines
 * ExpressionBuilder   runs the stack symbolically, which turns instructions into expression trees
 * PrologueReader      recovers a routine's parameters and privates
 * BodyReader          recovers its statements, as a flat list with gotos
 * ControlFlowBuilder  nests that list into loops and labelled blocks
 * Disassembler        prints the flat list, which stands in the place of the source
 * </pre>
 *
 * Save states hold resume points and pending values, which follow from the shape of the statements and expressions. So
 * the translation is frozen, as the binder's is.
 */
@NullMarked
package trece.vm.compiler.exe;

import org.jspecify.annotations.NullMarked;
