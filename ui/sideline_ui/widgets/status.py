"""An injury, or a player's state, as chips. Each has a sign as well as a colour."""

from datetime import date

from sideline.rules.injuries import Injury
from sideline.rules.players import OutUntil, Sheet
from sideline.rules.wording import count, short_date

Tag = tuple[str, str]  # a chip's text and tone
LISTS = {"active": "Active", "injured": "Injured list", "reserve": "Reserves"}


def injury_tag(injury: Injury) -> Tag:
    if injury.kind == "nagging":
        return f"▲ {injury.title}", "nagging"
    return "✚ Serious", "serious"


def out_tag(until: OutUntil, today: date | None = None) -> Tag:
    if not isinstance(until, date):
        return "✚ season", "serious"
    text = f"✚ back {short_date(until)}"
    if today:
        text += f" · {count((until - today).days, 'day')}"
    return text, "serious"


def absence_tags(sheet: Sheet) -> list[Tag]:
    if sheet.player.released:
        return [("Retired" if sheet.player.retired else "Free agent", "plain")]
    if sheet.serious:
        return [out_tag(sheet.out_until)]
    if not sheet.player.is_active:
        return [(LISTS[sheet.player.squad_list], "plain")]
    if sheet.player.resting_since:
        return [("Resting", "plain")]
    return []


def state_tag(sheet: Sheet) -> Tag:
    """Returns the one chip that matters most about a player. Its text is empty for a fit one."""
    if absent := absence_tags(sheet):
        return absent[0]
    if len(sheet.nagging) == 1:
        return injury_tag(sheet.nagging[0])
    if sheet.nagging:
        return f"▲ {len(sheet.nagging)} nagging", "nagging"
    return "", "nagging"


def suffix(sheet: Sheet) -> str:
    """Returns a player's state as text to follow the name, for lists that cannot show chips."""
    if sheet.serious:
        return " ✚ sidelined"
    if absent := absence_tags(sheet):
        text, _ = absent[0]
        return f" ({text.lower()})"
    if sheet.nagging:
        return " ▲"
    return ""


def since(injury: Injury) -> str:
    return f"{injury.story} on {short_date(injury.day)}" if injury.story else f"Since {short_date(injury.day)}"


def ending(injury: Injury, today: date) -> str:
    """Says how the injury ended, or how it will."""
    if injury.healed_on and injury.healed_on == injury.ends:
        return f"Healed {short_date(injury.healed_on)} by {injury.cure}"
    if injury.kind == "nagging":
        return "Waits for a card"
    if injury.back_on is None:
        return "Out for the season"
    if injury.back_on <= today:
        return f"Came back {short_date(injury.back_on)}"
    return f"Back {short_date(injury.back_on)}, in {count((injury.back_on - today).days, 'day')}"
