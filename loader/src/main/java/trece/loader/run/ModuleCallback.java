package trece.loader.run;

import java.lang.invoke.MethodHandle;

/**
 * A method of a module that the engine calls.
 *
 * @param what the entry point, function or dispatch that it serves, for messages
 */
record ModuleCallback(String module, String what, MethodHandle target) {}
