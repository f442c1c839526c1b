// Runs code that nobody has vouched for, in workers that the browser keeps from the network and
// from the site's storage. A hidden frame with no origin starts them, under the policy in frame.js.

/** A frame that has loaded and is still silent after this long didn't get its script. */
const ANSWER_MS = 2000;

/**
 * @typedef {object} SandboxedWorker
 * @property {(data: unknown) => void} post
 * @property {() => void} close Ends it at once, whatever it is doing.
 */

export class Sandbox {
  #frame;

  /** @param {HTMLIFrameElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /**
   * Rejects if the frame's script can't be had.
   * @param {URL} address That of frame.js, as built.
   */
  static async open(address) {
    // A host's policy forbids an inline script. A host behind a login refuses the frame's own
    // request, which carries no cookie. So the page fetches the script if the frame can't.
    const frame = await openFrame(`<script src="${address}"></script>`).catch(async () => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address}: ${response.status}`);
      return openFrame(`<script>${await response.text()}</script>`);
    });
    return new Sandbox(frame);
  }

  /**
   * @param {string} script A classic script. It can load nothing, so it must be whole.
   * @param {(data: unknown) => void} onMessage What it gets is no more trusted than the script.
   * @param {() => void} onFailure The worker couldn't start, or threw.
   * @returns {SandboxedWorker}
   */
  start(script, onMessage, onFailure) {
    const { port1: port, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(script, "*", [port2]);
    port.onmessage = ({ data: message }) =>
      message === "failed" ? onFailure() : onMessage(message.data);
    return {
      post: (data) => port.postMessage({ data }),
      close() {
        port.onmessage = null;
        port.postMessage("close");
      },
    };
  }

  /** Ends it, with all its workers. */
  close() {
    this.#frame.remove();
  }
}

/**
 * @param {string} scriptTag
 * @returns {Promise<HTMLIFrameElement>} The frame, once its script has answered.
 */
function openFrame(scriptTag) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<!doctype html>${scriptTag}`;
  return new Promise((resolve, reject) => {
    const waiting = new AbortController();
    /** @param {MessageEvent} event */
    const hear = ({ source }) => {
      if (!source || source !== frame.contentWindow) return;
      waiting.abort();
      resolve(frame);
    };
    const giveUp = () => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      frame.remove();
      reject(new Error("the sandbox's frame didn't answer"));
    };
    addEventListener("message", hear, { signal: waiting.signal });
    frame.onload = () => setTimeout(giveUp, ANSWER_MS);
    document.body.append(frame);
  });
}
