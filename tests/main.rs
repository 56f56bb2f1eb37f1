//! All tests, in one binary.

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
