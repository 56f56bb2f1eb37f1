// The address bar and the history. The Rust side is src/platform/browser/address.rs.

/** Safari refuses more than 100 changes of the history in 10 seconds. */
const MILLISECONDS_BETWEEN_REWRITES = 150;

let hasArrived = true;
/** @type {{ link: string, resume: string } | undefined} */
let unwritten;
let isWaiting = false;

function rewrite() {
  const entry = unwritten;
  unwritten = undefined;
  if (entry) history.replaceState(entry, "", `#${entry.link}`);
}

function rewriteInTime() {
  isWaiting = Boolean(unwritten);
  if (isWaiting) setTimeout(rewriteInTime, MILLISECONDS_BETWEEN_REWRITES);
  rewrite();
}

/** @param {() => void} wake */
export function onArrival(wake) {
  addEventListener("beforeunload", rewrite);
  addEventListener("popstate", () => {
    [hasArrived, unwritten] = [true, undefined];
    wake();
  });
}

export function takeArrival() {
  const link = hasArrived ? location.hash.slice(1) : undefined;
  hasArrived = false;
  return link;
}

/** @returns {string} */
export function placeToResume() {
  return history.state?.link === location.hash.slice(1) ? String(history.state.resume) : "";
}

/**
 * @param {string} link
 * @param {string} resume
 * @param {string} title
 * @param {boolean} isNew
 */
export function showEntry(link, resume, title, isNew) {
  if (isNew) {
    rewrite();
    history.pushState({ link, resume }, "", `#${link}`);
  } else {
    unwritten = { link, resume };
    if (!isWaiting) rewriteInTime();
  }
  document.title = title;
}

/** @param {boolean} isForward */
export function travel(isForward) {
  rewrite();
  history.go(isForward ? 1 : -1);
}

/** @param {string} link */
export function wholeAddress(link) {
  return new URL(`#${link}`, location.href).href;
}
