package io.github.hasard.edward.internal.world.field;

import io.github.hasard.data.Form;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.GeneralId;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;

/** The JSON of the values that the battle's decisions, moves and events hold. */
public final class FieldWords {
    public static final Form<Square> SQUARE =
            Form.text().<Square>of(square -> square).place(Square::toString).help("A square, as column,row.");
    public static final Form<UnitId> UNIT = Form.text().of(UnitId::label).piece(UnitId::label);
    public static final Form<GeneralId> GENERAL =
            Form.text().of(GeneralId::label).piece(GeneralId::label);
    public static final Form<Facing> FACING = Form.constant(Facing.class);
    public static final Form<Ground> GROUND = Form.constant(Ground.class);
    public static final Form<Number> SQUARES = Form.whole("squares");
    public static final Form<Number> FIGURES = Form.whole("figures");
    public static final Form<Number> DISORDER = Form.whole("disorders");
    public static final Form<Number> FACE = Form.whole("face of a die");
    public static final Form<Number> PERCENT = Form.whole("percent of the army's cost");

    private FieldWords() {}
}
