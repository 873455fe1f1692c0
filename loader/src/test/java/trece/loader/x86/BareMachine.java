package trece.loader.x86;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.loader.x86.cpu.Alu;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.Subroutine;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.emit.Translator;
import trece.loader.x86.memory.AddressSpace;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;
import trece.vm.core.fault.FuelMeter;
import trece.vm.host.Host;

/** A processor and memory without a console, laid out as the instruction vectors expect. */
final class BareMachine {
    static final int CODE = 0x401000;
    static final int DATA = 0x500000;

    final Ram ram = new Ram(DATA, 0, 0);
    final Map<Integer, Subroutine> services = new HashMap<>();
    final Cpu cpu = new Cpu(this::subroutineAt);
    final FuelMeter watchdog = new FuelMeter(new Host() {}, () -> 1) {
        @Override
        protected void overrun() {
            throw new X86Fault("ran too long");
        }
    };

    private Translator translator;

    /** Replaces the code at {@link #CODE}. */
    void load(byte[] code) {
        CodeSegment segment = new CodeSegment(CODE, code);
        translator = new Translator("TEST", segment, cpu, new AddressSpace(ram, List.of(segment)), watchdog);
    }

    Subroutine subroutineAt(int address) {
        return services.containsKey(address) ? services.get(address) : translator.functionAt(address);
    }

    /** Calls the code with zeros in the registers and a stack, and gives EAX. */
    int call() {
        cpu.reset();
        watchdog.restart();
        cpu.esp = DATA + Ram.STACK_BYTES / 2;
        ram.write(cpu.esp, 4, Cpu.CONSOLE_ADDRESS);
        cpu.callFromConsole(CODE);
        return cpu.eax;
    }

    int eflags() {
        return cpu.cf
                | Alu.parity(cpu.pf) << 2
                | (cpu.af & 0x10)
                | (cpu.zf == 0 ? 0x40 : 0)
                | cpu.sf >>> 31 << 7
                | (cpu.direction() & 0x400)
                | cpu.of >>> 31 << 11;
    }

    void setEflags(int flags) {
        cpu.cf = flags & 1;
        cpu.pf = ~flags & 4;
        cpu.af = flags;
        cpu.zf = ~flags & 0x40;
        cpu.sf = flags << 24;
        cpu.of = flags << 20;
        cpu.setDirection((flags & 0x400) == 0 ? 1 : -1);
    }

    int[] registers() {
        return new int[] {cpu.eax, cpu.ecx, cpu.edx, cpu.ebx, cpu.esp, cpu.ebp, cpu.esi, cpu.edi};
    }

    void setRegisters(int[] values) {
        cpu.eax = values[0];
        cpu.ecx = values[1];
        cpu.edx = values[2];
        cpu.ebx = values[3];
        cpu.esp = values[4];
        cpu.ebp = values[5];
        cpu.esi = values[6];
        cpu.edi = values[7];
    }
}
