// Zooming and panning. The board lies in a box that the browser scrolls, so a finger pans it as it would any page.

const camera = {
  box: byId("viewport"),
  sheet: byId("sheet"),
  scale: 1, // screen pixels to one unit of the drawing
  ball: DATA.now.ball,
  isFitted: true,
  wasDragged: false,
};
const FINGER_SCALE = 1.1; // a hex is then 44 pixels across
const LARGEST_SCALE = 2.6;

function fittingScale() {
  return Math.min(camera.box.offsetWidth / DATA.bounds.width, camera.box.offsetHeight / DATA.bounds.height);
}

function pointOfDrawing(clientX, clientY) {
  const sheet = camera.sheet.getBoundingClientRect();
  return [
    DATA.bounds.left + (clientX - sheet.left) / camera.scale,
    DATA.bounds.top + (clientY - sheet.top) / camera.scale,
  ];
}

function pointOfScreen([x, y]) {
  const sheet = camera.sheet.getBoundingClientRect();
  return [sheet.left + (x - DATA.bounds.left) * camera.scale, sheet.top + (y - DATA.bounds.top) * camera.scale];
}

function middleOfView() {
  const box = camera.box.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function bring(point, [clientX, clientY]) {
  const [x, y] = pointOfScreen(point);
  camera.box.scrollBy(x - clientX, y - clientY);
}

function zoomTo(scale, around = middleOfView()) {
  const held = pointOfDrawing(...around);
  const least = fittingScale();
  camera.scale = Math.max(least, Math.min(scale, LARGEST_SCALE));
  camera.isFitted = camera.scale === least;
  camera.sheet.style.width = `${Math.floor(DATA.bounds.width * camera.scale)}px`;
  bring(held, around);
  pointToBall();
  byId("zoom-out").disabled = byId("zoom-fit").disabled = camera.isFitted;
  byId("zoom-in").disabled = camera.scale >= LARGEST_SCALE;
}

function areHexesTooSmall() {
  return camera.scale < 0.7;
}

// Shows these hexes at a size that can be tapped. If they do not all fit, the first is kept well in view.
function lookAt(hexes, scale = FINGER_SCALE) {
  if (areHexesTooSmall()) zoomTo(scale);
  const points = hexes.map((hex) => DATA.centres[hex]);
  const room = [camera.box.clientWidth, camera.box.clientHeight].map((side) => side / 2 / camera.scale - 45);
  const middle = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]);
    const between = (Math.min(...along) + Math.max(...along)) / 2;
    return Math.max(along[0] - room[axis], Math.min(between, along[0] + room[axis]));
  });
  bring(middle, middleOfView());
}

function keepInView(hex) {
  const [x, y] = pointOfScreen(DATA.centres[hex]);
  const box = camera.box.getBoundingClientRect();
  const margin = 20 * camera.scale;
  const isInside = x > box.left + margin && x < box.right - margin && y > box.top + margin && y < box.bottom - margin;
  if (!isInside) bring(DATA.centres[hex], middleOfView());
}

// While the ball is out of sight, a small one at the board's edge points the way to it.
function pointToBall() {
  const pointer = byId("to-ball");
  const { offsetWidth: width, offsetHeight: height } = camera.box;
  const [middleX, middleY] = middleOfView();
  const [x, y] = pointOfScreen(DATA.centres[camera.ball]);
  const [across, down] = [x - middleX, y - middleY];
  const isInSight = Math.abs(across) <= width / 2 && Math.abs(down) <= height / 2;
  pointer.style.display = isInSight ? "none" : "";
  if (isInSight) return;
  const share = Math.min((width / 2 - 20) / Math.abs(across), (height / 2 - 20) / Math.abs(down));
  const place = `translate(${width / 2 + across * share}px, ${height / 2 + down * share}px)`;
  pointer.style.transform = `${place} rotate(${Math.atan2(down, across)}rad)`;
}

function watchPinches() {
  let last = 0;
  const spread = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  camera.box.addEventListener("touchstart", (event) => {
    if (event.touches.length === 2) last = spread(event.touches);
  }, { passive: true });
  camera.box.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const now = spread(event.touches);
    zoomTo(camera.scale * now / last, [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2]);
    last = now;
  }, { passive: false });
}

function watchTheMouse() {
  let pressedAt = null;
  camera.sheet.addEventListener("pointerdown", (event) => {
    camera.wasDragged = false;
    pressedAt = event.pointerType === "mouse" ? [event.clientX, event.clientY] : null;
  });
  camera.sheet.addEventListener("pointermove", (event) => {
    if (!pressedAt || !event.buttons || camera.isFitted) return;
    if (Math.hypot(event.clientX - pressedAt[0], event.clientY - pressedAt[1]) > 6) camera.wasDragged = true;
    if (camera.wasDragged) camera.box.scrollBy(-event.movementX, -event.movementY);
  });
  camera.box.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoomTo(camera.scale * Math.exp(-event.deltaY / 400), [event.clientX, event.clientY]);
  }, { passive: false });
}

function startCamera() {
  byId("zoom-in").onclick = () => zoomTo(camera.scale * 1.4);
  byId("zoom-out").onclick = () => zoomTo(camera.scale / 1.4);
  byId("zoom-fit").onclick = () => zoomTo(0);
  camera.box.addEventListener("scroll", pointToBall, { passive: true });
  watchPinches();
  watchTheMouse();
  zoomTo(0);
  new ResizeObserver(() => {
    if (camera.box.offsetHeight) zoomTo(camera.isFitted ? 0 : camera.scale);
  }).observe(camera.box, { box: "border-box" });
}
