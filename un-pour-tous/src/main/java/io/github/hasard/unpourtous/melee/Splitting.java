package io.github.hasard.unpourtous.melee;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.play.Fray;
import io.github.hasard.unpourtous.play.Question;
import io.github.hasard.unpourtous.play.Rule;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A fighter splits his dice in secret. Whether he is asked depends only on his hand and his foes, which all can see. */
record Splitting(FighterId who, Splits splits) implements Question.About {
    record IfHeHasAChoice(FighterId who) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<Fray> flow) {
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
    public Seq<Fencing.Split> moves(Battlefield field) {
        return splits.menu();
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        return move instanceof Fencing.Split split
                ? splits.refusal(split)
                : Option.some(new Refusal(
                        "illegal-move",
                        prompt(field) + ", as in \"" + splits.menu().head().text() + "\"."));
    }

    @Override
    public Battlefield answer(Battlefield field, Move move, Flow<Fray> flow) {
        return field;
    }

    @Override
    public Fray resume(Fray world, Move move, Flow<Fray> flow) {
        var split = new Fencing.Split(
                ((Fencing.Split) move).shares().filter(share -> share.attacks() + share.parries() > 0));
        return new Fray(world.field(), world.secrets().append(new Fray.Secret(who, split)));
    }
}
