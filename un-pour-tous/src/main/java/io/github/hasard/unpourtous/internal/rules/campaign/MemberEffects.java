package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Sequel;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.collection.Array;

/** What an injury or an advance can do to the member at hand. */
public final class MemberEffects {

    private MemberEffects() {}

    /** An effect on the member at hand, which does nothing if he has left the roster. */
    interface Personal extends Effect<Ledger> {
        Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow);

        @Override
        default Ledger run(Ledger ledger, Flow<Ledger> flow) {
            return ledger.member().map(member -> apply(ledger, member, flow)).getOrElse(ledger);
        }
    }

    public enum Loss implements Personal {
        OF_THE_MAN,
        OF_HIS_KIT;

        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            return this == OF_THE_MAN
                    ? ledger.tell(CampaignEvent.Lot.LOST, flow).struckOff()
                    : ledger.tell(CampaignEvent.Lot.STRIPPED, flow)
                            .with(member.withWeapons(member.type().kit()).withArmour(Array.empty()));
        }

        @Override
        public String describe() {
            return this == OF_THE_MAN ? "he is struck from the roster" : "he loses his kit";
        }
    }

    public record Change(Characteristic figure, int steps) implements Personal {
        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            Profile after = member.profile().improved(figure, steps);
            flow.emit(new CampaignEvent.FigureChanged(
                    member.name(), figure, member.profile().get(figure), after.get(figure)));
            return ledger.with(member.withProfile(after));
        }

        @Override
        public String describe() {
            return "his " + figure.title() + " is " + Math.abs(steps) + (steps < 0 ? " worse" : " better");
        }
    }

    public record Gain(Skill skill) implements Personal {
        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            flow.emit(new CampaignEvent.GainedSkill(member.name(), skill.name()));
            return ledger.with(member.knowing(skill));
        }

        @Override
        public String describe() {
            return "he gains " + skill.name();
        }
    }

    /** Experience, and an advance for each threshold that it reaches. Hired swords learn nothing. */
    public record Experience(int points) implements Personal {
        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            if (points == 0 || member.rank() == Rank.HIRED_SWORD) {
                return ledger;
            }
            int total = member.experience() + points;
            flow.emit(new CampaignEvent.GainedExperience(member.name(), points, total));
            CampaignTables.Awards awards = ledger.tables().awards();
            (member.rank() == Rank.HERO ? awards.hero() : awards.henchman())
                    .filter(threshold -> threshold > member.experience() && threshold <= total)
                    .forEach(threshold -> flow.then(Advance.DUE));
            return ledger.with(member.withExperience(total));
        }

        @Override
        public String describe() {
            return "he gains " + points + " experience";
        }
    }

    record Miss(int games) implements Personal {
        @Override
        public Ledger apply(Ledger ledger, Member member, Flow<Ledger> flow) {
            flow.emit(new CampaignEvent.LaidUp(member.name(), member.absence() + games));
            return ledger.with(member.withAbsence(member.absence() + games));
        }

        @Override
        public String describe() {
            return "he misses " + Prose.count(games, "game");
        }
    }

    public enum Counted implements Sequel<Ledger> {
        MISS,
        INJURE;

        @Override
        public Effect<Ledger> after(int total) {
            return total == 0
                    ? Effect.nothing()
                    : this == MISS ? new Miss(total) : Effect.sequence(Array.fill(total, Injuring.AGAIN));
        }

        @Override
        public String describe(String amount) {
            return this == MISS ? "he misses " + amount + " games" : "he rolls for " + amount + " more injuries";
        }
    }

    public record SufferedTwice(String injury) implements Condition<Ledger> {
        @Override
        public boolean holds(Ledger ledger) {
            return ledger.member().exists(member -> member.injuries().count(name -> Names.same(name, injury)) > 1);
        }

        @Override
        public String describe() {
            return "he has suffered " + injury + " twice";
        }
    }

    public enum Owner implements Chooser<Ledger> {
        OF_THE_WARBAND;

        @Override
        public Seat seat(Ledger ledger) {
            return ledger.seat();
        }

        @Override
        public String describe() {
            return "the warband's player";
        }
    }
}
