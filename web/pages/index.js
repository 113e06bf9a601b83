// The pile on the landing page.
import { World } from "cairn2d";
import { DrawList, Input, Motion, Renderer, startLoop } from "cairn2d/draw";

const bounds = { min: [0, 0], max: [120, 90] };
const pegs = [30, 60, 90].map((x, index) => ({ position: [x, index === 1 ? 66 : 54], radius: 3 }));
const colors = ["#ffd166", "#ff8a65", "#f4657f", "#b272f0", "#6f86f7", "#52c4a8"];
const paints = colors.map((fill) => ({ fill, mark: "#171a2b55" }));
const [firstCircles, mostCircles] = [48, 110];

const world = await World.create({ gravity: [0, -250], bounds, walls: { top: "open" } });
for (const { position: center, radius } of pegs) {
  world.addObstacle({ shape: { type: "disc", center, radius }, material: { restitution: 0.6 } });
}

const renderer = await Renderer.create(document.querySelector("canvas"));
const input = new Input(renderer, { pour: ["Pointer"] });
const list = new DrawList();
const motion = new Motion(world);
const oldestFirst = [];

function pour(position) {
  const kind = Math.floor(Math.random() * paints.length);
  const velocity = [Math.random() * 20 - 10, 0];
  oldestFirst.push(world.add({ position, velocity, radius: 2.5 + kind * 0.8, kind }));
  if (oldestFirst.length > mostCircles) world.remove(oldestFirst.shift());
}

function step() {
  const due = world.stepCount % 5 === 0;
  if (due && world.circleCount < firstCircles) pour([20 + Math.random() * 80, 100]);
  if (input.pressed("pour") || (due && input.down("pour"))) pour(input.pointer);
  world.step();
  motion.record();
}

function draw(blend) {
  const tray = { min: [-3, -3], max: [123, 93], cornerRadius: 5 };
  list.begin(tray);
  list.box(tray, { fill: "#232842", outline: "#3b4370", outlineWidth: 0.35 });
  for (const peg of pegs) list.circle(peg, { fill: "#3b4370" });
  list.circles(motion.at(blend), paints);
  const text = world.atRest ? "at rest" : `${world.awakeCount} awake`;
  list.text({ text, position: [117, 85], size: 4.5, align: "right", color: "#a3aad2" });
  renderer.draw(list);
}

startLoop({ input, step, draw });
