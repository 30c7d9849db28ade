"""Playing one round from everyone's orders, and keeping how each of them went."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sideline.computer.tlachtli import obeying
from sideline.computer.tlachtli.deputy import Deputy
from sideline.computer.tlachtli.obeying import Move, NotCalledFor
from sideline.computer.tlachtli.pilots import Simple
from sideline.rules.chance import Chance
from sideline.rules.refusal import Refusal
from sideline.rules.tlachtli import referee
from sideline.rules.tlachtli.acts import Act
from sideline.rules.tlachtli.arena import Arena
from sideline.rules.tlachtli.orders import How, Order, Outcome, Post, Standing, SuitOrders, possible_starts

_KEPT_UP = ("towards", "shoot", "fire", "pass", "attack")  # as a line's last order, for every action that is left


class PostedRound:
    """`computer` chooses for the table's pilots where their orders do not. `first_step` is the replay's length."""

    def __init__(self, arena: Arena, computer: Simple, initiative: Sequence[Chance], first_step: int) -> None:
        self._arena = arena
        self._match = arena.match
        self._computer = computer
        self._initiative = initiative
        self._first_step = first_step
        self._round = self._match.round + 1 if self._match.is_placing else self._match.round
        self._standing = dict(self._match.post.standing) if self._match.post else {}
        self._outcomes: list[Outcome] = []
        self._deputies: dict[int, Deputy] = {}
        self._least_percent: int | None = None  # at which the acting suit has been told to shoot
        self._posted = self._match.board  # as the orders' senders saw it

    def note_refusal(self, player_id: int, why: str) -> None:
        """Keeps for the report that a line for this suit changed nothing."""
        self._keep(player_id, None, "passed over", why)

    def play(self, everyone: Sequence[SuitOrders]) -> None:
        arena = self._arena
        match = self._match
        self._standing |= {suit.player_id: suit.standing for suit in everyone if suit.standing}
        waiting = {suit.player_id: [order for order in suit.orders if order.kind != "start"] for suit in everyone}
        self._appoint_deputies()
        had_acted = [] if match.is_placing else match.order[: match.turn]
        if referee.must_leave(arena):
            referee.settle(arena, self._initiative)
        if match.is_placing and not match.is_over and match.round < self._round:
            self._line_up(
                {suit.player_id: order for suit in everyone for order in suit.orders if order.kind == "start"}
            )
            referee.start_play(arena, self._initiative)
        while self._is_on():
            player_id = match.acting
            self._take_turn(player_id, waiting.pop(player_id, []))
        for player_id, orders in waiting.items():
            why = "The suit had had its turn." if player_id in had_acted else self._why_no_action(player_id)
            self._not_reached(player_id, orders, why)
        steps = self._step - self._first_step
        match.post = Post(self._standing, self._round, self._first_step, steps, tuple(self._outcomes))

    @property
    def _step(self) -> int:
        return self._first_step + len(self._arena.moments)

    def _is_on(self) -> bool:
        return bool(self._match.acting) and self._match.round == self._round

    def _is_turn_of(self, player_id: int) -> bool:
        return self._is_on() and self._match.acting == player_id

    def _appoint_deputies(self) -> None:
        """Gives one to each of the table's pilots, a substitute who has just come on included."""
        for player_id in self._match.figures:
            if player_id not in self._deputies and not self._arena.is_automatic(player_id):
                deputy = Deputy(self._computer, player_id, self._standing.get(player_id, Standing()))
                self._deputies[player_id] = self._arena.deputies[player_id] = deputy

    def _line_up(self, starts: Mapping[int, Order]) -> None:
        """Moves the suits all at once, so that two can change places. One that cannot move keeps its hex."""
        match = self._match
        here = {piece.player_id: piece.hex for piece in match.board.pieces}
        wanted = {key: order.hex for key, order in starts.items() if order.hex and key in here}
        moving = possible_starts(here, wanted)
        pieces = tuple(replace(piece, hex=moving.get(piece.player_id, piece.hex)) for piece in match.board.pieces)
        match.board = replace(match.board, pieces=pieces)
        for key, spot in wanted.items():
            if key in moving:
                self._keep(key, starts[key], "done")
            else:
                self._keep(key, starts[key], "passed over", f"{spot} was taken, so the suit started in {here[key]}.")

    def _take_turn(self, player_id: int, orders: Sequence[Order]) -> None:
        self._least_percent = None
        first_step = self._step
        if not orders:
            self._leave_to_the_computer(player_id)
            if player_id in self._deputies:
                self._keep(player_id, None, "no orders", first_step=first_step)
            return
        has_spare_action = False
        for place, order in enumerate(orders):
            if not self._is_turn_of(player_id):
                self._not_reached(player_id, orders[place:], self._why_no_action(player_id, has_begun=True))
                return
            is_last = place == len(orders) - 1
            if not is_last and (why := self._why_left_out(order, orders[place + 1])):
                self._keep(player_id, order, "came near", why)
                has_spare_action = True
            else:
                self._obey(player_id, order, is_last=is_last, has_spare_action=has_spare_action)
        if self._is_turn_of(player_id):
            self._act(Move(Act("end")))

    def _why_left_out(self, move: Order, attack: Order) -> str:
        """Returns why a move would no longer serve the attack after it, which then makes its own run."""
        if not (move.kind == "move" and move.hex and move.or_near and attack.or_near) or attack.kind == "move":
            return ""
        board = self._match.board
        court = self._arena.court
        here = self._arena.piece(self._match.acting).hex
        if board.piece_at(move.hex) and court.distance(move.hex, here) == 1:
            return f"{move.hex} was taken, and the suit was beside it already."
        name = "The ball"
        was, now = self._posted.ball, board.ball
        if attack.kind == "suit":
            before, after = self._posted.piece(attack.target_id), board.piece(attack.target_id)
            if not before or not after:
                return ""
            name = self._match.figures[attack.target_id].name
            was, now = before.hex, after.hex
        has_gone = court.distance(move.hex, was) <= 1 < court.distance(move.hex, now)
        return f"{name} had gone to {now}." if has_gone else ""

    def _obey(self, player_id: int, order: Order, *, is_last: bool, has_spare_action: bool) -> None:
        first_step = self._step
        how: How = "done"
        why = ""
        if order.kind == "shoot":
            self._least_percent = order.percent
        try:
            if order.kind == "computer":
                self._leave_to_the_computer(player_id)
            elif not self._carry_out(player_id, order):
                why = "Its actions were spent in getting nearer."
        except NotCalledFor as reason:
            how, why = "passed over", str(reason)
        except Refusal as reason:
            how, why = "fell back", str(reason)
            if order.or_near and self._come_near(player_id, order):
                how = "came near"
        if how == "fell back":
            self._act(self._computers_move())
        if is_last and self._is_turn_of(player_id):
            is_open_ended = order.kind == "fetch" or has_spare_action
            if how == "fell back":
                self._leave_to_the_computer(player_id)
            elif is_open_ended or (how == "passed over" and order.kind != "towards"):
                why = f"{why} The computer played the rest of the turn.".strip()
                self._leave_to_the_computer(player_id)
            elif order.kind in _KEPT_UP:
                self._keep_up(player_id, order)
        self._keep(player_id, order, how, why, first_step)

    def _carry_out(self, player_id: int, order: Order) -> bool:
        """Returns whether it got that far before the turn was over."""
        while self._is_turn_of(player_id):
            move = self._next_move(order)
            self._act(move)
            if not move.is_approach:
                return True
        return False

    def _come_near(self, player_id: int, order: Order) -> bool:
        """Returns False if it is left with an action, and nothing near to do with it."""
        while self._is_turn_of(player_id):
            try:
                move = self._exact_or_nearest(order)
            except Refusal:
                return False
            self._act(move)
            if not move.is_approach:
                break
        return True

    def _exact_or_nearest(self, order: Order) -> Move:
        try:
            return self._next_move(order)
        except Refusal:
            return obeying.nearest_move(self._arena, order, may_shoot=self._least_percent is None)

    def _keep_up(self, player_id: int, order: Order) -> None:
        while self._is_turn_of(player_id):
            try:
                move = self._shot() or self._next_move(order)
            except Refusal:
                return
            self._act(move)

    def _next_move(self, order: Order) -> Move:
        return obeying.next_move(self._arena, order, may_shoot=self._least_percent is None)

    def _shot(self) -> Move | None:
        """Returns a try for goal, if the suit has been told to shoot and the chance has become good enough."""
        if self._least_percent is None:
            return None
        try:
            return obeying.shoot(self._arena, self._least_percent)
        except NotCalledFor:
            return None

    def _leave_to_the_computer(self, player_id: int) -> None:
        while self._is_turn_of(player_id):
            self._act(self._computers_move())

    def _computers_move(self) -> Move:
        """Returns the computer's choice, except that it tries for goal exactly when the suit has been told to."""
        arena = self._arena
        if shot := self._shot():
            return shot
        own_level = arena.chance(self._match.acting)
        act = (own_level if isinstance(own_level, Simple) else self._computer).plan().act
        if self._least_percent is not None and obeying.is_for_goal(arena, act):
            return Move(obeying.work_it_closer(arena))
        return Move(act)

    def _act(self, move: Move) -> None:
        if deputy := self._deputies.get(self._match.acting):
            deputy.is_for_goal = obeying.is_for_goal(self._arena, move.act)
            deputy.place_near = move.place_near
        referee.act(self._arena, move.act, self._initiative)
        self._appoint_deputies()

    def _why_no_action(self, player_id: int, *, has_begun: bool = False) -> str:
        match = self._match
        deeds = [moment.deed for moment in self._arena.moments]
        if not any(player_id in squad for squad in match.squads):
            return "The pilot had left the match."
        if any(not moment.board.piece(player_id) for moment in self._arena.moments) or not match.board.piece(player_id):
            return "The suit was knocked out."
        if any(deed.is_goal for deed in deeds):
            return "A goal ended the round first."
        return "The suit had no action left." if has_begun else "The suit had no turn in this round."

    def _not_reached(self, player_id: int, orders: Sequence[Order], why: str) -> None:
        for order in orders:
            self._keep(player_id, order, "not reached", why)

    def _keep(
        self, player_id: int, order: Order | None, how: How, why: str = "", first_step: int | None = None
    ) -> None:
        first = self._step if first_step is None else first_step
        self._outcomes.append(Outcome(player_id, order, how, why, first, self._step - first))
