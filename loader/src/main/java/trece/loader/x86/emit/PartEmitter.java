package trece.loader.x86.emit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.emit.MethodCode.Label;
import trece.loader.x86.flow.FlowGraph;
import trece.loader.x86.flow.FunctionPart;
import trece.loader.x86.flow.Liveness;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.BlockExit;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.ir.Values;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;
import trece.vm.core.fault.FuelMeter;

/**
 * Writes one part of a function as a static method. The method takes the number of the block to start at, and returns
 * that of the block in another part to go on at, or {@link FlowGraph#OUTSIDE} when control has left the function.
 *
 * <p>The registers and flags that the part uses live in local variables. The live ones are loaded from the {@link Cpu} on
 * entry and after a call, and stored there before a call and on the way out. A variable counts the instructions that
 * run, and is charged to the watchdog on the way out, and at the start of a loop once it is large.
 */
final class PartEmitter {
    static final String DESCRIPTOR = "(I)I";

    private static final int WORK_PER_CHARGE = 1 << 16;

    private static final Helper CHARGE = Helper.of(FuelMeter.class, "charge");
    private static final Helper CALL = Helper.of(Cpu.class, "call");
    private static final Helper BEGIN_CALL = Helper.of(Cpu.class, "beginCall");
    private static final Helper END_CALL = Helper.of(Cpu.class, "endCall");
    private static final Helper LEAVE = Helper.of(Cpu.class, "leave");

    private final FunctionClass owner;
    private final CodeSegment segment;
    private final FlowGraph graph;
    private final Liveness liveness;
    private final FunctionPart part;
    private final MethodCode code;
    private final LocalVariables locals;
    private final ValueEmitter values;
    private final StepEmitter steps;
    private final Map<Integer, Label> blockLabels = new HashMap<>();

    /** For each set of registers and flags to store, the code that stores them and returns. */
    private final Map<Integer, Label> epilogues = new TreeMap<>();

    PartEmitter(
            FunctionClass owner, CodeSegment segment, Ram ram, FlowGraph graph, Liveness liveness, FunctionPart part) {
        this.owner = owner;
        this.segment = segment;
        this.graph = graph;
        this.liveness = liveness;
        this.part = part;
        code = owner.newCode();
        locals = new LocalVariables(code);
        values = new ValueEmitter(owner, code, locals);
        steps = new StepEmitter(code, locals, values, new AccessEmitter(owner, code, locals, values, ram));
    }

    MethodCode emit() {
        emitEntry();
        BitSet blocks = part.blocks();
        for (int number = blocks.nextSetBit(0); number >= 0; number = blocks.nextSetBit(number + 1)) {
            emitBlock(number, blocks.nextSetBit(number + 1));
        }
        for (Map.Entry<Integer, Label> epilogue : epilogues.entrySet()) {
            code.place(epilogue.getValue());
            storeRegisters(epilogue.getKey());
            chargeWork();
            code.addIload(LocalVariables.NEXT_BLOCK);
            code.addOpcode(Opcode.IRETURN);
        }
        return code;
    }

    private void emitEntry() {
        int live = 0;
        List<Label> targets = new ArrayList<>();
        for (int entry : part.entries()) {
            live |= liveness.before(graph.block(entry).address());
            targets.add(labelOf(entry));
        }
        loadRegisters(live);
        resetWork();
        // The first block is always an entry.
        if (targets.size() > 1) {
            code.addIload(LocalVariables.NEXT_BLOCK);
            code.select(part.entries(), targets, targets.get(0));
        }
    }

    /** {@code following} is the block whose code comes next. */
    private void emitBlock(int number, int following) {
        BasicBlock block = liveness.block(number);
        code.place(labelOf(number));
        if (graph.isLoopHeader(number)) {
            chargeWorkIfLarge(block.address());
        }
        code.addIload(LocalVariables.WORK);
        code.apply(Opcode.IADD, block.instructions());
        code.addIstore(LocalVariables.WORK);
        steps.emit(block);

        BlockExit exit = block.exit();
        if (exit instanceof BlockExit.Jump jump) {
            goTo(jump.target(), block, following);
        } else if (exit instanceof BlockExit.Branch branch) {
            emitBranch(branch, block, following);
        } else if (exit instanceof BlockExit.ComputedJump jump) {
            emitComputedJump(jump, block);
        } else if (exit instanceof BlockExit.Call call) {
            emitCall(call, block);
            goTo(call.returnAddress(), block, following);
        } else {
            emitTrap((BlockExit.Trap) exit, block);
        }
    }

    private void emitBranch(BlockExit.Branch branch, BasicBlock block, int following) {
        if (isHere(branch.taken())) {
            values.jumpIf(branch.test(), labelOf(graph.numberOf(branch.taken())));
        } else {
            Label notTaken = new Label();
            values.jumpIf(branch.test().negated(), notTaken);
            goElsewhere(branch.taken(), block);
            code.place(notTaken);
        }
        goTo(branch.otherwise(), block, following);
    }

