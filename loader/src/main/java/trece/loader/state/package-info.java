/**
 * Saves the static fields of modules, and all that they reach, without any code of the modules'. Internal.
 *
 * <p>A reference is 0 for null, n for the nth object met, -1 and the name of a constant, or -2, the name of a
 * {@link trece.loader.state.Codec} and the object's head, which is enough to allocate it. Bodies follow in the order in
 * which their objects were met, so sharing and cycles are kept and no depth of nesting takes any stack. A name is
 * written once and numbered from then on.
 */
@NullMarked
package trece.loader.state;

import org.jspecify.annotations.NullMarked;
