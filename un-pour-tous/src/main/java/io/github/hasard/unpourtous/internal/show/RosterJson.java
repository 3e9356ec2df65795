package io.github.hasard.unpourtous.internal.show;

import static io.github.hasard.unpourtous.internal.world.Forms.KEY;
import static io.github.hasard.unpourtous.internal.world.Forms.TEXT;

import io.github.hasard.data.Form;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Rank;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A roster in the form of its file. A member's entry says only how he differs from a new recruit of his type. */
public final class RosterJson {
    private static final Seq<Characteristic> FIGURES = Array.of(Characteristic.values());
    private static final Form<Number> GAMES = Form.whole("games");

    static final Form<Profile> PROFILE = FIGURES.foldLeft(
            Form.object("Profile", Profile.class),
            (form, figure) -> form.field(figure.key(), profile -> profile.get(figure), unit(figure)));

    private static final Form<Member> CHANGES = FIGURES.foldLeft(
            Form.object("ProfileChanges", Member.class),
            (form, figure) -> form.fieldIfAny(
                    figure.key(),
                    member -> unless(
                            member.profile().get(figure),
                            member.type().profile().get(figure)),
                    unit(figure)));

    static final Form<Member> MEMBER = Form.object("Member", Member.class)
            .field("name", Member::name, TEXT)
            .field("type", member -> member.type().key(), KEY)
            .fieldIfAny("kit", member -> ifAny(bought(member)), KEY.list())
            .fieldIfAny("rank", member -> unless(member.rank(), member.type().rank()), Form.constant(Rank.class))
            .fieldIfAny(
                    "experience",
                    member -> unless(member.experience(), member.type().experience()),
                    Form.whole("points of experience"))
            .fieldIfAny(
                    "profile",
                    member -> Option.when(!member.profile().equals(member.type().profile()), member),
                    CHANGES)
            .fieldIfAny(
                    "skills",
                    member -> ifAny(
                            member.skills().removeAll(member.type().skills()).map(Skill::key)),
                    KEY.list())
            .fieldIfAny("injuries", member -> ifAny(member.injuries()), TEXT.list())
            .fieldIfAny("absence", member -> unless(member.absence(), 0), GAMES.help("The games that he must miss."));

    public static final Form<Roster> FORM = Form.object("Roster", Roster.class)
            .field("name", Roster::name, TEXT)
            .field("warband", roster -> roster.band().key(), KEY)
            .fieldIfAny("games", roster -> Option.when(roster.games() > 0, roster.games()), GAMES)
            .fieldIfAny(
                    "treasury",
                    roster -> Option.when(roster.games() > 0 || roster.treasury() != 0, roster.treasury()),
                    Forms.ECUS)
            .field("members", Roster::members, MEMBER.list());

    private RosterJson() {}

    private static Form<Number> unit(Characteristic figure) {
        return Form.whole(
                figure == Characteristic.MOVE
                        ? "inches"
                        : figure.isTarget() ? "pips to roll" : "points of " + figure.title());
    }

    private static Seq<String> bought(Member member) {
        return member.type()
                .kit()
                .foldLeft(member.weapons(), Seq::remove)
                .map(Weapon::key)
                .appendAll(member.armour().map(Armour::key));
    }

    static <T> Option<T> unless(T value, T usual) {
        return Option.when(!value.equals(usual), value);
    }

    static <T> Option<Seq<T>> ifAny(Seq<T> values) {
        return Option.when(!values.isEmpty(), values);
    }
}
