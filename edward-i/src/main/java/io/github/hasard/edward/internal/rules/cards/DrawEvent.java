package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.data.Form;
import io.github.hasard.dice.Deck;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.Lack;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Rank;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.Focus;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.words.Words;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Draws the event for the battle in hand, lets a smaller English army cancel a condition, and applies the rest. */
public record DrawEvent() implements Effect<World>, Rolling<World, Card> {
    private static final Deck<Card> PACK = Deck.of(Card.PACK);

    @Override
    public String what(World world) {
        return "The event in " + world.inHand().region();
    }

    @Override
    public Roll<Card> roll(World world) {
        Realm realm = world.realm();
        Seq<Card> out = realm.removedCards().appendAll(discards(world));
        Region region = world.inHand().region();
        return PACK.filter(card -> !out.contains(card)).drawUntil(card -> card.appliesIn(region));
    }

    @Override
    public World settle(World world, Throw<Card> thrown, Flow<World> flow) {
        return turnUp(world, thrown.result(), thrown.faces().init().map(Card::parse), flow);
    }

    /** Applies a card, whether it was drawn after some others or simply chosen. */
    public static World turnUp(World world, Card card, Seq<Card> passed, Flow<World> flow) {
        Seq<Card> discards = discards(world);
        if (discards.size() < world.realm().discards().size()) {
            flow.emit(new CampaignEvent.DiscardsChanged(discards));
        }
        flow.emit(new BattleEvent.CardDrawn(card, world.inHand().region(), passed));
        boolean forRemarriageOnly = !world.figures().rulings().firstAceAffectsBattle()
                && world.realm().wife().isEmpty();
        Seq<CardCondition> conditions = world.figures().conditions(card);
        if (forRemarriageOnly && conditions.exists(CardCondition::afterRemarriage)) {
            flow.emit(Lacks.of(Lack.Cause.NO_EARLIER_MARRIAGE, Side.EDWARD));
        }
        flow.then(new Cancel(Array.range(0, conditions.size())
                .filter(index -> !(forRemarriageOnly && conditions.get(index).afterRemarriage()))));
        world.houseRules().raise(new Moments.EventApplied(card), flow);
        flow.then(new PutAway());
        return world.with(world.realm().withDiscards(discards))
                .with(world.inHand().withCard(Option.some(card)));
    }

    @Override
    public String describe() {
        return "cards are drawn until a Jack, Queen, King, Ace or the region's suit shows, and that event is applied";
    }

    /** The discards, unless the region has no event left without them. */
    private static Seq<Card> discards(World world) {
        Realm realm = world.realm();
        boolean exhausted =
                Card.PACK.forAll(card -> !card.appliesIn(world.inHand().region())
                        || realm.removedCards().contains(card)
                        || realm.discards().contains(card));
        return exhausted ? Array.empty() : realm.discards();
    }

    /** Edward's right, with the smaller army, to strike out one of the conditions that apply. */
    record Cancel(Seq<Integer> applying) implements Effect<World>, Ask<World> {
        static final Declaration<Card> DECISION =
                Declaration.of("cancel", Card.class).field("card", card -> card, Form.text());

        private static final Answers<Cancel, World> ANSWERS = Answers.<Cancel, World>none()
                .on(
                        BattleMove.Cancel.class,
                        (asked, world, move, flow) -> asked.apply(world, Option.some(move.condition()), flow))
                .on(BattleMove.KeepAll.class, (asked, world, move, flow) -> asked.apply(world, Option.none(), flow));

        @Override
        public Seat seat(World world) {
            return Side.EDWARD.seat();
        }

        @Override
        public String prompt(World world) {
            return "With the smaller army, you may cancel one condition of "
                    + Words.card(world.inHand().card().get());
        }

        @Override
        public Description question(World world) {
            return DECISION.describe(world.inHand().card().get());
        }

        @Override
        public Seq<BattleMove> moves(World world) {
            boolean smaller =
                    world.army(Side.EDWARD).points() < world.army(Side.OPPONENT).points();
            boolean anyKind = world.figures().rulings().campaignConditionsCancellable();
            return applying.filter(index ->
                            smaller && (anyKind || !conditions(world).get(index).campaign()))
                    .<BattleMove>map(index -> new BattleMove.Cancel(index + 1))
                    .prepend(new BattleMove.KeepAll());
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            return ANSWERS.play(this, world, move, flow);
        }

        @Override
        public String describe() {
            return "with the smaller army, Edward may cancel one condition";
        }

        private World apply(World world, Option<Integer> cancelled, Flow<World> flow) {
            if (cancelled.isEmpty() && moves(world).size() > 1) {
                flow.emit(new BattleEvent.ConditionsKept());
            }
            for (int index : applying) {
                Effect<World> effect = conditions(world).get(index).effect();
                if (cancelled.contains(index + 1)) {
                    flow.emit(new BattleEvent.ConditionCancelled(
                            index + 1,
                            effect.describe(),
                            conditions(world).get(index).written()));
                } else {
                    flow.then(Focus.ofCondition(index + 1, effect));
                }
            }
            return world.with(world.inHand().withCancelled(cancelled));
        }

        private static Seq<CardCondition> conditions(World world) {
            return world.figures().conditions(world.inHand().card().get());
        }
    }

    /** A used Jack, Queen or King takes its whole rank out of the deck, and a used Ace only itself. */
    record PutAway() implements Effect<World> {
        @Override
        public String describe() {
            return "a used Jack, Queen or King takes its rank out of the deck, and a used Ace itself";
        }

        @Override
        public World run(World world, Flow<World> flow) {
            Card card = world.inHand().card().get();
            Realm realm = world.realm();
            World ready = world.with(world.inHand().withReady(true));
            if (card.rank().isNumbered()) {
                if (world.figures().rulings().usedCardsReturn()) {
                    return ready;
                }
                Seq<Card> discards = realm.discards().append(card);
                flow.emit(new CampaignEvent.DiscardsChanged(discards));
                return ready.with(realm.withDiscards(discards));
            }
            Seq<Card> leaving = Card.PACK
                    .filter(other -> card.rank() == Rank.ACE ? other.equals(card) : other.rank() == card.rank())
                    .removeAll(realm.removedCards());
            World removed =
                    ready.with(realm.withRemovedCards(realm.removedCards().appendAll(leaving)));
            return Notes.consequence(removed, new CampaignEvent.CardsRemoved(leaving), flow);
        }
    }
}
