/** What the console offers to x86 code: the engine's symbols, a heap, C streams and DOS. Internal. */
@NullMarked
package trece.loader.x86.service;

import org.jspecify.annotations.NullMarked;
