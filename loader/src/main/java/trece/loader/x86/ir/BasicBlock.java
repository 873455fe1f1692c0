package trece.loader.x86.ir;

import java.util.List;

/**
 * Instructions that run one after another.
 *
 * @param lastAddress that of its last instruction, which is the one that its exit stands for
 * @param instructions how many there are, which is what the watchdog counts
 */
public record BasicBlock(int address, int lastAddress, int instructions, List<MicroOp> steps, BlockExit exit) {
    public BasicBlock withSteps(List<MicroOp> newSteps) {
        return new BasicBlock(address, lastAddress, instructions, newSteps, exit);
    }
}
