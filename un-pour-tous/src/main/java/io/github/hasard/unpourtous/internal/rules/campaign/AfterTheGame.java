package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.dice.Dice;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Sequel;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Result;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.campaign.Deeds;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.Comparator;

/** The steps after a game, in order. */
public enum AfterTheGame implements Step<Ledger> {
    /** Queues all the rest, while it is still known who played and who led. */
    THE_GAME {
        @Override
        public Ledger run(Ledger ledger, Flow<Ledger> flow) {
            Roster roster = ledger.roster();
            Seq<Member> played = roster.members().filter(member -> member.absence() == 0);
            flow.emit(new CampaignEvent.Regrouped(roster.name()));
            flow.emit(new CampaignEvent.OpenedBooks(ledger.rules().treasury(roster)));
            roster.members()
                    .filter(member -> member.absence() > 0)
                    .forEach(member -> flow.emit(new CampaignEvent.SatOut(member.name(), member.absence() - 1)));
            for (Member member : played) {
                Deeds deeds = ledger.report().of(member.name());
                if (deeds.outOfAction()) {
                    flow.then(about(member, Injuring.FIRST));
                }
                if (deeds.lamed()) {
                    flow.then(about(member, Injuring.LegWound.OF_A_COUP_DE_JARNAC));
                }
            }
            played.forEach(member -> flow.then(about(member, ExperienceAward.of(ledger, member))));
            flow.then(SUCCESSION);
            flow.then(new Income(
                    played.filter(member -> member.rank() == Rank.HERO).map(Member::name), played.map(Member::name)));
            flow.then(RETAINERS);
            flow.then(new Market(ledger.tables().mostMoves()));
            flow.then(OLD_WOUNDS);
            flow.then(RENOWN);
            // Views name the last man who played as the subject until the market opens.
            return ledger.about(played.lastOption().map(Member::name).getOrElse(""))
                    .with(roster.withTreasury(ledger.rules().treasury(roster))
                            .withGames(roster.games() + 1)
                            .withMembers(roster.members()
                                    .map(member -> member.withAbsence(Math.max(0, member.absence() - 1)))));
        }
    },

    /** The Hero with the best Pluck, then the most experience, replaces a lost leader. With none, a henchman is promoted to. */
    SUCCESSION {
        @Override
        public Ledger run(Ledger ledger, Flow<Ledger> flow) {
            Roster roster = ledger.roster();
            Comparator<Member> seniority = Comparator.<Member, Boolean>comparing(member -> member.rank() == Rank.HERO)
                    .thenComparing(member -> member.profile().pluck())
                    .thenComparing(Member::experience);
            Option<Member> heir = roster.members()
                    .filter(member -> member.rank() != Rank.HIRED_SWORD)
                    .maxBy(seniority);
            if (roster.leader().isDefined() || heir.isEmpty()) {
                return ledger;
            }
            Ledger turned = ledger.about(heir.get().name());
            Ledger promoted = heir.get().rank() == Rank.HERO ? turned : Advance.Promotion.TO_HERO.run(turned, flow);
            Skill leader = roster.band()
                    .types()
                    .flatMap(FighterType::skills)
                    .find(skill -> skill.moments().containsKey(Moment.LEADING))
                    .get();
            return promoted.tell(CampaignEvent.Lot.LEADS, flow)
                    .with(promoted.member().get().knowing(leader));
        }
    },
    RETAINERS {
        @Override
        public Ledger run(Ledger ledger, Flow<Ledger> flow) {
            ledger.roster()
                    .members()
                    .filter(member -> member.rank() == Rank.HIRED_SWORD)
                    .forEach(sword -> flow.then(about(sword, Retainer.DUE)));
            return ledger;
        }
    },
    OLD_WOUNDS {
        @Override
        public Ledger run(Ledger ledger, Flow<Ledger> flow) {
            for (Member member :
                    ledger.roster().members().filter(each -> each.absence() == 0 && each.at(Moment.MUSTERING) > 0)) {
                SortedMap<Integer, Effect<Ledger>> rows = TreeMap.of(
                        member.at(Moment.MUSTERING), new MemberEffects.Miss(1), Integer.MAX_VALUE, Effect.nothing());
                flow.then(about(member, Effect.roll("The old wound of " + member.name(), D6, Sequel.table(rows))));
            }
            return ledger;
        }
    },
    RENOWN {
        @Override
        public Ledger run(Ledger ledger, Flow<Ledger> flow) {
            Roster roster = ledger.roster();
            int renown = ledger.rules().renown(roster);
            flow.emit(new CampaignEvent.Tallied(roster.name(), roster.members().size(), roster.treasury(), renown));
            flow.end(new Result(
                    "regrouped",
                    Array.empty(),
                    LinkedHashMap.of(ledger.seat().side(), renown),
                    "The books are closed for " + roster.name() + ", with renown " + renown + "."));
            return ledger.about("");
        }
    };

    public static final Agenda<Ledger> STEPS = Agenda.of(THE_GAME);

    private static final Dice D6 = Dice.parse("1d6");

    /** Far more rolls and choices than one member's injuries and advances take, with every reroll. */
    private static final int STEPS_A_MEMBER = 5000;

    public static int stepLimit(CampaignTables tables, int members) {
        return (members + 1) * STEPS_A_MEMBER + tables.mostMoves();
    }

    private static Effect<Ledger> about(Member member, Effect<Ledger> effect) {
        return Ledger.AtHand.MEMBER.about(member.name(), effect);
    }
}
