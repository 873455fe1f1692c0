package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.whole;
import static trece.vga.mode8.StepAngles.HALF_TURN;
import static trece.vga.mode8.StepAngles.TURN;

import java.util.ArrayDeque;

/**
 * Projects the walls and sprites of a sector, clips them to the view, and queues those that remain as pieces.
 *
 * <p>The sector behind a wall is normally visited once the wall has been painted and found to have a visible opening. A
 * wall that is too near the camera to be clipped reliably <i>leaks</i>: the sector behind it is visited at once.
 */
final class SectorVisitor {
    /** The depth of the near clipping plane. */
    private static final int NEAR = fixed(8);

    private final Mode8View view;
    private final PieceQueue pieces;

    /** The sectors whose visits are under way. Leaks can chain through a whole world, which is too deep for recursion. */
    private final ArrayDeque<Sector> stack = new ArrayDeque<>();

    /** Counts the windows painted, so that marks on vertices, walls and sectors need no clearing. */
    private long pass;

    private int window;

    /** Whether the wall last examined leaks. */
    private boolean leaks;

    /** How many times a vertex has been projected again for this window. */
    private int retries;

    SectorVisitor(Mode8View view, PieceQueue pieces) {
        this.view = view;
        this.pieces = pieces;
    }

    void startWindow(int number) {
        window = number;
        pass++;
        retries = 0;
    }

    int retries() {
        return retries;
    }

    /** Does nothing if the sector has been visited for this window. */
    void visit(Sector first) {
        push(first);
        for (Sector sector = stack.peek(); sector != null; sector = stack.peek()) {
            if (sector.nextWall < sector.walls.size()) {
                examine(sector.walls.get(sector.nextWall++), sector);
            } else {
                for (Billboard each = sector.firstBillboard; each != null; each = each.next()) {
                    examine(each);
                }
                stack.pop();
            }
        }
    }

    private void push(Sector sector) {
        if (sector.visitedInPass != pass) {
            sector.visitedInPass = pass;
            sector.nextWall = 0;
            stack.push(sector);
        }
    }

    private void examine(Wall wall, Sector from) {
        if (wall.examinedInPass == pass) {
            return;
        }
        wall.examinedInPass = pass;
        leaks = false;
        Piece piece = pieces.spare();
        if (projectEnds(wall) && orient(wall, piece) && clipLeft(piece) && clipRight(piece)) {
            pieces.addSpare();
        }
        if (leaks && wall.back != null) {
            push(wall.front == from ? wall.back : wall.front);
        }
    }

    /**
     * Projects both ends, and says whether their bearings differ. If the wall is edge on, DIV turns the camera until they
     * do. The end vertex keeps that projection for its other walls.
     */
    private boolean projectEnds(Wall wall) {
        Projection start = project(wall.start);
        Projection end = project(wall.end);
        for (int turn = 1; start.bearing == end.bearing && turn <= TURN; turn++) {
            view.project(wall.end.x, wall.end.y, turn, end);
            retries++;
        }
        return start.bearing != end.bearing;
    }

    private Projection project(Vertex vertex) {
        if (vertex.projectedInPass != pass) {
            vertex.projectedInPass = pass;
            view.project(vertex.x, vertex.y, 0, vertex.projection);
        }
        return vertex.projection;
    }

    /** Finds which end is on the left, and says whether the wall may be in view. */
    private boolean orient(Wall wall, Piece piece) {
        Projection start = wall.start.projection;
        Projection end = wall.end.projection;
        if ((start.pastLeft > 0 && end.pastLeft > 0) || (start.pastRight < 0 && end.pastRight < 0)) {
            return false;
        }
        if (start.depth < NEAR && end.depth < NEAR) {
            leaks = start.depth > 0 || end.depth > 0;
            return false;
        }
        int subtended = Math.floorMod(start.bearing - end.bearing, fixed(TURN));
        boolean behind = subtended > fixed(HALF_TURN);
        if (behind && wall.back == null) {
            return false;
        }
        // The camera stands almost on the wall. From behind, DIV's margin is 8/65536 of a step and not 8 steps.
        leaks = behind ? subtended < fixed(HALF_TURN) + 8 : subtended > fixed(HALF_TURN - 8);

        Projection left = behind ? end : start;
        Projection right = behind ? start : end;
        piece.wall = wall;
        piece.billboard = null;
        piece.seenFromBehind = behind;
        piece.left.copyFrom(left);
        piece.right.copyFrom(right);
        return (left.depth > 0 ? left.pastRight : left.pastLeft) >= 0
                && (right.depth > 0 ? right.pastLeft : right.pastRight) <= 0;
    }

    private boolean clipLeft(Piece piece) {
        Projection left = piece.left;
        int depth = left.depth;
        if (left.pastLeft >= 0) {
            piece.first = 0;
            depth = piece.depthBetween(left.pastLeft, piece.right.pastLeft);
        } else if (left.columnWidth == 0) {
            return leak();
        } else {
            piece.first = whole(div(-left.pastLeft, left.columnWidth));
        }
        piece.firstDepth = Math.max(depth, NEAR);
        return depth >= 0;
    }

    private boolean clipRight(Piece piece) {
        Projection right = piece.right;
        int depth = right.depth;
        if (right.pastRight <= 0) {
            piece.last = view.width;
            depth = piece.depthBetween(piece.left.pastRight, right.pastRight);
        } else if (right.columnWidth == 0) {
            return leak();
        } else {
            piece.last = whole(div(-right.pastLeft, right.columnWidth));
        }
        if (depth >= 0 && depth < NEAR && piece.firstDepth == NEAR) {
            return leak();
        }
        piece.lastDepth = Math.max(depth, NEAR);
        return depth >= 0 && piece.first < piece.last;
    }

    /** Marks the wall as a leak, and returns false to drop it. */
    private boolean leak() {
        leaks = true;
        return false;
    }

    private void examine(Billboard billboard) {
        Mode8Image image = billboard.sprite(window);
        if (image == null) {
            return;
        }
        Piece piece = pieces.spare();
        Projection place = piece.left;
        view.project(billboard.x, billboard.y, 0, place);
        int toLeft = BillboardPainter.reachLeft(image, billboard.isMirrored(window));
        int toRight = fixed(image.width) - toLeft;
        if (place.depth < NEAR || place.pastLeft - toRight >= 0 || place.pastRight + toLeft <= 0) {
            return;
        }
        int leftEdge = place.pastLeft + toLeft;
        piece.wall = null;
        piece.billboard = billboard;
        piece.first = leftEdge >= 0 ? 0 : whole(div(-leftEdge, place.columnWidth));
        piece.last =
                place.pastRight - toRight <= 0 ? view.width : whole(div(toRight - place.pastLeft, place.columnWidth));
        piece.firstDepth = place.depth;
        piece.lastDepth = place.depth;
        if (piece.first < piece.last && piece.first < view.width && piece.last > 0) {
            pieces.addSpare();
        }
    }
}
