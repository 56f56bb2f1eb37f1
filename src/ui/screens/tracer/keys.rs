//! The tracer's keys.

use eframe::egui::{Key, Modifiers};

use crate::msg;
use crate::text::Message;
use crate::tracer::Command;
use crate::ui::kit::Shortcut;
use crate::ui::trace::TreeCommand;

#[derive(Clone, Copy)]
pub(super) enum Order {
    Time(Command),
    Tree(TreeCommand),
    RunTo,
    SwitchMemo,
    SwitchBottomUp,
    SwitchAsking,
    SwitchGraph,
}

const fn plain(order: Order, key: Key, label: fn() -> Message) -> Shortcut<Order> {
    Shortcut::new(order, Modifiers::NONE, key, label)
}

pub(super) const KEYS: &[Shortcut<Order>] = &[
    plain(Order::Time(Command::Step), Key::ArrowRight, || msg!("tracer-key-step")),
    plain(Order::Time(Command::Back), Key::ArrowLeft, || msg!("tracer-key-back")),
    plain(Order::Time(Command::Over), Key::ArrowDown, || msg!("tracer-key-over")),
    plain(Order::Time(Command::Out), Key::ArrowUp, || msg!("tracer-key-out")),
    plain(Order::Time(Command::PlayOrPause), Key::Space, || msg!("tracer-key-play")),
    plain(Order::Time(Command::PlayOrPause), Key::P, || msg!("tracer-key-play")),
    plain(Order::Time(Command::Start), Key::Home, || msg!("tracer-key-start")),
    plain(Order::Time(Command::End), Key::End, || msg!("tracer-key-end")),
    plain(Order::Time(Command::NextReturn), Key::Period, || msg!("tracer-key-next-return")),
    plain(Order::Time(Command::PreviousReturn), Key::Comma, || msg!("tracer-key-previous-return")),
    plain(Order::Time(Command::Faster), Key::CloseBracket, || msg!("tracer-key-faster")),
    plain(Order::Time(Command::Slower), Key::OpenBracket, || msg!("tracer-key-slower")),
    plain(Order::RunTo, Key::R, || msg!("tracer-key-run-to")),
    plain(Order::SwitchMemo, Key::M, || msg!("tracer-key-memo")),
    plain(Order::SwitchBottomUp, Key::B, || msg!("tracer-key-bottom-up")),
    plain(Order::SwitchAsking, Key::A, || msg!("tracer-ask-me")),
    plain(Order::SwitchGraph, Key::G, || msg!("tracer-key-graph")),
    plain(Order::Tree(TreeCommand::Fit), Key::F, || msg!("tracer-key-fit")),
    plain(Order::Tree(TreeCommand::Fold), Key::C, || msg!("tracer-key-fold")),
    plain(Order::Tree(TreeCommand::ZoomIn), Key::Plus, || msg!("tracer-zoom-in")),
    plain(Order::Tree(TreeCommand::ZoomIn), Key::Equals, || msg!("tracer-zoom-in")),
    plain(Order::Tree(TreeCommand::ZoomOut), Key::Minus, || msg!("tracer-zoom-out")),
];
