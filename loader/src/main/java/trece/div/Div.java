package trece.div;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The services that a module can call without importing them. The loader binds these methods to the module's own
 * console; outside a console they have no code.
 */
public final class Div {
    private Div() {}

    /** Takes the next argument of a {@link ComExport#parameters} function, the last one first. */
    public static native int getparm();

    /** Leaves the result of a {@link ComExport#parameters} function, once all its arguments are taken. */
    public static native void retval(int value);

    /**
     * The present value of a symbol, or null if there is none of that name. A number is boxed, and a function is a
     * {@link DivFunction}.
     */
    @SuppressWarnings("TypeParameterUnusedInFormals") // As with DIV_import, only the caller knows the type.
    public static native <T> @Nullable T divImport(String name);

    /**
     * Publishes a value. What {@code divmain} publishes can be imported by the modules that load later, and such a
     * value can be replaced at any time. A name that is first published after loading is found only by
     * {@link #divImport}.
     */
    public static native void divExport(String name, Object value);

    /** Publishes a function without parameters, such as most entry points. */
    public static native void divExport(String name, Runnable function);

    /** Publishes any function or, in {@code divmain}, entry point. */
    public static native void divExport(String name, DivFunction function);

    /** Calls a built-in by its name. Each argument is an {@code Integer} or a {@code String}. */
    public static native int call(String builtin, Object... arguments);

    /** The string at an address in {@code mem}. */
    public static native String text(int address);

    /** Stores a string and its closing 0 at an address in {@code mem}, four characters to a cell. */
    public static native void setText(int address, String text);

    /** Adds a line to the transcript, as the built-in {@code say} does. */
    public static native void say(String text);

    /** Shows the player a warning with the module's name. The run continues. */
    public static native void warn(String message);

    /** The process that called this function or is being dispatched; null between turns, as while painting. */
    public static native @Nullable Thinker running();

    /** The process or entity that has this id now, or null. An entity's handle is the {@link Entity} itself. */
    public static native @Nullable Thinker thinker(int id);

    /**
     * Every process and entity, in slot order. The list is a copy, so processes may be created and removed while it is
     * iterated.
     */
    public static native List<Thinker> thinkers();

    /** The thinkers whose process or entity class has this name. */
    public static native List<Thinker> thinkers(String typeName);

    /** As {@code create_named_entity}; null if the name is unknown, or the process has ended already. */
    public static native @Nullable Thinker createEntity(String name);

    /** Asks for the state to be saved in a slot, from 1 up, when this frame ends. False if that cannot be done. */
    public static native boolean saveState(int slot);

    /** Asks for the state in a slot to be loaded when this frame ends. False if the slot is empty. */
    public static native boolean loadState(int slot);
}
