"""A team's lists, and the moves that its injuries call for."""

from collections import Counter
from typing import NamedTuple

from sideline.rules import moves
from sideline.rules.players import Player, Sheet
from sideline.rules.sports import Skill
from sideline.rules.wording import count, short_date
from sideline.services.engine.command import Command, Store
from sideline.services.league import cover, sheets

_MOST_OFFERED = 8


def list_counts(store: Store, team_id: int) -> str:
    """Returns "25 active · 1 injured list · 6 reserves", less any list that is empty."""
    counts = Counter(player.status for player in store.players.of(team_id))
    limit = store.campaign.house_rules.active_limit
    active = f"{counts['active']} active"
    if limit and counts["active"] > limit:
        active += f" ({counts['active'] - limit} over the limit)"
    elif limit:
        active += f" of {limit}"
    parts = [active]
    if counts["injured"]:
        parts.append(f"{counts['injured']} injured list")
    if counts["reserve"]:
        parts.append(count(counts["reserve"], "reserve"))
    return " · ".join(parts)


def skills_in_brief(store: Store, sheet: Sheet) -> str:
    """Returns what a player rolls for the skills that their position lives by: "Hitting 4 at 12, Power 3 at 11"."""
    skills = moves.key_skills(store.campaign.sport, sheet)
    return ", ".join(f"{skill.name} {_roll_in_brief(sheet, skill)}" for skill in skills)


def _roll_in_brief(sheet: Sheet, skill: Skill) -> str:
    dice, target = sheet.pool(skill)
    return f"+{sheet.bonus(skill)}" if skill.is_check else f"{dice} at {target}"


class Choice(NamedTuple):
    text: str
    detail: str
    command: Command


class Offer(NamedTuple):
    """Something that a manager may want to do about one player. The first choice is the suggested one."""

    player_id: int
    name: str
    news: str  # what follows the name
    is_fit: bool
    choices: tuple[Choice, ...]
    dismissal: Command | None = None


def injury_offers(store: Store, team_id: int) -> list[Offer]:
    """Returns those who are fit to come off the injured list, and then the long injuries that nobody covers."""
    offers = []
    for sheet in sheets.sheets(store, team_id):
        player = sheet.player
        if player.status == "injured" and not sheet.serious:
            offers.append(_return(store, player))
        elif player.is_active and _wants_cover(sheet):
            offers.append(_replacement(store, sheet))
    return sorted(offers, key=lambda offer: not offer.is_fit)


def _wants_cover(sheet: Sheet) -> bool:
    undecided = tuple(injury for injury in sheet.serious if not injury.needs_no_cover)
    return moves.has_long_injury(Sheet(sheet.player, sheet.ratings, sheet.day, undecided))


def offers_for_today(store: Store, team_id: int) -> list[Offer]:
    """Returns those that are worth a line on Today. Nobody needs replacing in a team that has no game to come."""
    if not store.teams.get(team_id).at_table:
        return []
    offers = injury_offers(store, team_id)
    if offers and not store.fixtures.next_for(team_id):
        return [offer for offer in offers if offer.is_fit]
    return offers


def _return(store: Store, player: Player) -> Offer:
    choices = [Choice("Activate", "", cover.Activate(player.id))]
    if stand_in := cover.cover_for(store, player):
        fate = f"release {stand_in.name}" if cover.was_signed(store, stand_in) else f"send {stand_in.name} down"
        choices = [
            Choice(f"Activate, and {fate}", "", cover.Activate(player.id)),
            Choice(f"Activate, and keep {stand_in.name}", "", cover.Activate(player.id, keeps_cover=True)),
        ]
        if stand_in.starter and player.starter:  # the replacement has won a place of their own
            choices.reverse()
    return Offer(player.id, player.name, "can play again.", True, tuple(choices))


def _replacement(store: Store, hurt: Sheet) -> Offer:
    player = hurt.player
    choices = []
    for sheet in cover.replacements(store, player)[:_MOST_OFFERED]:
        verb = "Sign" if sheet.player.released else "Call up"
        detail = f"{sheet.player.position} {skills_in_brief(store, sheet)}".strip()
        choices.append(Choice(f"{verb} {sheet.player.name}", detail, cover.ReplaceInjured(player.id, sheet.player.id)))
    new = f"Sign a new {player.position}" if player.position else "Sign a new player"
    choices.append(Choice(new, "a generated free agent", cover.ReplaceInjured(player.id)))
    until = hurt.out_until
    news = "is out for the season." if until == "season" or not until else f"is out until {short_date(until)}."
    return Offer(player.id, player.name, news, False, tuple(choices), cover.DeclineCover(player.id))
