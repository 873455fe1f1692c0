/**
 * Runs a console in real time for a front end. Nothing here depends on JavaFX or on the window. Internal.
 *
 * <h2>Threads</h2>
 *
 * <ul>
 *   <li>The <b>emulation thread</b> runs {@link trece.app.emulation.EmulationLoop}. It alone touches the session and
 *       the console. It belongs to {@link trece.app.emulation.SharedAudioAndThreads} and runs one game after another.
 *   <li>The <b>UI thread</b> never waits for it. Commands go in through {@link trece.app.emulation.EmulationController},
 *       which queues them, and keys and the mouse through {@link trece.app.emulation.InputLatch}. Events come out
 *       through {@link trece.app.emulation.EmulationListener}, which copies what it needs before it returns.
 *   <li>The <b>gamepad thread</b> polls SDL and passes changes to the UI thread, which decides whether they go to
 *       the game or to a menu.
 *   <li>The <b>audio thread</b> drains a jitter buffer that the emulation thread fills.
 *   <li>The <b>background thread</b> does slow work on copied data, such as encoding a GIF.
 *   <li>With {@code --watch}, the <b>watcher thread</b> polls the cartridge's files and queues a restart.
 * </ul>
 *
 * <p>The emulation thread runs queued commands whenever it would otherwise wait: between frames, while paused, while
 * suspended at a breakpoint or an error, and periodically during a very long frame. In the last two cases the game's
 * call stack is still on the thread, so a command may read the console but not snapshot or restore it. Commands that
 * need a completed frame go through {@link trece.app.emulation.EmulationController#betweenFrames}.
 */
@NullMarked
package trece.app.emulation;

import org.jspecify.annotations.NullMarked;
