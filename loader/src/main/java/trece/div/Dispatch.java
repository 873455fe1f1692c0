package trece.div;

/** The events for which the engine calls a thinker, and which a {@link Hook} can intercept. */
public enum Dispatch {
    /** It was created. A DIV process has its parameters and is about to run. The hook takes {@code (Thinker self)}. */
    SPAWN,
    /** Its turn: {@link Entity#think}, or a DIV process being resumed. The hook takes {@code (Thinker self)}. */
    THINK,
    /** After its turn, its pixels overlap another's. The hook takes {@code (Thinker self, Thinker other)}. */
    TOUCH,
    /** {@code use_entity} was called on it. The hook takes {@code (Thinker self, Thinker activator)}. */
    USE,
    /** It is about to be removed, which no hook prevents. The hook takes {@code (Thinker self)}. */
    REMOVED
}
