package io.github.hasard.edward.internal.show;

import io.github.hasard.data.Form;
import io.github.hasard.edward.campaign.ContestEvent;
import io.github.hasard.edward.campaign.ContestMove;
import io.github.hasard.edward.internal.world.words.Forms;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kind and fields of each move and event that the two-player campaign adds. */
public final class ContestKinds {
    private static final Form<Number> PERCENT = Form.whole("percent of the army's points");
    private static final Form<Number> VICTORIES = Form.whole("victories");

    public static final Kinds ALL = Kinds.none()
            .withMoves(
                    Declaration.of("incite", ContestMove.Incite.class)
                            .field("region", ContestMove.Incite::region, Forms.REGION),
                    Declaration.of("restrain", ContestMove.Restrain.class)
                            .field("region", ContestMove.Restrain::region, Forms.REGION),
                    Declaration.of("wait", ContestMove.Wait.class),
                    Declaration.of("spend", ContestMove.Spend.class)
                            .field("region", ContestMove.Spend::region, Forms.REGION)
                            .field("points", ContestMove.Spend::points, Forms.POINTS),
                    Declaration.of("sally", ContestMove.Sally.class)
                            .field("stands", ContestMove.Sally::stands, Forms.STANDS)
                            .field("troops", ContestMove.Sally::troops, Form.text()))
            .withEvents(
                    Declaration.of("chest-filled", ContestEvent.ChestFilled.class)
                            .field("points", ContestEvent.ChestFilled::points, Forms.POINTS)
                            .field("warChest", ContestEvent.ChestFilled::warChest, Forms.POINTS),
                    Declaration.of("intrigued", ContestEvent.Intrigued.class)
                            .field("region", ContestEvent.Intrigued::region, Forms.REGION)
                            .field("modifier", ContestEvent.Intrigued::modifier, Forms.MODIFIER),
                    Declaration.of("rising-went-on", ContestEvent.RisingWentOn.class)
                            .field("region", ContestEvent.RisingWentOn::region, Forms.REGION)
                            .field("tax", ContestEvent.RisingWentOn::tax, Forms.POINTS),
                    Declaration.of("rising-contained", ContestEvent.RisingContained.class)
                            .field("region", ContestEvent.RisingContained::region, Forms.REGION),
                    Declaration.of("victory-erased", ContestEvent.VictoryErased.class)
                            .field("region", ContestEvent.VictoryErased::region, Forms.REGION)
                            .field("there", ContestEvent.VictoryErased::there, VICTORIES)
                            .field("inAll", ContestEvent.VictoryErased::inAll, VICTORIES),
                    Declaration.of("chest-spent", ContestEvent.ChestSpent.class)
                            .field("region", ContestEvent.ChestSpent::region, Forms.REGION)
                            .field("points", ContestEvent.ChestSpent::points, Forms.POINTS)
                            .field("warChest", ContestEvent.ChestSpent::warChest, Forms.POINTS),
                    Declaration.of("army-straggled", ContestEvent.ArmyStraggled.class)
                            .field("region", ContestEvent.ArmyStraggled::region, Forms.REGION)
                            .field("percent", ContestEvent.ArmyStraggled::percent, PERCENT),
                    Declaration.of("base-reduced", ContestEvent.BaseReduced.class)
                            .field("points", ContestEvent.BaseReduced::points, Forms.POINTS),
                    Declaration.of("garrison-sallied", ContestEvent.GarrisonSallied.class)
                            .field("region", ContestEvent.GarrisonSallied::region, Forms.REGION)
                            .field("points", ContestEvent.GarrisonSallied::points, Forms.POINTS)
                            .field("turn", ContestEvent.GarrisonSallied::turn, Forms.TURN),
                    Declaration.of("fighting-ended", ContestEvent.FightingEnded.class)
                            .field("region", ContestEvent.FightingEnded::region, Forms.REGION)
                            .field("turn", ContestEvent.FightingEnded::turn, Forms.TURN)
                            .field("edwardsLoss", ContestEvent.FightingEnded::edwardsLoss, PERCENT)
                            .field("opponentsLoss", ContestEvent.FightingEnded::opponentsLoss, PERCENT),
                    Declaration.of("casualties-counted", ContestEvent.CasualtiesCounted.class)
                            .field("region", ContestEvent.CasualtiesCounted::region, Forms.REGION)
                            .field("edward", ContestEvent.CasualtiesCounted::edward, Forms.POINTS)
                            .field("opponent", ContestEvent.CasualtiesCounted::opponent, Forms.POINTS)
                            .field("baseLost", ContestEvent.CasualtiesCounted::baseLost, Forms.POINTS)
                            .field("armyLost", ContestEvent.CasualtiesCounted::armyLost, Forms.POINTS),
                    Declaration.of("rising-ended", ContestEvent.RisingEnded.class)
                            .field("region", ContestEvent.RisingEnded::region, Forms.REGION));

    private ContestKinds() {}
}
