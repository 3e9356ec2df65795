package io.github.hasard.edward;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.EnumMap;

/** Keeps a match's accounts from its events alone, as a reader would, and holds each state to them. */
public final class Ledger {
    private final Figures figures;
    private final EnumMap<Side, Books> sides = new EnumMap<>(Side.class);
    private int base;
    private int treasury;
    private int debt;

    /** One army: the stands and morale of each unit by its number, its followers, and the points left to spend. */
    private static final class Books {
        Map<Integer, Integer> stands = TreeMap.empty();
        Map<Integer, Morale> morale = TreeMap.empty();
        int heroes;
        int priests;
        int wagons;
        int purse;

        static Books of(Army army) {
            var books = new Books();
            army.units().forEach(books::enter);
            books.heroes = army.heroes();
            books.priests = army.priests();
            books.wagons = army.wagons().size();
            return books;
        }

        void enter(Unit unit) {
            add(unit.number(), unit.stands());
            morale = morale.put(unit.number(), unit.troops().morale());
        }

        void add(int unit, int more) {
            stands = stands.put(unit, more, Integer::sum).filterValues(held -> held != 0);
        }

        @Override
        public String toString() {
            return stands.toList().map(unit -> unit + " " + morale.get(unit._1)) + ", followers "
                    + List.of(heroes, priests, wagons);
        }
    }

    private Ledger(EdwardState start) {
        figures = State.of(start).world().figures();
        base = start.realm().base();
        treasury = start.realm().treasury();
        debt = start.realm().debt();
        start.battle()
                .forEach(battle ->
                        List.of(Side.values()).forEach(side -> sides.put(side, Books.of(battle.army(side)))));
    }

    public static void audit(Match<EdwardState, EdwardView> match) {
        var ledger = new Ledger(match.game().start());
        for (Ply<EdwardState> ply : match.history()) {
            for (Event event : ply.transition().events()) {
                ledger.money(event);
                ledger.muster(event);
                ledger.card(event);
            }
            ledger.check(ply.transition().state());
        }
    }

    private void check(EdwardState state) {
        Realm realm = state.realm();
        assertThat(new int[] {realm.base(), realm.treasury(), realm.debt()})
                .as("base, treasury and debt")
                .containsExactly(base, treasury, debt);
        for (Battle battle : state.battle().filter(Battle::ready)) {
            sides.forEach((side, books) -> assertThat(Books.of(battle.army(side)))
                    .as("%s after %s", side, battle.card())
                    .hasToString(books.toString()));
        }
    }

    private void money(Event event) {
        if (event instanceof CampaignEvent.SeasonEnded season) {
            assertThat(season.unspent()).isEqualTo(treasury);
            assertThat(season.saved()).isEqualTo(treasury * figures.money().savingsPercent() / 100);
            base += season.saved();
        } else if (event instanceof CampaignEvent.SeasonBegan season) {
            treasury = base - season.debt();
            debt -= season.debt();
        } else if (event instanceof CampaignEvent.PolicySet policy) {
            treasury -= policy.garrison();
        } else if (event instanceof CampaignEvent.HostilityRolled roll && !roll.hostile()) {
            treasury += roll.tax();
        } else if (event instanceof CampaignEvent.ArmySent army) {
            treasury -= army.points();
        } else if (event instanceof CampaignEvent.TreasuryReduced loss) {
            treasury -= loss.points() - loss.shortfall();
        } else if (event instanceof CampaignEvent.ShortfallSettled shortfall) {
            debt += shortfall.debt();
            base -= shortfall.baseLost();
        } else if (event instanceof CampaignEvent.LeftUnfought rising) {
            base -= rising.baseLost();
        } else if (event instanceof CampaignEvent.BattleEnded battle) {
            base -= battle.baseLost();
        }
    }

    private void muster(Event event) {
        if (event instanceof CampaignEvent.AttritionRolled army) {
            sides.put(army.side(), new Books());
            sides.get(army.side()).purse = army.after();
        } else if (event instanceof CampaignEvent.GarrisonJoined garrison) {
            sides.get(Side.EDWARD).purse = garrison.points();
        } else if (event instanceof UnitEvent.CoreLevied core) {
            Books books = sides.get(core.side());
            books.heroes = core.heroes();
            books.priests = core.priests();
            books.wagons = core.wagons();
            assertThat(core.points())
                    .isEqualTo(draft(books, core.drafts())
                            + 15 * core.heroes()
                            + 10 * core.priests()
                            + 10 * core.wagons());
            books.purse = Math.max(0, books.purse - core.points());
        } else if (event instanceof UnitEvent.RanksFilled filled) {
            assertThat(filled.points()).isEqualTo(draft(sides.get(filled.side()), filled.drafts()));
            sides.get(filled.side()).purse -= filled.points();
        } else if (event instanceof BattleEvent.Bought bought) {
            Books books = sides.get(bought.side());
            books.purse -= bought.points();
            books.priests += bought.purchase() == MusterMove.Hire.PRIEST ? 1 : 0;
            books.wagons += bought.purchase() == MusterMove.Hire.WAGON ? 1 : 0;
            if (bought.purchase() instanceof MusterMove.Enlarge more) {
                books.add(more.unit(), 1);
            }
        } else if (event instanceof BattleEvent.Mustered mustered) {
            assertThat(mustered.pointsLost())
                    .as("points unspent")
                    .isNotNegative()
                    .isEqualTo(sides.get(mustered.side()).purse);
        }
    }

    private void card(Event event) {
        if (event instanceof BattleEvent.UnitJoined joined) {
            sides.get(joined.side()).enter(joined.unit());
        } else if (event instanceof UnitEvent.UnitFormed formed) {
            sides.get(formed.side()).enter(formed.unit());
        } else if (event instanceof UnitEvent.UnitThinned thinned) {
            sides.get(thinned.side()).add(thinned.unit(), -thinned.stands());
        } else if (event instanceof UnitEvent.UnitsMerged merged) {
            sides.get(merged.side()).add(merged.unit(), -1);
            sides.get(merged.side()).add(merged.into(), 1);
        } else if (event instanceof UnitEvent.UnitRegraded regraded) {
            Books books = sides.get(regraded.side());
            books.morale = books.morale.put(regraded.unit(), regraded.morale());
        } else if (event instanceof BattleEvent.HeroJoined hero) {
            sides.get(hero.side()).heroes++;
        } else if (event instanceof BattleEvent.SupplyChanged supply) {
            sides.get(supply.side()).wagons = supply.wagons().size();
        } else if (event instanceof BattleEvent.PriestsDelayed priests
                && priests.turn().isEmpty()) {
            sides.get(priests.side()).priests = 0;
        }
    }

    /** Enters the stands bought, and gives their price by the list. */
    private int draft(Books books, Seq<UnitEvent.Draft> drafts) {
        int price = 0;
        for (UnitEvent.Draft draft : drafts) {
            Troops troops = figures.troops().get(draft.troops()).get();
            books.enter(Unit.of(draft.unit(), troops, draft.stands()));
            price += draft.stands() * troops.points();
        }
        return price;
    }
}
