// A burst of particles in a box, whose gravity follows the pointer.
import { load } from "cairn2d";
import { DrawList, EntityArray, Input, Particles, Renderer, startLoop } from "cairn2d/draw";

const bounds = { min: [-80, -45], max: [80, 45] };
const colors = ["#ffc15e", "#ff9a57", "#ff6f6f", "#c98df3", "#62a9ff", "#5fd6a2"];
const strength = 40;
const secondsToRestart = 15;

await load();
const renderer = await Renderer.create(document.querySelector("canvas"));
const input = new Input(renderer, { pull: ["Pointer"] });
const list = new DrawList();
const choice = document.querySelector("select");
let particles;
let idleSeconds = 0;

/** Rings that leave one point, each of one colour. A sunflower's spiral spreads them evenly. */
function burst(count) {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  return EntityArray.generate(count, (index) => {
    const [angle, share] = [index * goldenAngle, Math.sqrt((index + 0.5) / count)];
    const speed = 55 * share * (1 + 0.12 * Math.sin(7 * angle));
    return {
      position: [0, -10],
      velocity: [speed * Math.cos(angle), 25 + speed * Math.sin(angle)],
      radius: 36 / Math.sqrt(count),
      kind: Math.floor(share * colors.length),
    };
  });
}

function restart() {
  idleSeconds = 0;
  particles?.dispose();
  particles = new Particles(renderer, burst(Number(choice.value)));
}

function gravity() {
  if (!input.down("pull")) return [0, -strength];
  const angle = Math.atan2(input.pointer[1], input.pointer[0]);
  return [2 * strength * Math.cos(angle), 2 * strength * Math.sin(angle)];
}

/** A long step would leave all that cross a wall in it on one line, so a slow frame takes several. */
function advance(seconds) {
  const bounce = { restitution: 0.92, genuineImpactVelocity: 5 };
  const settle = { sleepDisturbanceVelocity: 1 };
  particles.setRules({ gravity: gravity(), bounds, bounce, settle });
  const steps = Math.ceil(seconds * 50);
  for (let step = 0; step < steps; step++) particles.step(seconds / steps);

  idleSeconds = input.down("pull") ? 0 : idleSeconds + seconds;
  if (idleSeconds > secondsToRestart) restart();
}

function draw(_, elapsed) {
  advance(elapsed);
  list.begin({ min: [-84, -49], max: [84, 49] });
  list.box({ min: [-81, -46], max: [81, 46], cornerRadius: 2 }, { fill: "#0e1120" });
  list.particles(particles, colors);
  renderer.draw(list);

  const status = document.querySelector("#status");
  const text = renderer.backend === "webgpu" ? "On WebGPU." : "On the CPU, as there is no WebGPU.";
  if (status.textContent !== text) status.textContent = text;
}

if (renderer.backend === "webgpu") choice.value = "100000";
choice.addEventListener("change", restart);
document.querySelector("button").addEventListener("click", restart);
restart();
document.querySelector("#loading").hidden = true;
startLoop({ input, draw });
