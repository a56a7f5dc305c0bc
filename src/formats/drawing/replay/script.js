// Plays the searches back. A frame repaints only the cells that have changed, a pixel for each; the
// browser scales that picture up and lays the walls, which are drawn once, over it.
"use strict";

const byId = (id) => document.getElementById(id);
const maze = JSON.parse(byId("searches").textContent);
const [, wallColour, startColour, goalColour, pathColour, ...shades] = maze.colours;
const hasThinWalls = maze.kind === "walls";
const tilesInRow = hasThinWalls ? 2 * maze.width + 1 : maze.width;
const longerSide = Math.max(maze.width, maze.height);
const withCommas = (number) => number.toLocaleString("en-US");

function drawWalls() {
  const pitch = hasThinWalls ? Math.max(3, Math.min(48, Math.floor(1280 / longerSide))) : 1;
  const thin = Math.max(1, Math.round(pitch / 6));
  const thinEdge = (tile) => (tile >> 1) * pitch + (tile % 2) * thin - (thin >> 1);
  const edge = hasThinWalls ? thinEdge : (tile) => tile;
  const canvas = document.createElement("canvas");
  canvas.width = maze.width * pitch;
  canvas.height = maze.height * pitch;
  const context = canvas.getContext("2d");
  context.fillStyle = wallColour;
  for (let y = 0; y * tilesInRow < maze.tiles.length; y++) {
    for (const run of maze.tiles.slice(y * tilesInRow, (y + 1) * tilesInRow).matchAll(/#+/g)) {
      const left = edge(run.index);
      context.fillRect(left, edge(y), edge(run.index + run[0].length) - left, edge(y + 1) - edge(y));
    }
  }
  return canvas;
}

function centreOf(cell) {
  return [cell % maze.width + 0.5, Math.floor(cell / maze.width) + 0.5];
}

// An SVG path with a dot on each tile that has this symbol.
function dotsOn(symbol) {
  const scale = hasThinWalls ? 2 : 1;
  const centre = (tile) => Math.floor(tile / scale) + 0.5;
  return Array.from(maze.tiles.matchAll(new RegExp(symbol, "g")),
    ({ index }) => `M${centre(index % tilesInRow)} ${centre(Math.floor(index / tilesInRow))}h0`).join("");
}

function pixelOf(hexColour) {
  const channels = [1, 3, 5].map((at) => parseInt(hexColour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

function drawGround(canvas) {
  const pixels = maze.ground.colours.map(pixelOf);
  const bytes = new Uint8ClampedArray(Uint32Array.from(maze.ground.levels, (level) => pixels[level]).buffer);
  Object.assign(canvas, { width: maze.width, height: maze.height, hidden: false });
  canvas.getContext("2d").putImageData(new ImageData(bytes, maze.width), 0, 0);
}

const walls = drawWalls();
const shadePixels = shades.map(pixelOf);
const openCells = hasThinWalls ? maze.width * maze.height : maze.tiles.replace(/#/g, "").length;

class Panel {
  constructor(search) {
    this.search = search;
    this.shown = 0;
    this.element = byId("panel").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = search.solver;
    this.part(".maze").setAttribute("aria-label", search.solver ? `The search of ${search.solver}` : "The maze");
    this.part(".cursor").style.width = `${60 / maze.width}%`;

    new ResizeObserver(() => this.fitWalls()).observe(this.part(".maze"));
    this.context = Object.assign(this.part(".shades"), { width: maze.width, height: maze.height }).getContext("2d");
    this.image = this.context.createImageData(maze.width, maze.height);
    if (maze.ground) drawGround(this.part(".ground"));

    this.part("svg").setAttribute("viewBox", `0 0 ${maze.width} ${maze.height}`);
    this.part(".path").setAttribute("points", search.path.map(centreOf).join(" "));
    this.part(".path").setAttribute("stroke-width", Math.max(0.36, longerSide / 300));
    for (const [name, symbol] of [[".start", "S"], [".goal", "E"]]) {
      this.part(name).setAttribute("d", dotsOn(symbol));
      this.part(name).setAttribute("stroke-width", Math.max(0.8, longerSide / 70));
    }
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  // The browser's own scaling would make patterns of thin walls, or lose some.
  fitWalls() {
    const canvas = this.part(".walls");
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    const context = canvas.getContext("2d");
    context.imageSmoothingEnabled = hasThinWalls || canvas.width < 2 * walls.width;
    context.imageSmoothingQuality = "high";
    context.drawImage(walls, 0, 0, canvas.width, canvas.height);
  }

  // A search that did not tell its order has no steps, and is shown as it ended.
  get steps() {
    return this.search.isInOrder ? this.search.expanded.length : 0;
  }

  show(step) {
    const { solver, expanded, outcome, work } = this.search;
    const isDone = step >= this.steps;
    const count = isDone ? expanded.length : step;
    this.shade(count);
    this.element.classList.toggle("done", isDone);
    const share = Math.round(100 * count / openCells);
    this.part(".counter").textContent = this.steps ? `expanded ${withCommas(count)} (${share}%)` : work;
    const ending = solver && !this.steps ? `${outcome}; it tells no steps` : outcome;
    this.part(".outcome").textContent = isDone ? ending : "searching";
    const cursor = this.part(".cursor");
    cursor.hidden = isDone || count === 0;
    if (cursor.hidden) return;
    const [x, y] = centreOf(expanded[count - 1]);
    Object.assign(cursor.style, { left: `${100 * x / maze.width}%`, top: `${100 * y / maze.height}%` });
  }

  shade(count) {
    if (count === this.shown) return;
    const { expanded, isInOrder } = this.search;
    const pixels = new Uint32Array(this.image.data.buffer);
    for (; this.shown < count; this.shown++) {
      const shade = isInOrder ? Math.floor(this.shown * shades.length / expanded.length) : 0;
      pixels[expanded[this.shown]] = shadePixels[shade];
    }
    while (this.shown > count) pixels[expanded[--this.shown]] = 0;
    this.context.putImageData(this.image, 0, 0);
  }
}

const panels = maze.searches.map((search) => new Panel(search));
const lastStep = Math.max(...panels.map((panel) => panel.steps));
let position = 0; // between two steps while it plays slowly
let frame = null;

function goTo(wanted) {
  position = Math.max(0, Math.min(lastStep, wanted));
  const step = Math.floor(position);
  for (const panel of panels) panel.show(step);
  byId("slider").value = step;
  byId("position").textContent = `step ${withCommas(step)} of ${withCommas(lastStep)}`;
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = "Play";
}

function play() {
  if (position === lastStep) goTo(0);
  byId("play").textContent = "Pause";
  let before = null;
  const advance = (now) => {
    // A tab that was hidden goes on from where it was.
    const seconds = before === null ? 0 : Math.min(now - before, 250) / 1000;
    before = now;
    goTo(position + seconds * Number(byId("speed").value));
    if (position < lastStep) frame = requestAnimationFrame(advance);
    else pause();
  };
  frame = requestAnimationFrame(advance);
}

const playOrPause = () => (frame === null ? play() : pause());

function stopAt(step) {
  pause();
  goTo(step);
}

const stepBy = (steps) => stopAt(Math.floor(position) + steps);

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

function onKey(event) {
  const isTheControls = event.key === " " && event.target.matches("button");
  if (event.ctrlKey || event.metaKey || event.altKey || isTheControls) return;
  const stride = event.shiftKey ? Math.ceil(lastStep / 100) : 1;
  const action = {
    " ": playOrPause,
    "ArrowLeft": () => stepBy(-stride),
    "ArrowRight": () => stepBy(stride),
    "Home": () => stopAt(0),
    "End": () => stopAt(lastStep),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

// The speed at the start is the one that plays the whole in about ten seconds.
function offerSpeeds() {
  const speeds = [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6]
    .filter((one) => one <= Math.max(lastStep, 10));
  const usual = speeds.find((one) => one >= lastStep / 15);
  for (const speed of speeds) byId("speed").add(new Option(`${withCommas(speed)} / s`, speed, false, speed === usual));
}

// Wide mazes lie one above another, and tall ones side by side, so that three fit a screen.
function abreastOnPhones(aspect) {
  if (panels.length === 1 || panels.length * (1 / aspect + 0.2) <= 1.3) return 1;
  return Math.min(panels.length, aspect < 0.6 ? 3 : 2);
}

function layOut() {
  const names = maze.searches.map((search) => search.solver).filter(Boolean);
  const opening = names.length > 4 ? `${names.length} solvers on a` : names.length ? `${names.join(", ")} on a` : "A";
  byId("title").textContent = document.title = `${opening} ${maze.width} × ${maze.height} maze`;
  byId("doubt").textContent = maze.doubt && `Note: ${maze.doubt}.`;
  byId("doubt").hidden = !maze.doubt;
  byId("controls").hidden = byId("keys").hidden = lastStep === 0;

  const aspect = maze.width / maze.height;
  const mostAbreast = aspect > 3 ? 1 : 4;
  const looks = {
    "wall": wallColour, "start": startColour, "goal": goalColour, "path": pathColour,
    "shades": `linear-gradient(to right, ${shades})`, "aspect": aspect,
    "abreast": Math.ceil(panels.length / Math.ceil(panels.length / mostAbreast)),
    "abreast-on-phones": abreastOnPhones(aspect),
  };
  if (maze.ground) {
    looks["ground"] = `linear-gradient(to right, ${maze.ground.colours})`;
    for (const end of ["least", "most"]) byId(end).textContent = maze.ground[end];
    byId("key-costs").hidden = false;
  }
  looks["rows-on-phones"] = Math.min(3, Math.ceil(panels.length / looks["abreast-on-phones"]));
  for (const [name, value] of Object.entries(looks)) document.body.style.setProperty(`--${name}`, value);
  byId("panels").append(...panels.map((panel) => panel.element));

  byId("slider").max = lastStep;
  goTo(lastStep);
  byId("position").style.minWidth = `${byId("position").offsetWidth}px`; // so that the slider keeps its length
  goTo(0);
}

offerSpeeds();
layOut();
byId("play").addEventListener("click", playOrPause);
byId("back").addEventListener("click", () => stepBy(-1));
byId("forward").addEventListener("click", () => stepBy(1));
byId("slider").addEventListener("input", (event) => stopAt(Number(event.target.value)));
document.addEventListener("keydown", onKey);
