package trece.vm.compiler.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeIterator;
import javassist.bytecode.InstructionPrinter;
import javassist.bytecode.MethodInfo;
import org.junit.jupiter.api.Test;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;

/** A snapshot of the bytecode of one small process, so that any change to generated code shows in review. */
class BytecodeTest {
    @Test
    void aProcessIsAStateMachineThatCallsBuiltInsDirectly() throws IOException, BadBytecode {
        assertThat(listing("PROGRAM ship; BEGIN LOOP advance(2); FRAME; END END", "ship-0-run"))
                .isEqualTo("""
                        0: iconst_0
                        1: istore_2
                        2: iconst_0
                        3: istore_3
                        4: iconst_0
                        5: istore 4
                        7: iconst_0
                        8: istore 5
                        10: aload_1
                        11: invokevirtual id
                        14: istore_2
                        15: iload_0
                        16: lookupswitch { default: 44 0: 44 1: 61}
                        44: getstatic DIV1-advance
                        47: iconst_2
                        48: invokevirtual advance
                        51: pop
                        52: getstatic CALLS
                        55: aload_1
                        56: iconst_1
                        57: invokevirtual frame
                        60: ireturn
                        61: getstatic WATCHDOG
                        64: invokevirtual tick
                        67: goto 44
                        70: iconst_0
                        71: ireturn
                        """);
    }

    private static String listing(String source, String name) throws IOException, BadBytecode {
        byte[] bytes = TestRig.compile(source, CompileFlags.DEFAULT)
                .code(CodegenMode.OPTIMISED)
                .classFiles()
                .get(0);
        MethodInfo method = new ClassFile(new DataInputStream(new ByteArrayInputStream(bytes))).getMethod(name);
        StringBuilder listing = new StringBuilder();
        for (CodeIterator code = method.getCodeAttribute().iterator(); code.hasNext(); ) {
            int pc = code.next();
            String instruction = InstructionPrinter.instructionString(code, pc, method.getConstPool());
            String brief =
                    instruction.replaceAll("#\\d+ = \\w+ [\\w.]*\\.|\\(.*", "").replaceAll("\\s+", " ");
            listing.append(pc).append(": ").append(brief).append('\n');
        }
        return listing.toString();
    }
}