    private void emitComputedJump(BlockExit.ComputedJump jump, BasicBlock block) {
        if (!jump.successors().isEmpty()) {
            List<Label> cases = new ArrayList<>();
            for (int target : jump.successors()) {
                cases.add(isHere(target) ? labelOf(graph.numberOf(target)) : new Label());
            }
            Label unknown = new Label();
            values.push(jump.target());
            code.select(jump.successors(), cases, unknown);
            for (int i = 0; i < cases.size(); i++) {
                if (!isHere(jump.successors().get(i))) {
                    code.place(cases.get(i));
                    goElsewhere(jump.successors().get(i), block);
                }
            }
            code.place(unknown);
        }
        leaveFunction(jump.target(), block);
    }

    /** A direct call names the callee's class, which the JVM has translated when the call first runs. */
    private void emitCall(BlockExit.Call call, BasicBlock block) {
        storeRegisters(part.written());
        code.markInstruction(block.lastAddress());
        IrValue returnAddress = Values.constant(call.returnAddress());
        if (call.target() instanceof IrValue.IntConstant direct && segment.contains(direct.value(), 1)) {
            values.push(BEGIN_CALL.apply());
            code.addInvokestatic(FunctionClass.nameOf(direct.value()), FunctionClass.ENTRY_METHOD, "()V");
            values.push(END_CALL.apply(returnAddress));
        } else {
            values.push(CALL.apply(call.target(), returnAddress));
        }
        loadRegisters(liveness.before(call.returnAddress()));
    }

    private void emitTrap(BlockExit.Trap trap, BasicBlock block) {
        code.markInstruction(block.lastAddress());
        code.addNew(X86Fault.class.getName());
        code.addOpcode(Opcode.DUP);
        code.addLdc(trap.whatItDid());
        code.addInvokespecial(X86Fault.class.getName(), MethodInfo.nameInit, "(Ljava/lang/String;)V");
        code.addOpcode(Opcode.ATHROW);
    }

    private void goTo(int address, BasicBlock from, int following) {
        if (!isHere(address)) {
            goElsewhere(address, from);
        } else if (graph.numberOf(address) != following) {
            code.jump(Opcode.GOTO, labelOf(graph.numberOf(address)));
        }
    }

    /** Goes to an address in another part, or outside the function. */
    private void goElsewhere(int address, BasicBlock from) {
        int number = graph.numberOf(address);
        if (number == FlowGraph.OUTSIDE) {
            leaveFunction(Values.constant(address), from);
        } else {
            // All targets of a computed jump share one epilogue, or a large table could overfill the method.
            boolean isComputed = from.exit() instanceof BlockExit.ComputedJump;
            returnWith(number, isComputed ? Slot.ALL_CPU : liveness.before(address), from);
        }
    }

    private void leaveFunction(IrValue target, BasicBlock from) {
        values.push(LEAVE.apply(target, Values.constant(from.lastAddress())));
        returnWith(FlowGraph.OUTSIDE, Slot.ALL_CPU, from);
    }

    private void returnWith(int nextBlock, int live, BasicBlock from) {
        code.addIconst(nextBlock);
        code.addIstore(LocalVariables.NEXT_BLOCK);
        code.markInstruction(from.lastAddress());
        code.jump(Opcode.GOTO, epilogues.computeIfAbsent(live & part.written(), unused -> new Label()));
    }

    private void loadRegisters(int live) {
        for (int rest = live & part.used(); rest != 0; rest &= rest - 1) {
            int number = Integer.numberOfTrailingZeros(rest);
            owner.pushConstant(code, Cpu.class);
            code.addGetfield(Cpu.class.getName(), Slot.CPU_FIELDS.get(number), "I");
            locals.store(Slot.of(number));
        }
    }

    private void storeRegisters(int slots) {
        for (int rest = slots; rest != 0; rest &= rest - 1) {
            int number = Integer.numberOfTrailingZeros(rest);
            owner.pushConstant(code, Cpu.class);
            locals.load(Slot.of(number));
            code.addPutfield(Cpu.class.getName(), Slot.CPU_FIELDS.get(number), "I");
        }
    }

    private void chargeWorkIfLarge(int at) {
        Label small = new Label();
        code.addIload(LocalVariables.WORK);
        code.addIconst(WORK_PER_CHARGE);
        code.jump(Opcode.IF_ICMPLT, small);
        code.markInstruction(at);
        chargeWork();
        resetWork();
        code.place(small);
    }

    private void chargeWork() {
        values.pushReceiver(CHARGE);
        code.addIload(LocalVariables.WORK);
        values.invoke(CHARGE);
    }

    private void resetWork() {
        code.addIconst(0);
        code.addIstore(LocalVariables.WORK);
    }

    private boolean isHere(int address) {
        int number = graph.numberOf(address);
        return number != FlowGraph.OUTSIDE && part.blocks().get(number);
    }

    private Label labelOf(int block) {
        return blockLabels.computeIfAbsent(block, unused -> new Label());
    }
}
