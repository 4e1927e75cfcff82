// Python in a worker, which answers one question at a time.
// A busy worker cannot be interrupted on a plain host. It can only be ended, and another started.

const GRACE = 1500; // milliseconds; most searches end sooner than another worker could start

export class Python {
  #waiting = [];
  #running = null;
  #worker;
  #timer = null;

  constructor(setup, { mayBeEnded = false } = {}) {
    Object.assign(this, { setup, mayBeEnded });
    this.#start();
  }

  /** The reply, as text. */
  ask(question, body, signal) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ question, body, signal, resolve, reject });
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#advance();
      });
      this.#advance();
    });
  }

  #start() {
    // Its address is a data URL. From disk, a browser refuses a module worker made from a blob.
    const worker = new Worker(import.meta.resolve("./worker.js"), { type: "module" });
    this.isReady = false;
    this.#worker = worker;
    this.ready = new Promise((resolve, reject) => {
      const fail = (cause) => reject(this.#fail(cause));
      worker.onerror = (event) => fail(event.message ?? "The browser refused it.");
      worker.onmessage = ({ data: { reply, failure } }) => {
        if (failure) return fail(failure);
        this.isReady = true;
        resolve();
        this.#finish()?.resolve(reply);
        this.#advance();
      };
    });
    this.ready.catch(() => {}); // the questions get the error
    worker.postMessage(this.setup);
  }

  /** The next question starts another worker. */
  #fail(cause) {
    const error = new Error(`Python ${this.isReady ? "stopped" : "did not start"}. ${cause}`);
    this.#worker.terminate();
    this.#worker = null;
    for (const asked of [this.#finish(), ...this.#waiting.splice(0)]) asked?.reject(error);
    return error;
  }

  #finish() {
    const asked = this.#running;
    clearTimeout(this.#timer);
    this.#running = this.#timer = null;
    return asked;
  }

  #advance() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
    if (!this.#worker) return this.#waiting.length && this.#start();
    if (this.#running) {
      if (this.mayBeEnded) this.#timer ??= setTimeout(() => this.#endIfInTheWay(), GRACE);
    } else if (this.isReady && this.#waiting.length) {
      const { question, body } = (this.#running = this.#waiting.shift());
      this.#worker.postMessage({ question, body });
    }
  }

  /** A question that is still wanted is asked again, after the one that it held up. */
  #endIfInTheWay() {
    this.#timer = null;
    const holdsUp = this.#waiting.some(({ wasEnded }) => !wasEnded);
    if (!this.#running.signal?.aborted && !holdsUp) return;
    this.#waiting.push({ ...this.#finish(), wasEnded: true });
    this.#worker.terminate();
    this.#start();
  }
}
