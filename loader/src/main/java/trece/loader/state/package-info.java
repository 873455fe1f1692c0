/**
 * Serialises the static fields of modules and every object that they reach, so that a module needs no save code of its
 * own. Internal.
 *
 * <p>{@link trece.loader.state.ModuleState} writes the roots. Each object is written by the first
 * {@link trece.loader.state.Codec} that accepts it, and an object that none accepts refuses the whole state. A codec
 * writes two parts: a header, which is enough to allocate the object, and its contents. The header stands at the first
 * reference to the object. All contents follow the roots, breadth first, so sharing and cycles are preserved and deep
 * nesting uses no stack. Loading runs no constructor of a module: the patcher has added one that sets no field. Hashed
 * collections are filled last, when their keys have all their fields. A state is exact or refused: what would behave
 * differently after loading throws an exception that names the field.
 *
 * <p>A reference is one of these:
 *
 * <ul>
 *   <li>0, for null;
 *   <li>n, for the nth object that was written;
 *   <li>-1 and the name of a constant, which is an object that every console creates for itself;
 *   <li>-2, the name of a codec, and the header of a new object.
 * </ul>
 *
 * A name is written once, and referred to by its number afterwards. Fields are stored by name and type.
 */
@NullMarked
package trece.loader.state;

import org.jspecify.annotations.NullMarked;
