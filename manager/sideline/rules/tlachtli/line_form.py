"""A Tlachtli match's figures as they are typed in from paper."""

from sideline.rules.typed_lines import Column, Limit, LineForm, Section

_PILOTS = Section(
    "Pilots",
    "pilots",
    (
        Column("goals", "Goals", "goals"),
        Column("attempts", "Attempts", "attempts at goal"),
        Column("strikes", "Strikes", "close attacks on the ball", digits=2),
        Column("shots", "Gunfire", "gunshots at the ball", digits=2),
        Column("ball_hits", "Ball hits", "attacks that hit the ball", digits=2),
        Column("blocks", "Blocks", "blocks made"),
        Column("blocks_tried", "Blocks tried", "blocks tried"),
        Column("contact", "At suits", "attacks on suits"),
        Column("damage_dealt", "Kills dealt", "kills of damage dealt", digits=2),
        Column("knockouts", "Knockouts", "suits knocked out"),
        Column("hexes", "Hexes", "hexes moved", digits=3),
        Column("trait_uses", "Traits", "traits used"),
    ),
    # Goals have no limit, because one is awarded with no attempt when no opponent is left on the court.
    limits=(
        Limit(("attempts",), ("strikes", "shots")),
        Limit(("ball_hits",), ("strikes", "shots")),
        Limit(("blocks",), ("blocks_tried",)),
        Limit(("knockouts",), ("contact",)),
    ),
    scored="goals",
)
FORM = LineForm((_PILOTS,))
