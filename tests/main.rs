//! All tests, in one binary.

#![allow(
    clippy::disallowed_methods,
    reason = "the bans are for the app: its colours, and its seeds in a browser"
)]

mod cli;
mod damaged;
mod diagram;
mod lab;
mod learner;
mod lesson;
mod play;
mod practice;
mod project;
mod release;
mod theory;
mod tracer;
#[cfg(feature = "gui")]
mod ui;
