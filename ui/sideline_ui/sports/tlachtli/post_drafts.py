"""What was pasted for each round, and the board that its page showed: outside the campaign, where Undo leaves them."""

import json

from sideline.rules.tlachtli.match import Match
from sideline.services.sports.tlachtli.post import desk, wording
from sideline_ui.settings import Settings

_MOST_KEPT = 100


class _ByRound:
    """A text for each round of each match."""

    _key: str

    def __init__(self, campaign_uid: str) -> None:
        self._settings = Settings()
        self._uid = campaign_uid

    def text(self, match_id: int, round_number: int) -> str:
        text = self._all().get(self._name(match_id, round_number))
        return text if isinstance(text, str) else ""

    def keep(self, match_id: int, round_number: int, text: str) -> None:
        name = self._name(match_id, round_number)
        drafts = self._all()
        drafts.pop(name, None)
        if text:
            drafts[name] = text
        self._settings.keep(self._key, json.dumps(dict(list(drafts.items())[-_MOST_KEPT:])))

    def save(self) -> None:
        self._settings.save()

    def _name(self, match_id: int, round_number: int) -> str:
        return f"{self._uid} {match_id} {round_number}"

    def _all(self) -> dict[str, object]:
        """Returns them with the oldest first."""
        try:
            drafts = json.loads(self._settings.text(self._key, "{}"))
        except ValueError:  # the settings file was edited by hand
            return {}
        return drafts if isinstance(drafts, dict) else {}


class Drafts(_ByRound):
    _key = "post_drafts"


class SavedPages(_ByRound):
    _key = "post_pages"

    def mark_of(self, match: Match) -> str:
        """Returns the `position_mark` of this round's page, or nothing if none has been saved."""
        return self.text(match.id, wording.round_number(match))

    def keep_mark(self, match: Match, mark: str) -> None:
        self.keep(match.id, wording.round_number(match), mark)
        self.save()

    def shows(self, match: Match) -> bool:
        return self.mark_of(match) == desk.position_mark(match)

    def is_stale(self, match: Match) -> bool:
        return not match.is_over and bool(self.mark_of(match)) and not self.shows(match)
