"""From format 1 to format 2."""

from peewee import SqliteDatabase
from playhouse.migrate import SqliteMigrator, migrate

from sideline.store.identity import FIRST_REVISION, new_uid
from sideline.store.migrations.step import Step


def _apply(database: SqliteDatabase) -> None:
    _note_the_last_player(database)
    migrate(SqliteMigrator(database).drop_not_null("player", "team_id"))
    _give_an_identity(database)
    _note_the_team_of_each_injury(database)
    _archive_past_seasons(database)
    _add_records(database)
    _add_plans(database)
    _carry_over_batting_orders(database)
    database.execute_sql('ALTER TABLE injury ADD COLUMN "needs_no_cover" INTEGER NOT NULL DEFAULT 0')
    database.execute_sql("""ALTER TABLE campaign ADD COLUMN "pack" TEXT NOT NULL DEFAULT 'null'""")
    database.execute_sql("""ALTER TABLE box ADD COLUMN "unknown" TEXT NOT NULL DEFAULT 'null'""")
    for table in ("player", "team"):
        database.execute_sql(f"""ALTER TABLE {table} ADD COLUMN "retrosheet_id" TEXT NOT NULL DEFAULT ''""")
    database.execute_sql("""ALTER TABLE player ADD COLUMN "spells" TEXT NOT NULL DEFAULT '[]'""")
    database.execute_sql("""ALTER TABLE step ADD COLUMN "outcome" TEXT NOT NULL DEFAULT 'null'""")
    _add_moves(database)
    _add_crests(database)
    _add_player_extras(database)
    _add_totals(database)
    _add_honours(database)
    _add_story_cards(database)
    _add_careers(database)
    database.execute_sql('ALTER TABLE player ADD COLUMN "trait_threshold" INTEGER NOT NULL DEFAULT 0')
    _add_courts_and_trials(database)
    _add_suit_designs(database)
    database.execute_sql('ALTER TABLE log ADD COLUMN "fixture_id" INTEGER')


def _add_courts_and_trials(database: SqliteDatabase) -> None:
    database.execute_sql("""ALTER TABLE team ADD COLUMN "home_court" TEXT NOT NULL DEFAULT ''""")
    database.execute_sql('ALTER TABLE game ADD COLUMN "is_open" INTEGER NOT NULL DEFAULT 0')
    database.execute_sql('ALTER TABLE game ADD COLUMN "champion_id" INTEGER')
    for column in ("is_open", "champion_id"):
        database.execute_sql(f'CREATE INDEX "gamerow_{column}" ON "game" ("{column}")')


def _add_player_extras(database: SqliteDatabase) -> None:
    owner = 'FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE'
    database.execute_sql(
        'CREATE TABLE "portrait" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        f'"seed" INTEGER NOT NULL, "picture_id" INTEGER, {owner})'
    )
    database.execute_sql('CREATE UNIQUE INDEX "portraitrow_player_id" ON "portrait" ("player_id")')
    database.execute_sql(
        'CREATE TABLE "note" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        f'"day" TEXT NOT NULL, "text" TEXT NOT NULL, "is_gm_only" INTEGER NOT NULL, {owner})'
    )
    database.execute_sql('CREATE INDEX "noterow_player_id" ON "note" ("player_id")')
    database.execute_sql(
        'CREATE TABLE "usage" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        '"trait" TEXT NOT NULL, "uses" INTEGER NOT NULL, "challenges" INTEGER NOT NULL, '
        f'"won" INTEGER NOT NULL, {owner})'
    )
    database.execute_sql('CREATE INDEX "usagerow_player_id" ON "usage" ("player_id")')


def _add_honours(database: SqliteDatabase) -> None:
    owner = 'FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE'
    database.execute_sql(
        'CREATE TABLE "award" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "season" INTEGER NOT NULL, '
        f'"title" TEXT NOT NULL, "player_id" INTEGER NOT NULL, "team_id" INTEGER, "reason" TEXT NOT NULL, {owner})'
    )
    database.execute_sql('CREATE INDEX "awardrow_player_id" ON "award" ("player_id")')
    database.execute_sql(
        'CREATE TABLE "induction" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        f'"season" INTEGER NOT NULL, "day" TEXT NOT NULL, {owner})'
    )
    database.execute_sql('CREATE UNIQUE INDEX "inductionrow_player_id" ON "induction" ("player_id")')
    database.execute_sql(
        'CREATE TABLE "best" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "season" INTEGER NOT NULL, '
        '"stamp" TEXT NOT NULL, "marks" TEXT NOT NULL, "careers" TEXT NOT NULL)'
    )


