package trece.vm.inspect;

/**
 * A snapshot of a process or an entity.
 *
 * @param name the name of its PROGRAM, PROCESS, FUNCTION or entity class
 * @param status one of {@link trece.vm.core.process.ProcessStatus}
 * @param father its father's id, or 0 for the main process and for orphans
 */
public record ProcessInfo(int id, String name, int status, int father) {}
