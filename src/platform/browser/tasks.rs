//! Background work with no threads: each task has a stack of its own, and they take turns with the page.
//!
//! Threads would need headers that plain hosts do not send. Instead the build runs Binaryen's Asyncify,
//! which lets `pause` put a task's calls away and `enter` bring them back.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::Instant;

const TURN: Duration = Duration::from_millis(8);
/// The stack grows down from its end, and paused calls are saved from its start.
const STACK_BYTES: usize = 12 << 20;
const SAVED_CALLS_BYTES: usize = 4 << 20;

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    /// Calls `begin_task`, or goes on with it, on the stack at `pointer`. Gives the pointer at its pause, or 0 at its end.
    fn enter(pointer: usize, saved: usize, saved_end: usize, is_new: bool) -> usize;

    fn pause();

    #[wasm_bindgen(js_name = useExports)]
    fn use_exports(exports: JsValue);

    /// Has `take_turn` called when the page has seen to its events.
    #[wasm_bindgen(js_name = requestTurn)]
    fn request_turn();
}

type Body = Box<dyn FnOnce()>;

enum Task {
    New(Body),
    /// Only the capacity of the stack is used.
    Paused {
        stack: Vec<u128>,
        pointer: usize,
    },
}

thread_local! {
    static WAITING: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
    static BEGINNING: Cell<Option<Body>> = const { Cell::new(None) };
    /// Set while a task runs.
    static END_OF_TURN: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Call it before any task.
pub fn prepare() {
    use_exports(wasm_bindgen::exports());
}

pub fn in_background(_name: &str, task: impl FnOnce() + Send + 'static) -> io::Result<()> {
    wait_for_turn(Task::New(Box::new(task)));
    Ok(())
}

fn wait_for_turn(task: Task) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(task));
    request_turn();
}

/// Pauses a task whose turn is over. The caller may hold no lock but a `Cache`, and no thread-local state.
pub fn give_way() {
    if END_OF_TURN.get().is_some_and(|end| Instant::now() >= end) {
        pause();
    }
}

/// Lets another task run, since nothing else can change what the caller waits for.
pub fn sleep(duration: Duration) {
    if END_OF_TURN.get().is_some() { pause() } else { run_next(duration) }
}

#[wasm_bindgen]
pub fn take_turn() {
    run_next(TURN);
    if WAITING.with_borrow(|waiting| !waiting.is_empty()) {
        request_turn();
    }
}

#[wasm_bindgen]
pub fn begin_task() {
    if let Some(body) = BEGINNING.take() {
        body();
    }
}

fn run_next(turn: Duration) {
    let (mut stack, paused_at) = match WAITING.with_borrow_mut(VecDeque::pop_front) {
        None => return,
        Some(Task::Paused { stack, pointer }) => (stack, Some(pointer)),
        Some(Task::New(body)) => {
            let mut stack = Vec::new();
            // As when no thread starts, whoever waits for the task finds it gone.
            let Ok(()) = stack.try_reserve_exact(STACK_BYTES / size_of::<u128>()) else { return };
            BEGINNING.set(Some(body));
            (stack, None)
        }
    };
    let start = stack.as_mut_ptr().expose_provenance();
    END_OF_TURN.set(Some(Instant::now() + turn));
    let pointer = enter(
        paused_at.unwrap_or(start + STACK_BYTES),
        start,
        start + SAVED_CALLS_BYTES,
        paused_at.is_none(),
    );
    END_OF_TURN.set(None);
    if pointer != 0 {
        wait_for_turn(Task::Paused { stack, pointer });
    }
}

/// Runs its task as soon as it is asked to, since a page may be closed without warning.
pub struct Worker(RefCell<Box<dyn FnMut()>>);

impl Worker {
    pub fn start(_name: &str, task: impl FnMut() + Send + 'static) -> io::Result<Self> {
        Ok(Self(RefCell::new(Box::new(task))))
    }

    pub fn run_within(&self, _delay: Duration) {
        self.run_and_wait();
    }

    pub fn run_and_wait(&self) {
        self.0.borrow_mut()();
    }
}
