"""The text that was pasted for each round. It is kept outside the campaign, so that Undo never takes it."""

import json

from sideline_ui.settings import Settings

_MOST_KEPT = 100
_KEY = "post_drafts"


class Drafts:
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
        self._settings.keep(_KEY, json.dumps(dict(list(drafts.items())[-_MOST_KEPT:])))

    def save(self) -> None:
        self._settings.save()

    def _name(self, match_id: int, round_number: int) -> str:
        return f"{self._uid} {match_id} {round_number}"

    def _all(self) -> dict[str, object]:
        """Returns them with the oldest first."""
        try:
            drafts = json.loads(self._settings.text(_KEY, "{}"))
        except ValueError:  # the settings file was edited by hand
            return {}
        return drafts if isinstance(drafts, dict) else {}
