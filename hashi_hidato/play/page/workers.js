// Python in a worker, which answers one question at a time.
// A busy worker cannot be interrupted on a plain host. It can only be ended, and another started.

const GRACE = 1500; // milliseconds; most searches end sooner than another worker could start

/** `onChange` is called when `isReady` or `failure` changes. A failure is final. */
export class Python {
  isReady = false;
  failure = null;
  #waiting = [];
  #running = null;
  #worker;
  #timer = null;

  constructor(setup, onChange, { mayBeEnded = false } = {}) {
    Object.assign(this, { setup, onChange, mayBeEnded });
    this.#start();
  }

  /** The reply, as text. */
  ask(question, body, signal) {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.#waiting.push({ question, body, signal, resolve, reject });
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#advance();
      });
      this.#advance();
    });
  }

  /** Every question gets the error, now and later. */
  end(error) {
    this.#worker.terminate();
    this.failure = error;
    for (const asked of [this.#finish(), ...this.#waiting.splice(0)]) asked?.reject(error);
  }

  #start() {
    // Its address is a data URL. From disk, a browser refuses a module worker made from a blob.
    this.#worker = new Worker(import.meta.resolve("./worker.js"), { type: "module" });
    this.isReady = false;
    this.#worker.onerror = (event) => this.#fail(event.message ?? "The browser refused it.");
    this.#worker.onmessage = ({ data: { reply, failure } }) => {
      if (failure) return this.#fail(failure);
      if (this.isReady) this.#finish().resolve(reply);
      else {
        this.isReady = true;
        this.onChange();
      }
      this.#advance();
    };
    this.#worker.postMessage(this.setup);
  }

  #fail(cause) {
    this.end(new Error(`Python ${this.isReady ? "stopped" : "did not start"}. ${cause}`));
    this.onChange();
  }

  #finish() {
    const asked = this.#running;
    clearTimeout(this.#timer);
    this.#running = this.#timer = null;
    return asked;
  }

  #advance() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal?.aborted);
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
    this.onChange();
  }
}
