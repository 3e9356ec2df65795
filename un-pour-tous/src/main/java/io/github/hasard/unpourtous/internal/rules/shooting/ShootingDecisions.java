package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Who;

/** The kinds of the decisions of a fighter who may shoot. */
public final class ShootingDecisions {
    record Go(Who fighter, boolean secondPistol) {}

    record Meeting(Who fighter, Who charger) {}

    static final Declaration<Go> SHOOT = Declaration.of("shoot", Go.class)
            .field("fighter", Go::fighter, Forms.WHO)
            .field("secondPistol", Go::secondPistol, Form.flag());
    static final Declaration<Who> CHALLENGE = Forms.about("challenge");
    static final Declaration<Meeting> MEET_CHARGE = Declaration.of("meet-charge", Meeting.class)
            .field("fighter", Meeting::fighter, Forms.WHO)
            .field("charger", Meeting::charger, Forms.WHO);

    public static final Kinds ALL = Kinds.none().withDecisions(SHOOT, CHALLENGE, MEET_CHARGE);

    private ShootingDecisions() {}
}
