package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Hand;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A fighter splits his dice in secret. Whether he is asked depends only on his hand and his foes, which all can see. */
record Splitting(FighterId who, Splits splits) implements Question.About, Decide<World, Fencing.Split> {
    record IfHeHasAChoice(FighterId who) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Splits splits = Splits.of(field, who);
            if (!splits.isForced()) {
                flow.then(new Splitting(who, splits));
            }
            return field;
        }
    }

    @Override
    public String prompt(Battlefield field) {
        return "Split the dice of " + field.fighter(who).who();
    }

    @Override
    public Description question(Battlefield field) {
        return CombatDecisions.SPLIT.describe(new CombatDecisions.ToSplit(named(field), splits));
    }

    @Override
    public Seq<Fencing.Split> moves(Battlefield field) {
        return splits.menu();
    }

    @Override
    public Seq<Fencing.Split> moves(World world) {
        return splits.menu();
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Seq<Template> templates(World world) {
        Hand hand = splits.hand();
        Seq<FighterId> foes = splits.foes();
        boolean alone = foes.size() == 1;
        return Array.of(new Template(
                "split",
                foes.map(foe -> foe + " attack {attacks" + foe + "} parry {parries" + foe + "}")
                        .mkString("split ", " and ", ""),
                foes.prepend(who).map(FighterId::text),
                foes.flatMap(foe -> Array.of(
                        Template.Blank.number(
                                "attacks" + foe, alone ? hand.mustAttack() : 0, hand.mostAttacks(), "dice"),
                        Template.Blank.number(
                                "parries" + foe,
                                alone ? hand.mustParry() : 0,
                                hand.dice() - hand.mustAttack(),
                                "dice")))));
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        return ByClass.<Splits, Option<Refusal>>none()
                .on(Fencing.Split.class, Splits::refusal)
                .apply(splits, move)
                .getOrElse(() -> Option.some(new Refusal(
                        "illegal-move",
                        prompt(field) + ", as in \"" + splits.menu().head().text() + "\".")));
    }

    @Override
    public World decided(World world, Fencing.Split move, Flow<World> flow) {
        var split = new Fencing.Split(move.shares().filter(share -> share.attacks() + share.parries() > 0));
        return world.withSecrets(world.secrets().append(new World.Secret(who, split)));
    }
}
