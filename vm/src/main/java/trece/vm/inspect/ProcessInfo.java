package trece.vm.inspect;

/**
 * A process or an entity at one moment.
 *
 * @param name that of its PROGRAM, PROCESS, FUNCTION or entity class
 * @param status one of {@link trece.vm.core.process.ProcessStatus}
 * @param father its father's id, or 0 for the main process and for orphans
 */
public record ProcessInfo(int id, String name, int status, int father) {}
