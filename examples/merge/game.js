// A merge game. Drop fruit into the jar, and two of a kind become one of the next.
import { clampX, mergeByTiers, World } from "cairn2d";
import { DrawList, Input, loadImage, Motion, Particles, Renderer, startLoop } from "cairn2d/draw";

const radii = [4, 6, 7.5, 8.5, 11, 14, 16, 19, 22, 27, 32];
const jar = { min: [0, 0], max: [130, 160] };
const gravity = [0, -250];
const [rim, dropHeight, secondsToSpill] = [160, 174, 3];

const [sheet, backdrop] = await Promise.all([loadImage("fruit.svg"), loadImage("jar.svg")]);
const world = await World.create({ gravity, bounds: jar, walls: { top: "open" } });
world.setPairRule(mergeByTiers({ radii, last: "vanish" }));

const font = "Quicksand, sans-serif";
const renderer = await Renderer.create(document.querySelector("canvas"), { font });
const input = new Input(renderer, {
  drop: ["Pointer", "Space", "ArrowDown", "GamepadA"],
  left: ["ArrowLeft", "GamepadLeft", "GamepadLeftStickLeft"],
  right: ["ArrowRight", "GamepadRight", "GamepadLeftStickRight"],
});
const list = new DrawList();
const motion = new Motion(world);
const sparks = new Particles(renderer, 500, { gravity });
const gameOver = document.querySelector("#game-over");

const random = (low, high) => low + Math.random() * (high - low);
const smallKind = () => Math.floor(random(0, 5));
const newGame = () => ({ score: 0, x: 65, kind: 0, next: smallKind(), wait: 0, danger: 0 });
let game = newGame();

function step(dt) {
  game.wait -= dt;
  const dropped = input.released("drop") && game.wait <= 0;
  if (game.danger < secondsToSpill) play(dt, dropped);
  else if (dropped) {
    for (const id of world.ids()) world.remove(id);
    game = newGame();
  }
  motion.record();
}

function play(dt, dropped) {
  if (input.pointerActive) game.x = input.pointer[0];
  game.x += (input.value("right") - input.value("left")) * 110 * dt;
  game.x = clampX(game.x, radii[game.kind], jar);
  if (dropped) {
    const x = game.x + random(-0.01, 0.01); // Dead centre, one fruit would balance on another.
    world.add({ position: [x, dropHeight], radius: radii[game.kind], kind: game.kind });
    game = { ...game, kind: game.next, next: smallKind(), wait: 0.5 };
  }
  world.step();
  for (const { first, child } of world.events().merges) {
    game.score += ((first.kind + 1) * (first.kind + 2)) / 2;
    sparks.emit(Array.from({ length: 12 + 3 * first.kind }, () => spark(child ?? first)));
  }
  const spills = world.circles().some(({ position: [, y], radius }) => y + radius > rim);
  game.danger = spills ? game.danger + dt : 0;
  if (game.danger >= secondsToSpill) game.wait = 1;
}

function spark({ position: [x, y], radius }) {
  const angle = random(0, 2 * Math.PI);
  const [dx, dy] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
  const velocity = [4 * dx, 4 * dy + random(20, 70)];
  return { position: [x + dx, y + dy], velocity, radius: random(0.4, 1.3), kind: smallKind() };
}

function drawFruit({ kind, position, radius = radii[kind], angle = 0 }) {
  const frame = { x: (kind % 4) * 512, y: Math.floor(kind / 4) * 512, width: 512, height: 512 };
  list.sprite({ image: sheet, frame, position, angle, size: [radius * 2.56, radius * 2.56] });
}

function draw(blend, elapsed) {
  const { score, x, kind, next, wait, danger } = game;
  list.begin({ min: [-10, -25], max: [140, 215] });
  list.sprite({ image: backdrop, position: [65, 95], size: [150, 240] });
  const warning = { fill: "#ff6f6f", opacity: danger - 0.6 };
  list.capsule({ from: [1, rim], to: [129, rim], radius: 1 }, warning);
  if (wait <= 0 && danger < secondsToSpill) {
    list.capsule({ from: [x, 0], to: [x, dropHeight] }, { fill: "white", opacity: 0.2 });
    drawFruit({ kind, position: [x, dropHeight] });
  }
  motion.circles(blend).forEach(drawFruit);
  sparks.step(elapsed);
  list.particles(sparks, ["#f6f1e7", "#ffc15e", "#ff9a57"]);
  radii.forEach((_, kind) => drawFruit({ kind, position: [4 + kind * 12.2, -15], radius: 4.5 }));
  drawFruit({ kind: next, position: [123, 200], radius: 4 + next * 0.7 });
  list.text({ text: "Next", position: [109, 200], size: 6, align: "right", color: "#9aa3c7" });
  list.text({ text: score, position: [-3, 200], size: 16, align: "left", bold: true });
  renderer.draw(list);
  gameOver.hidden = danger < secondsToSpill;
  renderer.place(gameOver, [65, 90]);
}

document.querySelector("#loading").hidden = true;
startLoop({ input, step, draw });
