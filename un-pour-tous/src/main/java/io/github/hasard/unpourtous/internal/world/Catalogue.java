package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Band;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;

/** The kit, skills and fighters of a rulebook. */
public record Catalogue(
        Seq<Weapon> weapons,
        Seq<Armour> armours,
        Seq<Skill> skills,
        Seq<Seq<Skill>> skillTables,
        Seq<Band> bands,
        Seq<FighterType> hiredSwords) {
    public Seq<FighterType> typesFor(Band band) {
        return band.types().appendAll(hiredSwords);
    }

    /** The keys of all weapons and armour. */
    public Seq<String> items() {
        return weapons.map(Weapon::key).appendAll(armours.map(Armour::key));
    }

    public Member equip(Member member, String item) {
        return weapons.find(weapon -> weapon.key().equals(item))
                .map(member::carrying)
                .getOrElse(() -> member.wearing(
                        armours.find(piece -> piece.key().equals(item)).get()));
    }
}
