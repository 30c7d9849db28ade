"""The part of `any_command.Arguments` that is for Tlachtli's commands."""

from dataclasses import replace

from sideline.rules.tlachtli.court import Hex
from sideline.rules.tlachtli.options import legal_acts
from sideline.rules.tlachtli.referee import Act
from sideline.services.league import suit_designs
from sideline.services.sports.tlachtli import arena, bundled_courts, free_play, match
from sideline.services.sports.tlachtli.post import wording as post_wording


class TlachtliArguments:
    def court_id(self):
        return self._id(self.store.courts)

    def suit(self):
        return self.pick(suit_designs.on_offer(self.store))

    def design_id(self):
        return self._id(self.store.designs)

    def to(self):
        return Hex(self.luck.randint(1, 20), self.luck.randint(3, 13))

    def manager(self):
        return self.pick(list(match.MANAGERS))

    def drawn(self):
        return replace(bundled_courts.court_map("practice"), name=self.name())

    def SaveDesign(self):
        design_id = self.pick([None, *(design.id for design in self.store.designs.all())])
        return {"suit": replace(self.suit(), name=self.name(), frame=self.value()), "design_id": design_id}

    def SetUpCourt(self):
        return {"court": self.pick(bundled_courts.COURTS), "sides": (self.team_id(), self.team_id())}

    def AttackBall(self):
        board = free_play.position(self.store)[1]
        player = self.store.players.get(self.pick(board.pieces).player_id)
        return {
            "player_id": player.id,
            "attack": self.pick(player.suit.attacks).name,
            "target": self.pick((board.ball, board.ball.step(1))),
        }

    def FreeAction(self):
        pilot = self.pick(free_play.position(self.store)[1].pieces).player_id
        return {"player_id": pilot, "act": self.pick(legal_acts(free_play.arena_for(self.store, pilot)))}

    def Repair(self):
        pieces = free_play.position(self.store)[1].pieces
        return {"player_id": self.pick([each for each in pieces if each.damage]).player_id}

    def GetUp(self):
        pieces = free_play.position(self.store)[1].pieces
        return {"player_id": self.pick([each for each in pieces if each.tripped]).player_id}

    def StartMatch(self):
        pilots = {key: tuple(each.id for each in self.store.players.of(key)[:2]) for key in (1, 2)}
        return {
            "court": "practice",
            "sides": tuple(match.TeamPilots(key, own, self.manager()) for key, own in pilots.items()),
        }

    def StartFreeForAll(self):
        players = self.store.players.all()
        pilots = self.luck.sample(players, min(len(players), self.luck.randint(2, 4)))
        return {"court": "practice", "pilots": tuple((each.id, self.manager()) for each in pilots)}

    def HandOverPilot(self):
        return {"player_id": self.pick(list(self.match.figures) if self.match else ())}

    def Resume(self):
        return {"match_id": self.pick(arena.unfinished(self.store)).id}

    def PlayRound(self):
        chosen = self.pick(arena.unfinished(self.store))
        aims = ("go to the ball, shoot", "guard, always block", f"move {self.to()}, fire", "use trait 1, computer", "?")
        text = "\n".join(post_wording.line(chosen, key, [self.pick(aims)]) for key in chosen.figures)
        return {"match_id": chosen.id, "round": post_wording.round_number(chosen), "text": text}

    def SetHomeCourt(self):
        return {"court": self.pick(("", *bundled_courts.COURTS))}

    def PlaceSuit(self):
        piece = self.pick(self.match.board.pieces if self.match else ())
        return {"player_id": piece.player_id, "hex": piece.hex.step(self.luck.randint(1, 6))}

    def GmMove(self):
        piece = self.pick(self.match.board.pieces if self.match else ())
        return {"player_id": self.pick((None, piece.player_id)), "to": piece.hex.step(self.luck.randint(1, 6))}

    def TakeAction(self):
        return {"act": match.hint(arena.load(self.store)).act if self.match and self.match.acting else Act("end")}
