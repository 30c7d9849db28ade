"""The group's journal: dated notes about a player."""

from dataclasses import dataclass, replace
from datetime import date

from sideline.rules.player_extras import Note
from sideline.rules.refusal import parse_text
from sideline.services.engine.command import Action, Command

# A note's words never go into the log or the dice tray, which the whole table can see.


@dataclass(frozen=True)
class AddNote(Command):
    player_id: int
    day: date
    text: str
    is_gm_only: bool = False

    command_key = "notes.AddNote"
    undo_name = "note"
    is_aside = True

    def run(self, action: Action) -> None:
        player = action.store.players.get(self.player_id)
        action.store.notes.add(Note(player.id, self.day, parse_text("A note", self.text).strip(), self.is_gm_only))
        action.said.append(f"Added a note to the story of {player.name}.")


@dataclass(frozen=True)
class EditNote(Command):
    note_id: int
    day: date
    text: str
    is_gm_only: bool = False

    command_key = "notes.EditNote"
    undo_name = "note edit"
    is_aside = True

    def run(self, action: Action) -> None:
        note = action.store.notes.get(self.note_id)
        text = parse_text("A note", self.text).strip()
        action.store.notes.put(replace(note, day=self.day, text=text, is_gm_only=self.is_gm_only))
        action.said.append("Changed the note.")


@dataclass(frozen=True)
class DeleteNote(Command):
    note_id: int

    command_key = "notes.DeleteNote"
    undo_name = "note deletion"
    is_aside = True

    def run(self, action: Action) -> None:
        action.store.notes.remove(action.store.notes.get(self.note_id).id)
        action.said.append("Deleted the note.")
