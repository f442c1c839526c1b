import { h, iconButton, setAttribute, setText } from "../dom.js";
import { Surface } from "../surface.js";
import { paintTree } from "./paint.js";
import { laneTree, placementAt } from "./tree.js";

const ENLARGE = "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9";
const SHRINK = "M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5";

/** A press that moves less than this many pixels is a click on a bar, not a drag. */
const DRAG_PIXELS = 4;
const SMALLEST_TEXT = 9;

/** A lane's search tree, which is also its scrubber. */
export class Timeline {
  #context;
  #lane;
  #surface = new Surface();
  #tip = h("div", { class: "tip", hidden: true });
  #trunkKey = h("span");
  #extent = h("span", { class: "extent" });

  /** Counts the times it was pointed at, so that a late answer is dropped. */
  #pointing = 0;
  /** @type {{ startX: number, isDrag: boolean, range: import("../model/types.js").Range } | undefined} */
  #press;

  /**
   * @param {import("../view.js").Context} context
   * @param {number} lane
   */
  constructor(context, lane) {
    const { session } = context;
    const words = context.words.timeline;
    this.#context = context;
    this.#lane = lane;
    const { isEnlarged } = session.outlook;
    const resize = iconButton(
      isEnlarged ? SHRINK : ENLARGE,
      isEnlarged ? words.shrink : words.enlarge,
      () => session.setEnlarged(!isEnlarged),
    );
    resize.dataset.key = `enlarge-${lane}`;
    const plot = h(
      "div",
      {
        class: "plot",
        onpointerdown: this.#onPress,
        onpointermove: this.#onMove,
        onpointerup: this.#onRelease,
        onpointercancel: () => (this.#press = undefined),
        // A finger leaves as it lifts, and its tip should stay to be read.
        onpointerleave: (event) => event.pointerType === "touch" || this.#hideTip(),
      },
      this.#surface.canvas,
      this.#tip,
    );
    plot.addEventListener("wheel", this.#onWheel, { passive: false });
    const key = h(
      "span",
      { class: "tree-key" },
      h("span", { class: "tree-title" }, words.title),
      this.#trunkKey,
      h("span", { class: "undone" }, words.undone),
    );
    const caption = h("div", { class: "caption" }, key, this.#extent, resize);
    this.element = h("div", { class: "timeline", part: "timeline" }, plot, caption);
  }

  write() {
    const { session } = this.#context;
    const words = this.#context.words.timeline;
    const { steps, complete } = session.race.lanes[this.#lane].progress;
    const { from, to } = session.axis.range;
    const isKept = laneTree(session, this.#lane).trunkColour === "kept";
    setAttribute(this.#trunkKey, "class", isKept ? "kept" : "undecided");
    setText(this.#trunkKey, isKept ? words.kept : words.undecided);
    const total = complete ? words.steps(steps) : words.counting(steps);
    const hasEnded = session.race.moments[this.#lane].outcome !== null;
    const showsRange = session.axis.isZoomed ? steps > from : session.isConcealed && !hasEnded;
    setText(this.#extent, showsRange ? words.range(from, to) : total);
    if (session.playback.isPlaying) this.#hideTip();
  }

  /** @param {import("../palette.js").Palette} palette */
  paint(palette) {
    const { session, words } = this.#context;
    const frame = this.#surface.begin();
    if (!frame) return;
    const smallestText = session.settings.layout === "present" ? palette.textSize : SMALLEST_TEXT;
    const tree = { ...laneTree(session, this.#lane), label: words.reasons.placed, smallestText };
    paintTree(frame, tree, palette);
  }

  free() {
    this.#hideTip();
    this.#surface.free();
  }

  /**
   * @param {MouseEvent} event
   * @param {import("../model/types.js").Range} range
   */
  #stepAt(event, { from, to }) {
    const share = Math.max(0, Math.min(1, this.#surface.locate(event).x));
    return Math.round(from + share * (to - from));
  }

  /** @param {PointerEvent} event */
  #onPress = (event) => {
    if (event.button !== 0) return;
    this.#surface.canvas.setPointerCapture(event.pointerId);
    this.#press = { startX: event.clientX, isDrag: false, range: this.#context.session.axis.range };
  };

  /** @param {PointerEvent} event */
  #onMove = (event) => {
    const press = this.#press;
    if (!press) {
      this.#name(event);
    } else if (press.isDrag || Math.abs(event.clientX - press.startX) >= DRAG_PIXELS) {
      press.isDrag = true;
      this.#hideTip();
      this.#context.session.playback.goTo(this.#stepAt(event, press.range));
    }
  };

  /** @param {PointerEvent} event */
  #onRelease = async (event) => {
    const press = this.#press;
    this.#press = undefined;
    if (!press || press.isDrag) return;
    const { session } = this.#context;
    const pointedStep = this.#stepAt(event, press.range);
    session.playback.pause();
    const finding = await this.#name(event);
    if (!session.isFreed) session.playback.goTo(finding?.step ?? pointedStep);
  };

  /**
   * Shows what is under the pointer, and resolves to it.
   * @param {PointerEvent} event
   */
  async #name(event) {
    const { session, words } = this.#context;
    const point = this.#surface.locate(event);
    const pointing = ++this.#pointing;
    const finding = await placementAt(session, this.#lane, point);
    if (pointing !== this.#pointing) return finding;
    const text =
      finding?.placement && finding.fate && words.reasons.fate(finding.placement, finding.fate);
    this.#tip.hidden = !text;
    setText(this.#tip, text ?? "");
    this.#tip.style.setProperty("--x", `${point.x * 100}%`);
    this.#tip.style.setProperty("--y", `${point.y * 100}%`);
    return finding;
  }

  #hideTip() {
    this.#pointing++;
    this.#tip.hidden = true;
  }

  /** @param {WheelEvent} event */
  #onWheel = (event) => {
    const { session } = this.#context;
    // In a page that scrolls, the wheel is the page's. A pinch arrives with Ctrl.
    const isOurs = event.ctrlKey || session.settings.layout !== "flow";
    if (!session.outlook.isEnlarged || !isOurs) return;
    event.preventDefault();
    this.#hideTip();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      session.axis.panBy(event.deltaX / 1000);
      session.onChange();
    } else if (event.deltaY !== 0) {
      const factor = 2 ** Math.max(-1, Math.min(1, -event.deltaY / 150));
      session.zoomBy(factor, this.#stepAt(event, session.axis.range));
    }
  };
}
