package trece.app.platform.pad;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Assigns gamepads to players in the order in which they are first used, so that a pad that lies idle takes nobody's
 * place. A pad keeps its player until it is unplugged.
 */
final class PlayerAssignment {
    /** The id of each player's pad, or 0, which is no id of SDL's. */
    private final int[] padOfPlayer = new int[GamepadPoller.PLAYERS];

    /** Returns a state for each player, or an empty list if no pad is plugged in. */
    List<PadState> update(Map<Integer, PadState> pads) {
        Arrays.setAll(padOfPlayer, player -> pads.containsKey(padOfPlayer[player]) ? padOfPlayer[player] : 0);
        pads.forEach((id, state) -> {
            int free = playerOf(0);
            if (free >= 0
                    && playerOf(id) < 0
                    && state.amounts().keySet().stream().anyMatch(state::isPressed)) {
                padOfPlayer[free] = id;
            }
        });
        return pads.isEmpty()
                ? List.of()
                : Arrays.stream(padOfPlayer)
                        .mapToObj(id -> pads.getOrDefault(id, PadState.AT_REST))
                        .toList();
    }

    private int playerOf(int id) {
        return IntStream.range(0, padOfPlayer.length)
                .filter(player -> padOfPlayer[player] == id)
                .findFirst()
                .orElse(-1);
    }
}
