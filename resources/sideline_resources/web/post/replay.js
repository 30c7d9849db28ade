// Stepping through the last round. Step 0 is the position that it started from.

const replay = { at: 0, timer: null };
const MOVE_TIME = 1300; // milliseconds
const ROLL_TIME = 2800;

function showStep(index) {
  replay.at = Math.max(0, Math.min(index, DATA.steps.length - 1));
  const step = DATA.steps[replay.at];
  showPosition(step.position);
  clearMarks();
  const actor = step.position.suits[step.player_id];
  if (actor) drawHalo(actor.hex);
  for (const trail of step.trails) drawTrail(trail.kind, trail.hexes, trail.colour);
  byId("cheer").hidden = !step.is_goal;
  all("#steps .step").forEach((row, place) => row.setAttribute("aria-current", place === replay.at));
  const list = byId("steps");
  list.scrollTop = list.children[replay.at].offsetTop - (list.clientHeight > 400 ? 120 : 0);
  byId("step-count").textContent = `${replay.at} of ${DATA.steps.length - 1}`;
  byId("step-back").disabled = replay.at === 0;
  byId("step-on").disabled = replay.at === DATA.steps.length - 1;
  const involved = [...(actor ? [actor.hex] : []), ...step.trails.flatMap((trail) => trail.hexes)];
  if (involved.length) lookAt(involved, 0.8);
}

function pause() {
  clearTimeout(replay.timer);
  replay.timer = null;
  byId("step-play").textContent = "Play";
}

function playOn() {
  showStep(replay.at + 1);
  if (replay.at === DATA.steps.length - 1) return pause();
  replay.timer = setTimeout(playOn, DATA.steps[replay.at].has_dice ? ROLL_TIME : MOVE_TIME);
}

function playOrPause() {
  if (replay.timer) return pause();
  if (replay.at === DATA.steps.length - 1) showStep(0);
  byId("step-play").textContent = "Pause";
  replay.timer = setTimeout(playOn, 300);
}

function goToStep(index) {
  pause();
  showStep(index);
}

function leaveReplay() {
  if (DATA.steps.length) pause();
  byId("cheer").hidden = true;
}

function startReplay() {
  if (!DATA.steps.length) return;
  byId("step-back").onclick = () => goToStep(replay.at - 1);
  byId("step-on").onclick = () => goToStep(replay.at + 1);
  byId("step-play").onclick = playOrPause;
  byId("news")?.addEventListener("click", () => {
    replay.at = 0;
    showTab("replay");
    playOrPause();
  });
  all("#steps .step").forEach((row, place) => { row.onclick = () => goToStep(place); });
  document.addEventListener("keydown", (event) => {
    if (shownTab() !== "replay" || event.target.matches("textarea") || event.altKey) return;
    const steps = { ArrowLeft: replay.at - 1, ArrowRight: replay.at + 1, Home: 0, End: DATA.steps.length - 1 };
    if (!(event.key in steps)) return;
    event.preventDefault();
    goToStep(steps[event.key]);
  });
}
