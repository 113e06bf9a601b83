// The scenes of bodies on Rapier. Whatever a scene does not set keeps Rapier's default.
import { poseOf, walls } from "./scenery.js";

/**
 * @typedef {import("./rapier.js").Rapier} Rapier
 * @typedef {InstanceType<Rapier["RigidBody"]>} RigidBody
 * @typedef {import("./scenery.js").BodyScene} BodyScene
 */

/** @param {import("cairn2d").Vec2} point */
const vector = ([x, y] = [0, 0]) => ({ x, y });

/**
 * @param {Rapier} library
 * @param {import("cairn2d").Shape} shape
 */
function colliderOf({ ColliderDesc }, shape) {
  if (shape.type === "disc") {
    return ColliderDesc.ball(shape.radius).setTranslation(...shape.center);
  }
  if (shape.type === "box") {
    const [[left, bottom], [right, top]] = [shape.min, shape.max];
    const box = ColliderDesc.cuboid((right - left) / 2, (top - bottom) / 2);
    return box.setTranslation((left + right) / 2, (bottom + top) / 2);
  }
  if (shape.type === "segment") {
    if (!shape.radius) return ColliderDesc.segment(vector(shape.from), vector(shape.to));
    const { x, y, length, angle } = poseOf(shape);
    // Rapier's capsules are upright.
    const capsule = ColliderDesc.capsule(length / 2, shape.radius);
    return capsule.setTranslation(x, y).setRotation(angle - Math.PI / 2);
  }
  const hull =
    shape.type === "polygon" && ColliderDesc.convexHull(Float32Array.from(shape.points.flat()));
  if (!hull) throw new Error(`A scene has a ${shape.type} that Rapier is not given here`);
  return hull;
}

/**
 * The older of the two builds cannot limit a motor's force. There a brake is a damper, which
 * gives the joint's strength at one radian a second.
 * @param {Rapier} library
 * @param {InstanceType<Rapier["World"]>} world
 * @param {BodyScene["joints"][number]} joint
 * @param {[RigidBody, RigidBody]} ends Second and first, as the scene has them. Neither has turned.
 */
function join({ JointData, MotorModel }, world, { isWeld, point, limits, motor }, [b, a]) {
  const arm = (/** @type {RigidBody} */ body) => {
    const { x, y } = body.translation();
    return vector([point[0] - x, point[1] - y]);
  };
  const data = isWeld ? JointData.fixed(arm(b), 0, arm(a), 0) : JointData.revolute(arm(b), arm(a));
  const made = /** @type {InstanceType<Rapier["RevoluteImpulseJoint"]>} */ (
    world.createImpulseJoint(data, b, a, true)
  );
  made.setContactsEnabled(false);
  if (limits) made.setLimits(limits.low, limits.high);
  if (!motor) return;
  const canLimit = typeof made.setMotorMaxForce === "function";
  if (motor.strength !== null && canLimit) made.setMotorMaxForce(motor.strength);
  const damping = canLimit ? null : motor.strength;
  if (damping !== null) made.configureMotorModel(MotorModel.ForceBased);
  made.configureMotorVelocity(motor.speed, damping ?? 1e6);
}

/**
 * @param {Rapier} library
 * @param {BodyScene} scene
 * @returns {import("./scenery.js").BodySimulation}
 */
export function startBodies(library, scene) {
  const { World, RigidBodyDesc, ColliderDesc } = library;
  const { gravity, hz, bounds, material } = scene.world;
  const world = new World(vector(gravity));
  world.timestep = 1 / hz;
  const ground = world.createRigidBody(RigidBodyDesc.fixed());

  /**
   * @param {InstanceType<Rapier["ColliderDesc"]>} shape
   * @param {RigidBody} body
   */
  const attach = (shape, body) => {
    shape.setFriction(material.friction).setRestitution(material.restitution);
    world.createCollider(shape, body);
  };
  /** @param {Pick<BodyScene["bodies"][number], "position" | "velocity" | "density" | "filter" | "parts">} options */
  const add = ({ position = [0, 0], velocity = [0, 0], density = 1, filter, parts = [] }) => {
    const plan = RigidBodyDesc.dynamic().setTranslation(...position);
    const body = world.createRigidBody(plan.setLinvel(...velocity).setCanSleep(false));
    for (const { shape } of parts) {
      const collider = colliderOf(library, shape).setDensity(density);
      attach(filter?.mask === 0 ? collider.setCollisionGroups(0) : collider, body);
    }
    return body;
  };

  for (const { x, y, width, height } of bounds ? walls(bounds) : []) {
    attach(ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y), ground);
  }
  for (const { shape, velocity = [0, 0] } of scene.obstacles) {
    const driven = RigidBodyDesc.kinematicVelocityBased().setLinvel(velocity[0], velocity[1]);
    attach(
      colliderOf(library, shape),
      velocity.some(Boolean) ? world.createRigidBody(driven) : ground,
    );
  }
  const bodies = scene.bodies.map(add);
  for (const joint of scene.joints) {
    join(library, world, joint, [bodies[joint.b ?? -1] ?? ground, bodies[joint.a] ?? ground]);
  }

  return {
    step: () => world.step(),
    spawn({ radius = 1, ...motion }) {
      add({ ...motion, parts: [{ shape: { type: "disc", center: [0, 0], radius } }] });
    },
    stances: () =>
      bodies.map((body) => {
        const { x, y } = body.translation();
        return { position: [x, y], angle: body.rotation() };
      }),
  };
}