def _add_story_cards(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "story" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        '"day" TEXT NOT NULL, "card" TEXT NOT NULL, "prompt" TEXT NOT NULL, "skill" TEXT NOT NULL, '
        '"modifier" INTEGER NOT NULL, "has_bennie" INTEGER NOT NULL, "heals" INTEGER NOT NULL, '
        '"hurt_ids" TEXT NOT NULL, "healed_ids" TEXT NOT NULL, "is_in_play" INTEGER NOT NULL, '
        '"is_discarded" INTEGER NOT NULL, FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE)'
    )
    for column in ("player_id", "is_in_play"):
        database.execute_sql(f'CREATE INDEX "storyrow_{column}" ON "story" ("{column}")')


def _add_totals(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "total" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "season" INTEGER NOT NULL, '
        '"playoffs" INTEGER NOT NULL, "player_id" INTEGER NOT NULL, "team_id" INTEGER NOT NULL, '
        '"first_day" TEXT NOT NULL, "counts" TEXT NOT NULL, "steps" TEXT NOT NULL, "led" TEXT NOT NULL)'
    )
    for column in ("season", "player_id"):
        database.execute_sql(f'CREATE INDEX "totalrow_{column}" ON "total" ("{column}")')
    database.execute_sql(
        'CREATE TABLE "summary" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "season" INTEGER NOT NULL, '
        '"playoffs" INTEGER NOT NULL, "stamp" TEXT NOT NULL, "team_games" TEXT NOT NULL, "lengths" TEXT NOT NULL)'
    )


def _add_careers(database: SqliteDatabase) -> None:
    database.execute_sql('ALTER TABLE player ADD COLUMN "born" TEXT')
    database.execute_sql("""ALTER TABLE player ADD COLUMN "rating" TEXT NOT NULL DEFAULT 'standard'""")
    database.execute_sql('ALTER TABLE player ADD COLUMN "points" INTEGER NOT NULL DEFAULT 0')
    database.execute_sql(
        'CREATE TABLE "career" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" INTEGER NOT NULL, '
        '"season" INTEGER NOT NULL, "day" TEXT NOT NULL, "kind" TEXT NOT NULL, "team_id" INTEGER, '
        '"what" TEXT NOT NULL, "old" INTEGER NOT NULL, "new" INTEGER NOT NULL, "amount" INTEGER NOT NULL, '
        '"roll" INTEGER, "needed" INTEGER, FOREIGN KEY ("player_id") REFERENCES "player" ("id") ON DELETE CASCADE)'
    )
    for column in ("player_id", "season"):
        database.execute_sql(f'CREATE INDEX "careerrow_{column}" ON "career" ("{column}")')


def _add_suit_designs(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "design" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "suit" TEXT NOT NULL)'
    )


def _add_crests(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "picture" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "png" TEXT NOT NULL)'
    )
    database.execute_sql("""ALTER TABLE team ADD COLUMN "crest" TEXT NOT NULL DEFAULT 'null'""")
    database.execute_sql('ALTER TABLE team ADD COLUMN "picture_id" INTEGER')


def _add_moves(database: SqliteDatabase) -> None:
    database.execute_sql("""ALTER TABLE player ADD COLUMN "squad_list" TEXT NOT NULL DEFAULT 'active'""")
    database.execute_sql(
        'CREATE TABLE "move" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "transaction_id" INTEGER NOT NULL, '
        '"day" TEXT NOT NULL, "season" INTEGER NOT NULL, "kind" TEXT NOT NULL, "player_id" INTEGER NOT NULL, '
        '"name" TEXT NOT NULL, "number" TEXT NOT NULL, "position" TEXT NOT NULL, "from_id" INTEGER, '
        '"from_name" TEXT NOT NULL, "to_id" INTEGER, "to_name" TEXT NOT NULL, "covers_id" INTEGER)'
    )
    for column in ("transaction_id", "player_id", "covers_id"):
        database.execute_sql(f'CREATE INDEX "moverow_{column}" ON "move" ("{column}")')


def _add_plans(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "plan" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "team_id" INTEGER NOT NULL, '
        '"value" TEXT NOT NULL)'
    )
    database.execute_sql('CREATE UNIQUE INDEX "planrow_team_id" ON "plan" ("team_id")')


