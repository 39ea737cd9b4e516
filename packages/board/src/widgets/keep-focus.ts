/** Where the focus can go if this element is removed, best first. */
function fallbacksOf(element: HTMLElement): HTMLElement[] {
  // Show more goes once all is shown, and the last row that was there before it is where the reader left off.
  const rows = element.matches(".show-more")
    ? element.previousElementSibling?.querySelectorAll("a")
    : undefined;
  const fallbacks: HTMLElement[] = [...(rows ?? [])].slice(-1);
  for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement)
    fallbacks.push(outer);
  return fallbacks;
}

/** A browser drops the focus to the start of the page when its element is removed. This keeps it at that place. */
export function keepFocusInPlace(): void {
  let last: { element: HTMLElement; fallbacks: HTMLElement[] } | undefined;
  const notePlace = (): void => {
    const element = document.activeElement;
    if (!(element instanceof HTMLElement) || element.closest("dialog")) return;
    // The columns move the focus along with a card.
    last = element.matches(".card") ? undefined : { element, fallbacks: fallbacksOf(element) };
  };
  // Rows can arrive while a button holds the focus, so each press notes the place again.
  for (const event of ["focusin", "click"]) addEventListener(event, notePlace, { capture: true });
  new MutationObserver(() => {
    if (!last || last.element.isConnected || document.activeElement !== document.body) return;
    const place = last.fallbacks.find((each) => each.isConnected);
    last = undefined;
    if (place && place.tabIndex < 0) place.tabIndex = -1;
    place?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
