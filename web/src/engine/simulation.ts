import { CairnError } from "../errors.js";
import type { Given } from "../math.js";
import type { PairRule } from "../pair-rule.js";
import type { Reader } from "./bytes.js";
import * as calls from "./calls.js";
import { isRecord } from "./codecs.js";
import type { Call, Engine, Parameter } from "./engine.js";
import { withMaterials } from "./filling.js";
import { circle, pairOutcome } from "./records/index.js";
import { Resource } from "./resource.js";

const answer: Parameter[] = [["the pair rule's answer", pairOutcome]];

/** A world in C++, and its pair rule if that is in JavaScript. */
export class Simulation extends Resource {
  rule: Given<PairRule> | undefined;
  #running = 0;

  constructor(engine: Engine, address: number) {
    super("world", engine, { address, destroy: calls.destroy });
  }

  /**
   * Makes a call in which the rule may be asked. An exception cannot pass through C++, so it waits
   * until the call is over.
   */
  run<Returned>(call: Call<Returned>, ...values: unknown[]): Returned {
    const { engine, rule } = this;
    const outer = engine.answer;
    let thrown: { error: unknown } | undefined;
    engine.answer = (question: Reader) => {
      try {
        const outcome: unknown = rule?.(circle.read(question), circle.read(question));
        engine.send(answer, [
          isRecord(outcome) ? { replacement: this.filled(outcome.replacement) } : outcome,
        ]);
      } catch (error) {
        thrown ??= { error };
        engine.send(answer, ["bounce"]);
      }
    };
    this.#running++;
    try {
      const returned = this.call(call, ...values);
      if (thrown) throw thrown.error;
      return returned;
    } finally {
      this.#running--;
      engine.answer = outer;
    }
  }

  /** Options whose materials take what they leave out from the world's. */
  filled(options: unknown): unknown {
    return withMaterials(options, () => this.call(calls.options).material);
  }

  /** For the calls that C++ has no way to refuse. */
  refuseInsideRule(verb: string): void {
    if (this.#running === 0) return;
    throw new CairnError("inside_step", "world", `world cannot be ${verb} from inside a pair rule`);
  }
}
