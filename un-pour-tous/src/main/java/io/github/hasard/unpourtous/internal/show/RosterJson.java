package io.github.hasard.unpourtous.internal.show;

import io.github.hasard.data.Json;
import io.github.hasard.unpourtous.warband.Armour;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.FighterType;
import io.github.hasard.unpourtous.warband.Member;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Skill;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A roster in the form of its file. A member's entry says only how he differs from a new recruit of his type. */
public final class RosterJson {
    private RosterJson() {}

    public static Json of(Roster roster) {
        Json json = Json.object()
                .with("name", roster.name())
                .with("warband", roster.band().key());
        json = roster.games() > 0 ? json.with("games", roster.games()) : json;
        json = roster.games() > 0 || roster.treasury() != 0 ? json.with("treasury", roster.treasury()) : json;
        return json.with("members", roster.members().map(RosterJson::of));
    }

    private static Json of(Member member) {
        FighterType type = member.type();
        Seq<Weapon> bought = type.kit().foldLeft(member.weapons(), Seq::remove);
        Json json = Json.object().with("name", member.name()).with("type", type.key());
        json = withAny(
                json, "kit", bought.map(Weapon::key).appendAll(member.armour().map(Armour::key)));
        json = member.rank() == type.rank() ? json : json.with("rank", member.rank());
        json = member.experience() == type.experience() ? json : json.with("experience", member.experience());
        Json changes = Array.of(Characteristic.values())
                .filter(figure -> member.profile().get(figure) != type.profile().get(figure))
                .foldLeft(
                        Json.object(),
                        (all, figure) -> all.with(figure.key(), member.profile().get(figure)));
        json = member.profile().equals(type.profile()) ? json : json.with("profile", changes);
        json = withAny(json, "skills", member.skills().removeAll(type.skills()).map(Skill::key));
        json = withAny(json, "injuries", member.injuries());
        return member.absence() == 0 ? json : json.with("absence", member.absence());
    }

    private static Json withAny(Json json, String key, Seq<String> values) {
        return values.isEmpty() ? json : json.with(key, values);
    }
}
