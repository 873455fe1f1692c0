/**
 * Turns each routine into a state machine: numbers its resume points, and moves the values that are pending at one into
 * the thinker. Save states hold both numberings, so the rules here are frozen; optimisation happens later. Internal.
 */
@NullMarked
package trece.vm.compiler.flow;

import org.jspecify.annotations.NullMarked;
