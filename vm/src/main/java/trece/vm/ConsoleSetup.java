package trece.vm;

import trece.vm.host.Folders;

/**
 * What a run depends on besides its cartridge, its modules and its input.
 *
 * @param seed the random generator starts as after {@code rand_seed(seed)}
 * @param ignoreErrors acts as {@code COMPILER_OPTIONS _ignore_errors}
 */
public record ConsoleSetup(Folders folders, int seed, boolean ignoreErrors) {}
