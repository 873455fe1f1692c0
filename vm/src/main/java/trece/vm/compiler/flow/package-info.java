/**
 * Turns each routine into a {@link trece.vm.compiler.flow.StateMachine}. Save states hold the numbers of resume points
 * and temporaries, so the rules that assign them are frozen. Optimisations belong in {@code jvm}. Internal.
 */
@NullMarked
package trece.vm.compiler.flow;

import org.jspecify.annotations.NullMarked;
