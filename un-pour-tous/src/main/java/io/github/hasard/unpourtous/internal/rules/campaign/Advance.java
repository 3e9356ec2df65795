package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.campaign.AftermathMove;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.SkillTable;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The member at hand rolls on the advance table of his rank, again if he can take nothing that the row offers. */
enum Advance implements MemberEffects.Personal {
    DUE;

    @Override
    public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
        if (chart(ledger).rows().forAll(row -> offers(ledger, row).isEmpty())) {
            return ledger.tell(CampaignEvent.Lot.AT_HIS_PEAK, flow);
        }
        flow.then(Throwing.THE_DICE);
        return ledger;
    }

    @Override
    public String describe() {
        return "he rolls for an advance";
    }

    /** The member at hand becomes a Hero. */
    enum Promotion implements MemberEffects.Personal {
        TO_HERO;

        @Override
        public String describe() {
            return "he becomes a Hero";
        }

        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            Profile profile = member.profile()
                    .with(Characteristic.PANACHE, ledger.tables().promotedPanache())
                    .with(Characteristic.FAITH, ledger.tables().promotedFaith());
            Ledger told = ledger.tell(CampaignEvent.Lot.PROMOTED, flow);
            for (Characteristic figure : Characteristic.values()) {
                if (profile.get(figure) != member.profile().get(figure)) {
                    flow.emit(new CampaignEvent.FigureChanged(
                            member.name(), figure, member.profile().get(figure), profile.get(figure)));
                }
            }
            return told.with(member.withRank(Rank.HERO).withProfile(profile));
        }
    }

    private static CampaignTables.DiceTable<Seq<String>> chart(Ledger ledger) {
        return ledger.member().get().rank() == Rank.HERO
                ? ledger.tables().heroAdvances()
                : ledger.tables().henchmanAdvances();
    }

    private static Seq<Move> offers(Ledger ledger, Seq<String> row) {
        Member member = ledger.member().get();
        Rulebook rules = ledger.rules();
        return row.flatMap(gain -> switch (gain) {
            case CampaignTables.PREFERRED_SKILL ->
                ledger.roster()
                        .band()
                        .preferred()
                        .filter(table -> !member.skills().containsAll(rules.skills(table)))
                        .<Move>map(AftermathMove.RollOn::new);
            case CampaignTables.ANY_SKILL ->
                Array.of(SkillTable.values())
                        .flatMap(rules::skills)
                        .distinct()
                        .removeAll(member.skills())
                        .<Move>map(skill -> new AftermathMove.Learn(skill.key()));
            case CampaignTables.PROMOTION ->
                Array.<Move>of(AftermathMove.Plain.PROMOTE)
                        .filter(promotion -> member.rank() == Rank.HENCHMAN
                                && ledger.roster().members().count(other -> other.rank() == Rank.HERO)
                                        < rules.get(Figure.MOST_HEROES));
            default ->
                Array.of(Characteristic.values())
                        .filter(figure ->
                                figure.key().equals(gain) && member.profile().isWorse(figure, rules.bestProfile()))
                        .<Move>map(AftermathMove.Improve::new);
        });
    }

    private static String title(String gain) {
        return switch (gain) {
            case CampaignTables.PREFERRED_SKILL -> "a new skill";
            case CampaignTables.ANY_SKILL -> "any skill that he likes";
            case CampaignTables.PROMOTION -> "promotion";
            default ->
                Array.of(Characteristic.values())
                        .find(figure -> figure.key().equals(gain))
                        .get()
                        .title();
        };
    }

    private enum Throwing implements Rolling<Ledger, Integer> {
        THE_DICE;

        @Override
        public String what(Ledger ledger) {
            return "The advance of " + ledger.subject();
        }

        @Override
        public Roll<Integer> roll(Ledger ledger) {
            return chart(ledger).dice();
        }

        @Override
        public Ledger settle(Ledger ledger, Throw<Integer> thrown, Flow<Ledger> flow) {
            Seq<String> row = chart(ledger).row(thrown.result());
            boolean barred = offers(ledger, row).isEmpty();
            String words = row.map(Advance::title).mkString(" or ")
                    + (barred ? ", which he cannot take, so he rolls again" : "");
            flow.emit(new CampaignEvent.RolledOnTable(
                    ledger.subject(), "for an advance", thrown.faces(), words, row, barred));
            flow.then(barred ? this : new Choosing(row));
            return ledger;
        }
    }

    private record Choosing(Seq<String> row) implements LedgerDecision {
        private static final ByClass<Ledger, Step<Ledger>> GAINS = ByClass.<Ledger, Step<Ledger>>none()
                .on(AftermathMove.Improve.class, (ledger, improve) -> new MemberEffects.Change(improve.figure(), 1))
                .on(
                        AftermathMove.Learn.class,
                        (ledger, learn) -> new MemberEffects.Gain(ledger.rules().skill(learn.skill())))
                .on(AftermathMove.RollOn.class, (ledger, roll) -> new Studying(roll.table()))
                .on(AftermathMove.Plain.class, (ledger, promote) -> Promotion.TO_HERO);

        @Override
        public String prompt(Ledger ledger) {
            return "Choose the advance of " + ledger.subject();
        }

        @Override
        public Description question(Ledger ledger) {
            return CampaignDecisions.ADVANCE.describe(ledger);
        }

        @Override
        public Seq<Move> moves(Ledger ledger) {
            return offers(ledger, row);
        }

        @Override
        public Ledger resume(Ledger ledger, Move move, Flow<Ledger> flow) {
            flow.then(GAINS.apply(ledger, move).get());
            return ledger;
        }
    }

    /** A roll on a table of skills, again if he has the one that comes up. */
    private record Studying(SkillTable table) implements Rolling<Ledger, Integer> {
        @Override
        public String what(Ledger ledger) {
            return "The " + Names.words(table) + " skill of " + ledger.subject();
        }

        @Override
        public Roll<Integer> roll(Ledger ledger) {
            return Die.d(ledger.rules().skills(table).size());
        }

        @Override
        public Ledger settle(Ledger ledger, Throw<Integer> thrown, Flow<Ledger> flow) {
            Skill skill = ledger.rules().skills(table).get(thrown.result() - 1);
            boolean known = ledger.member().get().skills().contains(skill);
            String purpose = "for a " + Names.words(table) + " skill";
            flow.emit(new CampaignEvent.RolledOnTable(
                    ledger.subject(),
                    purpose,
                    thrown.faces(),
                    skill.name() + (known ? ", which he has" : ""),
                    Array.of(skill.key()),
                    known));
            flow.then(known ? this : new MemberEffects.Gain(skill));
            return ledger;
        }
    }
}
