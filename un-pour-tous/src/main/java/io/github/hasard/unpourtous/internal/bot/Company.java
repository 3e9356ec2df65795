package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;

/**
 * How a man's side stands towards the enemy whom he is making for.
 *
 * @param centre the middle of those who are awake
 * @param line how far his friends are from that enemy, on average
 * @param support the share of them who will be near enough to charge in the next turn, if they close in this one
 * @param odds the side's lead in men who could join a fight there, from -1 to 1
 */
record Company(Point centre, double line, double support, double odds) {
    static Company of(Appraisal at, Fighter man, Point goal) {
        int friends = 0;
        int ready = 0;
        double line = 0;
        int x = man.at().x();
        int y = man.at().y();
        for (Fighter friend : at.friends()) {
            if (friend.isAwake() && friend.id().number() != man.id().number()) {
                // One who has yet to move is taken to keep up.
                int toGo = friend.is(Status.ACTED) ? 0 : friend.pace();
                double distance = Math.sqrt((double) friend.at().squareTo(goal));
                line += distance - toGo / 2.0;
                ready += distance <= friend.pace() + toGo + Inches.of(2) ? 1 : 0;
                x += friend.at().x();
                y += friend.at().y();
                friends++;
            }
        }
        int against = 0;
        for (Fighter enemy : at.enemies()) {
            against += enemy.isAwake() && enemy.at().isWithin(enemy.pace() + Inches.ONE, goal) ? 1 : 0;
        }
        return new Company(
                new Point(x / (friends + 1), y / (friends + 1)),
                friends == 0 ? 0 : line / friends,
                friends == 0 ? 1 : ready / (double) friends,
                (ready + 1.0 - against) / (ready + 2 + against));
    }
}
