// Turns what a mouse or a finger does with pieces into presses and drags.

/**
 * Places are named by `data-place`: a square, or a piece in hand such as "N@".
 * @typedef {object} Hand
 * @property {(place: string) => void} press A click or a tap.
 * @property {(place: string) => void} lift A drag starts.
 * @property {(from: string, to: string | undefined) => void} drop It ends, on a square or off the board.
 */

/** How far a pointer travels, in pixels, before a press becomes a drag. A finger slides as it taps. */
const DRAG_DISTANCE = { mouse: 6, finger: 16 };

/** @param {EventTarget | null} target */
function placeAt(target) {
  const node = target instanceof Element ? target.closest("[data-place]:not(:disabled)") : null;
  return { node, place: node?.getAttribute("data-place") ?? undefined };
}

/** @param {Hand} hand */
export function followPointer(hand) {
  /** @type {{ from: string, node: Element, x: number, y: number, lifted: boolean } | undefined} */
  let grip;
  /** Whether the click that is about to come belongs to a touch that has been dealt with. */
  let isHandled = false;

  document.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const { node, place } = placeAt(event.target);
    isHandled = false;
    grip = node && place ? { from: place, node, x: event.clientX, y: event.clientY, lifted: false } : undefined;
  });

  document.addEventListener("pointermove", (event) => {
    const piece = grip?.node.querySelector("svg");
    if (!grip || !piece || !event.isPrimary) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.lifted) {
      if (Math.hypot(x, y) < DRAG_DISTANCE[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
      grip.lifted = true;
      hand.lift(grip.from);
    }
    piece.classList.add("carried");
    piece.style.translate = `${x}px ${y}px`;
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!grip || !event.isPrimary) return;
    const { from, node, lifted } = grip;
    grip = undefined;
    isHandled = true;
    const piece = node.querySelector("svg");
    piece?.classList.remove("carried");
    piece?.style.removeProperty("translate");
    const isUp = event.type === "pointerup";
    if (lifted)
      hand.drop(from, isUp ? placeAt(document.elementFromPoint(event.clientX, event.clientY)).place : undefined);
    else if (isUp) hand.press(from);
  };
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  // A tap may open a dialog under the finger, which must not get the tap's click.
  document.addEventListener(
    "touchend",
    (event) => placeAt(event.target).node && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  // A screen reader, or Enter on a button, clicks with no pointer.
  document.addEventListener("click", (event) => {
    const { place } = placeAt(event.target);
    if (place && (event.detail === 0 || !isHandled)) hand.press(place);
    isHandled = false;
  });
}
