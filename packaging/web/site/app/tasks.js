// Switches between the page and background tasks. src/platform/browser/tasks.rs decides when.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {() => void} begin_task
 * @property {() => void} take_turn
 * @property {() => number} asyncify_get_state
 * @property {(saved: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(saved: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

const [UNWINDING, REWINDING] = [1, 2];

/** @type {Exports} */
let wasm;
/** Where the running task saves its calls, and its stack pointer when it paused. */
let [savedAt, pausedAt] = [0, 0];
let isTurnRequested = false;

// A timer would be held back by 4 ms, and by a second in a hidden tab.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  isTurnRequested = false;
  wasm.take_turn();
};

/** @param {Exports} exports */
export function useExports(exports) {
  wasm = exports;
}

export function requestTurn() {
  if (!isTurnRequested) turns.port2.postMessage(null);
  isTurnRequested = true;
}

/**
 * @param {number} pointer
 * @param {number} saved
 * @param {number} savedEnd
 * @param {boolean} isNew
 */
export function enter(pointer, saved, savedEnd, isNew) {
  const outer = wasm.__stack_pointer.value;
  wasm.__stack_pointer.value = pointer;
  savedAt = saved;
  // Asyncify's record begins with the bounds of its free room.
  if (isNew) new Uint32Array(wasm.memory.buffer, saved, 2).set([saved + 8, savedEnd]);
  else wasm.asyncify_start_rewind(saved);
  wasm.begin_task();
  const hasPaused = wasm.asyncify_get_state() === UNWINDING;
  if (hasPaused) wasm.asyncify_stop_unwind();
  wasm.__stack_pointer.value = outer;
  return hasPaused ? pausedAt : 0;
}

/** Called once to pause a task, and again when its calls have been brought back. */
export function pause() {
  if (wasm.asyncify_get_state() === REWINDING) return wasm.asyncify_stop_rewind();
  pausedAt = wasm.__stack_pointer.value;
  wasm.asyncify_start_unwind(savedAt);
}
