/** Keeping a keyboard's and a screen reader's place. Each element needs a `tabindex`. */

const isAdrift = () => document.activeElement === document.body;

/** When the control in use is taken away, its panel takes the focus, and not the top of the page. */
export function keepFocus(panel: HTMLElement) {
  let last: Element | undefined;
  const note = ({ target }: Event) => {
    last = target instanceof Element && panel.contains(target) ? target : undefined;
  };
  const observer = new MutationObserver(() => {
    if (last && !last.isConnected && isAdrift()) panel.focus({ preventScroll: true });
  });
  document.addEventListener('focusin', note);
  observer.observe(panel, { childList: true, subtree: true });
  return () => {
    document.removeEventListener('focusin', note);
    observer.disconnect();
  };
}

export function giveBackFocus(opener: Element | null) {
  if (opener instanceof HTMLElement && isAdrift()) opener.focus({ preventScroll: true });
}

let hasTurned = false;

/** From now on a page is reached by a link, and the browser no longer announces it. */
export function turnPage() {
  hasTurned = true;
  scrollTo(0, 0);
}

export function focusOnArrival(page: HTMLElement) {
  if (hasTurned && isAdrift()) page.focus({ preventScroll: true });
}