def _carry_over_batting_orders(database: SqliteDatabase) -> None:
    """Format 1 began each game from a team's last lineup. A plan names no pitcher and no stand-in, but has 0."""
    database.execute_sql(
        """INSERT INTO plan (team_id, value)
        SELECT team_id, json_object('carried_order', json((
            SELECT json_group_array(json_array(
                CASE json_extract(spot.value, '$[1]') WHEN 'P' THEN 0 ELSE max(0, json_extract(spot.value, '$[0]')) END,
                json_extract(spot.value, '$[1]')
            )) FROM json_each(opening) AS spot WHERE spot.key < 9
        ))) FROM (
            SELECT team.id AS team_id, json_extract(side.value, '$.opening') AS opening, max(game.id)
            FROM game, json_each(CASE WHEN json_valid(game.value) THEN game.value END, '$.sides') AS side, team
            WHERE (SELECT sport_key FROM campaign) = 'baseball' AND team.id = json_extract(side.value, '$.team_id')
            AND team.at_table GROUP BY team.id
        )"""
    )


def _add_records(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "record" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "box_id" INTEGER NOT NULL, '
        '"packed" TEXT NOT NULL, FOREIGN KEY ("box_id") REFERENCES "box" ("id") ON DELETE CASCADE)'
    )
    database.execute_sql('CREATE UNIQUE INDEX "recordrow_box_id" ON "record" ("box_id")')


def _note_the_last_player(database: SqliteDatabase) -> None:
    """Box scores may have lines of players up to this one who were removed with a team."""
    database.execute_sql(
        'CREATE TABLE "legacy" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, "last_player_id" INTEGER NOT NULL)'
    )
    database.execute_sql("INSERT INTO legacy (last_player_id) SELECT seq FROM sqlite_sequence WHERE name = 'player'")


def _give_an_identity(database: SqliteDatabase) -> None:
    database.execute_sql(
        'CREATE TABLE "identity" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, '
        '"uid" TEXT NOT NULL, "revision" TEXT NOT NULL)'
    )
    database.execute_sql("INSERT INTO identity (uid, revision) VALUES (?, ?)", (new_uid(), FIRST_REVISION))


def _note_the_team_of_each_injury(database: SqliteDatabase) -> None:
    """Format 1 kept it only in the log, whose lines have the team that a player was on that day."""
    database.execute_sql('ALTER TABLE injury ADD COLUMN "team_id" INTEGER')
    database.execute_sql(
        """UPDATE injury SET team_id = coalesce(
            (SELECT team_id FROM log WHERE day = injury.day AND player_id = injury.player_id AND kind = 'injury'),
            (SELECT team_id FROM log WHERE day <= injury.day AND player_id = injury.player_id ORDER BY id DESC),
            (SELECT team_id FROM player WHERE id = injury.player_id)
        )"""
    )


def _archive_past_seasons(database: SqliteDatabase) -> None:
    """Format 1 has only today's names. A season's teams are those that had a game or a playoff place in it."""
    database.execute_sql(
        'CREATE TABLE "archive" ("id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, '
        '"season" INTEGER NOT NULL, "teams" TEXT NOT NULL, "other_teams" TEXT NOT NULL, "players" TEXT NOT NULL)'
    )
    (seasons,) = database.execute_sql("SELECT json_array_length(seasons) FROM campaign").fetchone()
    for season in range(1, seasons):
        database.execute_sql(
            """INSERT INTO archive (season, teams, other_teams, players) VALUES (
                :season,
                (SELECT json_group_object(CAST(id AS TEXT), name) FROM team WHERE id IN (
                    SELECT home_id FROM fixture WHERE season = :season
                    UNION SELECT away_id FROM fixture WHERE season = :season
                    UNION SELECT value FROM json_each((SELECT seasons FROM campaign), :seeds)
                )),
                '{}',
                (SELECT json_group_object(CAST(id AS TEXT), json_array(name, number)) FROM player)
            )""",
            {"season": season, "seeds": f"$[{season - 1}].seeds"},
        )
    database.execute_sql(
        """UPDATE archive SET other_teams = (
            SELECT json_group_object(CAST(id AS TEXT), name) FROM team
            WHERE CAST(id AS TEXT) NOT IN (SELECT key FROM json_each(archive.teams))
        )"""
    )


STEP = Step(
    _apply,
    added_columns={
        "box": {"unknown": "null"},
        "campaign": {"pack": "null"},
        "game": {"is_open": 0, "champion_id": None},
        "injury": {"needs_no_cover": 0, "team_id": None},
        "log": {"fixture_id": None},
        "player": {
            "retrosheet_id": "",
            "spells": "[]",
            "squad_list": "active",
            "born": None,
            "rating": "standard",
            "points": 0,
            "trait_threshold": 0,
        },
        "team": {"retrosheet_id": "", "crest": "null", "picture_id": None, "home_court": ""},
    },
)
