package io.github.hasard.joan.internal.rules.combat;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.FACE;
import static io.github.hasard.joan.internal.world.words.Forms.HITS;
import static io.github.hasard.joan.internal.world.words.Forms.PIP;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions within an attack. */
public final class Decisions {
    private static final Form<ThrownDie> DIE = Form.object("ThrownDie", ThrownDie.class)
            .field("unit", ThrownDie::unit, UNIT)
            .field("pip", ThrownDie::pip, PIP);

    private static final Form<ChangingDice> ROLL = Form.object("", ChangingDice.class)
            .field("defending", it -> it.fightRoll().defending(), Form.flag())
            .field("target", it -> it.fightRoll().fight().target(), AREA)
            .field("dice", ChangingDice::dice, DIE.list());

    static final Declaration<UnitId> FREE_ATTACK = Forms.aboutUnit("free-attack");

    static final Declaration<ChangingDice> CHANGE_DICE =
            Declaration.of("change-dice", ChangingDice.class).with(form -> form.fieldsOf(it -> it, ROLL));

    static final Declaration<ChangingDice.PickingUp> PICK_UP_DICE = Declaration.of(
                    "pick-up-dice", ChangingDice.PickingUp.class)
            .with(form -> form.fieldsOf(ChangingDice.PickingUp::rest, ROLL))
            .field("picked", ChangingDice.PickingUp::picked, DIE.list());

    static final Declaration<Allocation> ALLOCATE = Declaration.of("allocate", Allocation.class)
            .field("hit", it -> it.hits().worst(), FACE)
            .field("hits", Allocation::hits, HITS.help("Those left to allocate, this one included."));

    static final Declaration<UnitId> PUSH = Forms.aboutUnit("push");

    static final Declaration<Fall> MOTIVATE = Declaration.of("motivate", Fall.class)
            .field("unit", Fall::unit, UNIT)
            .field("destroyed", Fall::destroyed, Form.flag());

    static final Declaration<Advance> ADVANCE = Declaration.of("advance", Advance.class)
            .field("unit", Advance::unit, UNIT)
            .field("to", Advance::to, AREA);

    public static final Kinds ALL =
            Kinds.none().withDecisions(FREE_ATTACK, CHANGE_DICE, PICK_UP_DICE, ALLOCATE, PUSH, MOTIVATE, ADVANCE);

    private Decisions() {}
}
