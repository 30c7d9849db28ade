"""The tables of a campaign file. A column has the name of the field that it keeps.

The models are bound to no database, so that two campaigns can be open at once.
"""

from peewee import SQL, AutoField, ForeignKeyField, IntegerField, Model, TextField

APPLICATION_ID = 0x53444C4E  # SDLN
FORMAT_VERSION = 2


class JsonField(TextField):
    """A value that is only ever read whole."""


class Row(Model):
    # Ids are never reused, so the log and the board cannot come to point at somebody else.
    id = AutoField(constraints=[SQL("AUTOINCREMENT")])

    class Meta:
        table_function = staticmethod(lambda model: model.__name__.removesuffix("Row").lower())


class CampaignRow(Row):
    name = TextField()
    sport_key = TextField()
    seasons = JsonField()
    today = TextField()
    ratings = JsonField()
    house_rules = JsonField()
    pack = JsonField(constraints=[SQL("DEFAULT 'null'")])


class IdentityRow(Row):
    uid = TextField()  # tells a campaign from any other, whatever its file is called
    revision = TextField()  # new with each saved action. It must come next after `uid`: see identity.py


class ArchiveRow(Row):
    season = IntegerField()
    teams = JsonField()
    other_teams = JsonField()
    players = JsonField()


class LegacyRow(Row):
    """Only an upgraded campaign has one. Format 1 removed a team's players with it, whatever they had played in."""

    last_player_id = IntegerField()


class TeamRow(Row):
    name = TextField()
    at_table = IntegerField()
    shuffled_after = IntegerField()
    retrosheet_id = TextField(constraints=[SQL("DEFAULT ''")])
    crest = JsonField(constraints=[SQL("DEFAULT 'null'")])
    picture_id = IntegerField(null=True)
    home_court = TextField(constraints=[SQL("DEFAULT ''")])


class PictureRow(Row):
    """Apart from its owner, whose row is copied into the undo history at each edit."""

    png = TextField()  # in base 64, so that the undo journal's JSON can hold it


class PlayerRow(Row):
    team = ForeignKeyField(TeamRow, null=True, on_delete="CASCADE")
    name = TextField()
    number = TextField()
    position = TextField()
    attributes = JsonField()
    skills = JsonField()
    traits = JsonField()
    suit = JsonField()
    notes = TextField()
    played_by = TextField()
    bats = TextField()
    throws = TextField()
    starter = IntegerField()
    resting_since = TextField(null=True)
    released = IntegerField()
    retired = IntegerField()
    retrosheet_id = TextField(constraints=[SQL("DEFAULT ''")])
    spells = JsonField(constraints=[SQL("DEFAULT '[]'")])
    squad_list = TextField(constraints=[SQL("DEFAULT 'active'")])
    born = TextField(null=True)
    rating = TextField(constraints=[SQL("DEFAULT 'standard'")])
    points = IntegerField(constraints=[SQL("DEFAULT 0")])
    trait_threshold = IntegerField(constraints=[SQL("DEFAULT 0")])


class PortraitRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", unique=True)
    seed = IntegerField()
    picture_id = IntegerField(null=True)


class NoteRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    day = TextField()
    text = TextField()
    is_gm_only = IntegerField()


class UsageRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    trait = TextField()
    uses = IntegerField()
    challenges = IntegerField()
    won = IntegerField()


class StoryRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    day = TextField()
    card = JsonField()
    prompt = TextField()
    skill = TextField()
    modifier = IntegerField()
    has_bennie = IntegerField()
    heals = IntegerField()
    hurt_ids = JsonField()
    healed_ids = JsonField()
    is_in_play = IntegerField(index=True)
    is_discarded = IntegerField()


class TotalRow(Row):
    season = IntegerField(index=True)
    playoffs = IntegerField()
    player_id = IntegerField(index=True)  # no foreign keys, as in the box scores that it adds up
    team_id = IntegerField()
    first_day = TextField()
    counts = JsonField()
    steps = JsonField()
    led = JsonField()


class SummaryRow(Row):
    season = IntegerField()
    playoffs = IntegerField()
    stamp = JsonField()
    team_games = JsonField()
    lengths = JsonField()


class AwardRow(Row):
    season = IntegerField()
    title = TextField()
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    team_id = IntegerField(null=True)  # no foreign key: an award outlives its team
    reason = TextField()


class InductionRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE", unique=True)
    season = IntegerField()
    day = TextField()


class BestRow(Row):
    season = IntegerField()
    stamp = JsonField()
    marks = JsonField()
    careers = JsonField()


class MoveRow(Row):
    transaction_id = IntegerField(index=True)
    day = TextField()
    season = IntegerField()
    kind = TextField()
    # No foreign keys: a transaction outlives whoever it tells of.
    player_id = IntegerField(index=True)
    name = TextField()
    number = TextField()
    position = TextField()
    from_id = IntegerField(null=True)
    from_name = TextField()
    to_id = IntegerField(null=True)
    to_name = TextField()
    covers_id = IntegerField(null=True, index=True)


class CareerRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    season = IntegerField(index=True)
    day = TextField()
    kind = TextField()
    team_id = IntegerField(null=True)  # no foreign key: a career outlives a team
    what = TextField()
    old = IntegerField()
    new = IntegerField()
    amount = IntegerField()
    roll = IntegerField(null=True)
    needed = IntegerField(null=True)


class PlanRow(Row):
    team_id = IntegerField(unique=True)  # no foreign key: an upgrade makes plans that older undo steps do not know of
    value = JsonField()


class FixtureRow(Row):
    season = IntegerField()
    day = TextField(index=True)
    home = ForeignKeyField(TeamRow, on_delete="CASCADE", backref="+")
    away = ForeignKeyField(TeamRow, on_delete="CASCADE", backref="+")
    home_score = IntegerField(null=True, index=True)
    away_score = IntegerField(null=True)
    how = TextField()
    series = IntegerField(null=True)
    starters = JsonField()

    class Meta:
        indexes = ((("season", "day"), False),)


class BoxRow(Row):
    fixture = ForeignKeyField(FixtureRow, on_delete="CASCADE", unique=True)
    lines = JsonField()
    unknown = JsonField(constraints=[SQL("DEFAULT 'null'")])


class RecordRow(Row):
    box = ForeignKeyField(BoxRow, on_delete="CASCADE", unique=True)
    packed = TextField()  # every play of a game that was not played at the table: see store/packing.py


class InjuryRow(Row):
    player = ForeignKeyField(PlayerRow, on_delete="CASCADE")
    kind = TextField()
    day = TextField()
    attribute = TextField()
    back_on = TextField(null=True)
    cause = TextField()
    trait = TextField()
    dice = JsonField()
    healed_on = TextField(null=True)
    cure = TextField()
    fixture = ForeignKeyField(FixtureRow, null=True, on_delete="SET NULL")
    team_id = IntegerField(null=True)  # no foreign key: an injury outlives its team
    needs_no_cover = IntegerField(constraints=[SQL("DEFAULT 0")])


# No earlier than the day that it ends, so that today's injuries are found without reading ten seasons of them.
INJURY_END = "coalesce(healed_on, back_on, '9999')"
InjuryRow.add_index(InjuryRow.index(SQL(INJURY_END), name="injury_end"))


class DrawRow(Row):
    team = ForeignKeyField(TeamRow, on_delete="CASCADE")
    day = TextField(index=True)
    card = JsonField()
    heals = IntegerField()
    player = ForeignKeyField(PlayerRow, null=True, on_delete="SET NULL")
    used = IntegerField()


class LogRow(Row):
    day = TextField(index=True)
    kind = TextField()
    text = TextField()
    dice = TextField()
    # No foreign keys: the log outlives whoever it tells of.
    team_id = IntegerField(null=True)
    player_id = IntegerField(null=True)
    fixture_id = IntegerField(null=True)


class BoardRow(Row):
    value = JsonField()


class GameRow(Row):
    day = TextField(index=True)
    first_id = IntegerField()  # the teams, with no foreign keys: a box score outlives them
    second_id = IntegerField()
    value = JsonField()
    is_open = IntegerField(index=True, constraints=[SQL("DEFAULT 0")])  # unfinished, though it may not be the last
    champion_id = IntegerField(null=True, index=True)  # the one player who won it, with no team


class FrameRow(Row):
    game = ForeignKeyField(GameRow, on_delete="CASCADE")
    value = JsonField()


class CourtRow(Row):
    name = TextField()
    map = JsonField()


class DesignRow(Row):
    suit = JsonField()


class TallyRow(Row):
    value = JsonField()


class RollRow(Row):
    value = JsonField()


class StepRow(Row):
    batch = IntegerField(index=True)  # the steps of one batch are undone together
    name = TextField()
    undone = IntegerField()
    size = IntegerField()
    images = JsonField()
    outcome = JsonField(constraints=[SQL("DEFAULT 'null'")])  # if Sideline rolled dice in it

    class Meta:
        indexes = ((("undone", "batch", "size"), False),)  # so that no action has to read past the images


JOURNALLED: tuple[type[Row], ...] = (
    CampaignRow,
    ArchiveRow,
    TeamRow,
    PictureRow,
    PlayerRow,
    PortraitRow,
    NoteRow,
    StoryRow,
    UsageRow,
    TotalRow,
    SummaryRow,
    AwardRow,
    InductionRow,
    BestRow,
    PlanRow,
    MoveRow,
    CareerRow,
    FixtureRow,
    BoxRow,
    RecordRow,
    InjuryRow,
    DrawRow,
    LogRow,
    BoardRow,
    GameRow,
    FrameRow,
    CourtRow,
    DesignRow,
    TallyRow,
)
ALL: tuple[type[Row], ...] = (*JOURNALLED, IdentityRow, LegacyRow, RollRow, StepRow)


def table_name(model: type[Row]) -> str:
    return str(model._meta.table_name)


def column_names(model: type[Row]) -> list[str]:
    return list(model._meta.columns)
