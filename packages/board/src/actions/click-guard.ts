import { createCell } from "../state/cell.js";

// Longer than the slowest double click that desktop systems can be set to.
const DOUBLE_CLICK_MS = 1000;
/** How long a person needs to notice that a control has changed. */
const NOTICE_MS = 500;
/** For this long after a person's own scroll, key or write, it is no surprise that the page moves. */
const OWN_EFFECT_MS = 1500;
/** How long a finger may take from choosing a control to touching it. */
const REACH_MS = 1000;
const SAME_SPOT_PX = 6;

interface Spot {
  clientX: number;
  clientY: number;
}

const isSameSpot = (a: Spot, b: Spot): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= SAME_SPOT_PX;

/** Controls that change the list are marked `data-acts`. */
const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("[data-acts]") : null;

/** Set while a further click on the spot of the last action would be the second half of a double click. */
export const lastAction = createCell<Spot | undefined>(undefined);
let pauseEnds = 0;
let pauseTimer: ReturnType<typeof setTimeout> | undefined;
let lastOwnEffect = Number.NEGATIVE_INFINITY;

function pauseClicks(spot: Spot, ms: number): void {
  pauseEnds = Math.max(pauseEnds, performance.now() + ms);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => lastAction.set(undefined), pauseEnds - performance.now());
  lastAction.set(spot);
}

/** Tells the guard that the page is about to change because of something that the person did. */
export function expectOwnChange(): void {
  lastOwnEffect = performance.now();
}

/** Where each control stood before the page was redrawn, for each redraw that a finger may not have kept up with. */
let earlierPlaces: { at: number; places: [Element, DOMRect][] }[] = [];
const recentPlaces = (): typeof earlierPlaces =>
  earlierPlaces.filter(({ at }) => performance.now() - at < REACH_MS);

/** Call it before the page shows news. A finger does not hover, so only this tells what a tap was aimed at. */
export function noteControlPlaces(): void {
  if (navigator.maxTouchPoints === 0) return;
  const places = [...document.querySelectorAll("[data-acts]")].map((each): [Element, DOMRect] => [
    each,
    each.getBoundingClientRect(),
  ]);
  earlierPlaces = [...recentPlaces(), { at: performance.now(), places }];
}

const covers = (box: DOMRect, { clientX: x, clientY: y }: Spot): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** Whether another control stood on this spot a moment ago, and has left it. */
const wasAimedElsewhere = (control: Element, spot: Spot): boolean =>
  recentPlaces().some(({ places }) =>
    places.some(
      ([other, box]) =>
        other !== control && covers(box, spot) && !covers(other.getBoundingClientRect(), spot),
    ),
  );

/**
 * Stops the two kinds of click that land on a control which the person did not choose: the second half of a double
 * click, and a click on a control that someone else's change has just moved under a resting pointer, or under a
 * finger that was on its way.
 */
export function guardClicks(onMovedControl: () => void): void {
  let pointer: Spot | undefined;
  let arrived: { control: Element; spot: Spot } | undefined;
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void => addEventListener(name, listener, { capture: true });

  const onPointer = (event: PointerEvent): void => {
    pointer = event.pointerType === "touch" ? undefined : event;
    const spot = lastAction.get();
    if (spot && !isSameSpot(spot, event)) lastAction.set(undefined);
    if (arrived && !isSameSpot(arrived.spot, event)) arrived = undefined;
  };
  listen("pointermove", onPointer);
  listen("pointerdown", onPointer);
  // A finger that scrolls moves the controls itself.
  listen("pointercancel", () => {
    earlierPlaces = [];
  });
  for (const name of ["wheel", "keydown"] as const) listen(name, expectOwnChange);

  // A pointer that enters a control without having moved was not aimed at it.
  listen("pointerover", (event) => {
    const control = controlOf(event);
    const isResting = pointer?.clientX === event.clientX && pointer.clientY === event.clientY;
    if (!control || !isResting || control.contains(event.relatedTarget as Node | null)) return;
    if (performance.now() - lastOwnEffect < OWN_EFFECT_MS) pauseClicks(event, NOTICE_MS);
    else arrived = { control, spot: event };
  });

  listen("click", (event) => {
    // A click that comes from the keyboard goes to the focused control, wherever that has moved.
    if (event.detail === 0) return;
    const [control, spot] = [controlOf(event), lastAction.get()];
    const hasMoved =
      control !== null && (pointer ? control === arrived?.control : wasAimedElsewhere(control, event));
    arrived = undefined;
    earlierPlaces = [];
    const isSecondHalf = spot !== undefined && isSameSpot(spot, event);
    if (hasMoved || isSecondHalf) {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (hasMoved && (pointer || !isSecondHalf)) onMovedControl();
      return;
    }
    expectOwnChange();
    if (control) pauseClicks(event, DOUBLE_CLICK_MS);
  });
}
