// From events, which come at any time, to what each step sees.
import type { Vec2 } from "../../index.js";

/** A key, a button or a finger going down or up, or with no control a pointer moving. */
export interface Change {
  readonly control?: string;
  readonly down?: boolean;
  readonly pointer?: Finger;
}

/** A finger, a pen or a mouse. */
export interface Finger {
  /** The same for as long as it is down. */
  readonly id: number;
  /** The point of the view that lies under it. */
  readonly position: Vec2;
}

/** If nobody polls, changes beyond this many take effect unseen, and are not replayed later. */
const longestQueue = 64;

/** Each finger is a holder of its own, though all work the same control. */
const holderOf = ({ control, pointer }: Change) => `${control ?? ""} ${pointer?.id ?? ""}`;

/**
 * Queues changes and lets them out in order, one for each control at a time. A tap is therefore
 * down for at least one poll, however short it was, and two taps are two presses.
 */
export class Timeline {
  /** The controls that went down in the latest poll. */
  readonly pressed = new Set<string>();
  /** Where the latest pointer was at that poll. */
  pointer: Vec2 | undefined;
  /** Whether it did anything in that poll. */
  pointerActive = false;
  readonly #queue: Change[] = [];
  /** What is down as of the latest poll, and what will be when the queue is empty. */
  readonly #held = new Map<string, Change>();
  readonly #willHold = new Map<string, Change>();

  /** What is down as of the latest poll. */
  get held(): Change[] {
    return [...this.#held.values()];
  }

  /** Whether the latest news of a pointer, polled or not, has one of its buttons down. */
  isDragging(id: number): boolean {
    return [...this.#willHold.values()].some(({ pointer }) => pointer?.id === id);
  }

  /** Queues a change, unless it changes nothing. */
  push(change: Change): void {
    const holder = holderOf(change);
    if (change.control === undefined || this.#willHold.has(holder) === change.down) {
      if (change.pointer) this.#pushMove(change.pointer);
      return;
    }
    if (change.down) this.#willHold.set(holder, change);
    else this.#willHold.delete(holder);
    this.#queue.push(change);
    while (this.#queue.length > longestQueue) this.#take();
  }

  /** Lets go of all that `matches` picks, where it is. */
  release(matches: (change: Change) => boolean): void {
    for (const [holder, change] of this.#willHold) {
      if (!matches(change)) continue;
      this.#willHold.delete(holder);
      const id = change.pointer?.id;
      const pointer = this.#queue.findLast((other) => other.pointer?.id === id)?.pointer;
      this.#queue.push({
        ...change,
        down: false,
        pointer: pointer ?? this.#held.get(holder)?.pointer,
      });
    }
  }

  poll(): void {
    this.pressed.clear();
    this.pointerActive = false;
    const changed = new Set<string>();
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      // Pointers share one turn, so that a step sees the place where its press or release was.
      const turn = next.pointer ? "pointer" : holderOf(next);
      if (changed.has(turn)) return;
      if (next.control !== undefined) changed.add(turn);
      if (next.control !== undefined && next.down) this.pressed.add(next.control);
      if (next.pointer) this.pointerActive = true;
      this.#take();
    }
  }

  /** Only the last of a pointer's moves between two presses or releases matters. */
  #pushMove(pointer: Finger): void {
    const lastEdge = this.#queue.findLastIndex((change) => change.control !== undefined);
    const stale = this.#queue.findLastIndex((change) => change.pointer?.id === pointer.id);
    if (stale > lastEdge) this.#queue.splice(stale, 1);
    this.#queue.push({ pointer });
  }

  #take(): void {
    const change = this.#queue.shift();
    if (change?.down) this.#held.set(holderOf(change), change);
    else if (change) this.#held.delete(holderOf(change));
    if (!change?.pointer) return;

    const { pointer } = change;
    this.pointer = pointer.position;
    for (const [holder, held] of this.#held) {
      if (held.pointer?.id === pointer.id) this.#held.set(holder, { ...held, pointer });
    }
  }
}
