// Phaser draws and takes the input, and Cairn moves things. Both work in pixels, with y down.
import { load, World } from "cairn2d";
import { drawWorld } from "cairn2d/debug";
import { FixedClock, Motion } from "cairn2d/draw";
import * as Phaser from "phaser";

const [width, height] = [800, 500];
const bounds = { min: [0, 0], max: [width, height] };

/** A box about its origin, which is where Phaser has that of a game object. */
const boxOf = ({ width, height }) => ({
  type: "box",
  min: [-width / 2, -height / 2],
  max: [width / 2, height / 2],
});

class Yard extends Phaser.Scene {
  create() {
    this.world = World.createSync({ gravity: [0, 1000], yDown: true, bounds });
    this.events.once("shutdown", () => this.world.dispose());
    this.sprites = new Map(); // By the id of the circle or the body that each one shows.
    this.clock = new FixedClock(60);
    this.motion = new Motion(this.world);
    this.score = 0;
    this.grab = null;
    this.build();

    const help = "Drag things into the bin. Click for a ball. D shows the physics, R starts again.";
    this.add.text(16, 16, help, { fontFamily: "sans-serif" });
    this.tally = this.add.text(700, 420, "0", { fontSize: 48 }).setOrigin(0.5);
    const texture = this.textures.createCanvas("physics", width, height);
    this.events.once("shutdown", () => texture.destroy());
    this.physicsView = this.add.image(0, 0, texture).setOrigin(0).setDepth(1).setVisible(false);

    this.input.on("pointerdown", (pointer) => this.press(pointer));
    this.input.on("pointermove", (pointer) => this.drag(pointer));
    this.input.on("pointerup", () => this.letGo());
    this.input.on("pointerupoutside", () => this.letGo());
    this.input.keyboard.on("keydown-D", () =>
      this.physicsView.setVisible(!this.physicsView.visible),
    );
    this.input.keyboard.on("keydown-R", () => this.scene.restart());
  }

  build() {
    this.addWall(this.add.rectangle(400, 490, 800, 20, 0x39405f));
    this.addWall(this.add.rectangle(620, 420, 12, 120, 0x39405f));
    this.addWall(this.add.rectangle(780, 420, 12, 120, 0x39405f));
    this.bin = this.world.addObstacle({
      shape: { type: "box", min: [630, 460], max: [770, 480] },
      sensor: true,
    });

    for (let row = 0; row < 4; row++) {
      for (let column = 0; column < 4 - row; column++) {
        this.addBox(
          this.add.rectangle(70 + 42 * column + 21 * row, 460 - 40 * row, 40, 40, 0xd9964a),
        );
      }
    }
    const post = this.add.triangle(420, 455, 0, 50, 20, 0, 40, 50, 0x39405f);
    const plank = this.addBox(this.add.rectangle(420, 430, 260, 12, 0x52c4a8));
    this.world.addJoint({ type: "hinge", a: plank, point: post.getTopCenter() });
  }

  addWall(sprite) {
    const shape = { type: "box", min: sprite.getTopLeft(), max: sprite.getBottomRight() };
    this.world.addObstacle({ shape });
  }

  addBox(sprite) {
    // A game object has an x and a y, so it serves as a point.
    const id = this.world.addBody({ position: sprite, shape: boxOf(sprite) });
    this.sprites.set(id, sprite.setStrokeStyle(2, 0x171a2b));
    return id;
  }

  addBall(sprite) {
    const material = { restitution: 0.6 };
    const id = this.world.add({ position: sprite, radius: sprite.radius, density: 3, material });
    this.sprites.set(id, sprite);
  }

  press({ worldX: x, worldY: y }) {
    this.letGo();
    const [a] = this.world.find([x, y], { obstacles: false });
    if (a === undefined) this.addBall(this.add.circle(x, y, 16, 0xf4657f));
    else this.grab = this.world.addJoint({ type: "grab", a, point: { x, y } });
  }

  drag({ worldX: x, worldY: y }) {
    // The joint goes with its body, which the bin may have taken.
    if (this.grab && this.world.contains(this.grab)) this.world.moveTo(this.grab, { x, y });
  }

  letGo() {
    if (this.grab && this.world.contains(this.grab)) this.world.remove(this.grab);
    this.grab = null;
  }

  step() {
    this.world.step();
    for (const { sensor, circle: id } of this.world.events().entered) {
      if (sensor !== this.bin) continue;
      this.world.remove(id);
      this.sprites.get(id).destroy();
      this.sprites.delete(id);
      this.tally.setText(++this.score);
    }
    this.motion.record();
  }

  update(time) {
    // The world takes 60 steps a second on any display, and is shown between the last two.
    for (let steps = this.clock.advance(time); steps > 0; steps--) this.step();
    const { blend } = this.clock;
    const bodies = this.world.bodies().map((body) => this.motion.body(body, blend));
    for (const { id, position, angle } of [...this.motion.circles(blend), ...bodies]) {
      this.sprites
        .get(id)
        .setPosition(...position)
        .setRotation(angle);
    }

    if (this.physicsView.visible) {
      const { texture } = this.physicsView;
      drawWorld(this.world, texture.context, { view: bounds, background: "#171a2bb0" });
      texture.refresh();
    }
  }
}

const config = {
  scene: Yard,
  backgroundColor: "#222845",
  scale: { width, height, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
};

// A scene's `create` cannot wait, so Cairn is loaded before Phaser starts.
export const started = load().then(() => new Phaser.Game(config));
