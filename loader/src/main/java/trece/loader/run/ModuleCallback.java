package trece.loader.run;

import java.lang.invoke.MethodHandle;

/**
 * A method of a module that the engine calls.
 *
 * @param name the name of its entry point, function or dispatch, for error messages
 */
record ModuleCallback(String module, String name, MethodHandle target) {}
