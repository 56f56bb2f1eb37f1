//! The step's sentence, and the question that "Ask me" puts. Both keep their height, so nothing below jumps.

use eframe::egui::{Align, Label, Layout, Rect, Response, Ui, UiBuilder, vec2};

use super::TraceView;
use super::view::Focus;
use crate::games::read_number;
use crate::theory::Nimber;
use crate::theory::trace::Trace;
use crate::tracer::{Feedback, Player, Question, sentence};
use crate::ui::kit::{self, Button, CONTROL_HEIGHT, Text, TextField};
use crate::{msg, tr};

/// With more choices than this, the answer is typed.
const LARGEST_CHOICE: Nimber = 7;
/// A sentence that does not fit at this size is set smaller still, and cut short if it must be.
const SMALLEST_FITTED: f32 = 13.0;
/// From this width, which a lesson has in a window of 900, the sentence and the question need two lines each.
const ROOMY: f32 = 520.0;

impl TraceView {
    /// The room that [`Self::narrate`] takes at a width.
    pub fn narration_height(width: f32, player: &Player) -> f32 {
        sentence_height(width) + if player.asks { question_height(width) } else { 0.0 }
    }

    pub fn narrate(&mut self, ui: &mut Ui, rect: Rect, trace: &Trace, player: &mut Player) {
        let (words, question) = rect.split_top_bottom_at_y(rect.top() + sentence_height(rect.width()));
        if player.asks {
            let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let line =
                Rect::from_min_size(question.min + vec2(0.0, 2.0), vec2(question.width(), CONTROL_HEIGHT));
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("question").max_rect(line).layout(layout));
            ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
            self.ask(ui, trace, player, question.height() > 2.0 * CONTROL_HEIGHT - 8.0);
        }
        let message = match (player.step(trace), trace.games()) {
            (step, [game]) if step.index() == 0 => {
                msg!("tracer-opening", rules = game.rules(), first = sentence(step))
            }
            (step, _) => sentence(step),
        };
        let set = |size: f32| {
            let mut job = Text::new(&message).size(size).job(ui);
            job.wrap.max_width = words.width();
            if size < SMALLEST_FITTED {
                job.wrap.max_rows = (words.height() / 16.0).round() as usize;
            }
            ui.painter().layout_job(job)
        };
        let mut sizes = [17.0, 15.0, SMALLEST_FITTED].into_iter().skip(usize::from(words.width() < 1000.0));
        let galley = sizes.find_map(|size| Some(set(size)).filter(|text| text.size().y <= words.height()));
        let galley = galley.unwrap_or_else(|| set(11.0));
        let place =
            words.with_min_y(words.top() + ((words.height() - galley.size().y) / 2.0).max(0.0).floor());
        let response =
            ui.new_child(UiBuilder::new().id_salt("sentence").max_rect(place)).add(Label::new(galley));
        kit::announce(&response);
    }

    fn ask(&mut self, ui: &mut Ui, trace: &Trace, player: &mut Player, has_second_line: bool) {
        let question = player.question(trace);
        if let Some(question) = question {
            kit::announce(&Text::new(question.prompt()).size(15.0).show(ui));
            self.answers(ui, question, trace, player);
        }
        let is_over = player.is_at_end(trace);
        match player.feedback() {
            Some(Feedback::Wrong(_, reason)) => {
                if has_second_line && ui.cursor().top() < ui.max_rect().bottom() {
                    ui.end_row();
                }
                kit::error_line(ui, reason);
            }
            Some(Feedback::Right(praise)) if question.is_none() => drop(kit::success_line(ui, praise)),
            None if question.is_none() && !is_over => drop(kit::muted(ui, msg!("tracer-will-ask"))),
            _ => {}
        }
    }

    fn answers(&mut self, ui: &mut Ui, question: Question<'_>, trace: &Trace, player: &mut Player) {
        let (first, answer) = match question.largest_choice() {
            largest @ ..=LARGEST_CHOICE => choices(ui, largest, player.feedback()),
            _ => self.answer_field(ui),
        };
        if self.focus.take_if(|focus| *focus == Focus::Answer).is_some() {
            first.request_focus();
        }
        if kit::quiet_button(ui, tr!("tracer-show-me")).clicked() {
            player.pass(trace);
        } else if let Some(answer) = answer {
            player.answer(trace, answer);
        } else {
            return;
        }
        if player.question(trace).is_none() {
            self.typed_answer.clear();
            self.focus = (!ui.input(|input| input.pointer.any_click())).then_some(Focus::Step);
        }
        ui.request_repaint();
    }

    fn answer_field(&mut self, ui: &mut Ui) -> (Response, Option<Nimber>) {
        let is_wrong = !self.typed_answer.is_empty() && read_number(&self.typed_answer).is_err();
        let field = TextField::new(tr!("tracer-your-answer"), &mut self.typed_answer).mono().width(72.0);
        let field = field.invalid(is_wrong).show(ui);
        let number = read_number(&self.typed_answer);
        if let Some(error) = number.as_ref().err().filter(|_| is_wrong) {
            field.show_tooltip_ui(|ui| drop(kit::error_line(ui, error.message())));
        }
        let is_entered = TextField::entered(&field);
        if is_entered {
            field.request_focus();
        }
        let is_checked = Button::new(tr!("tracer-check")).enabled(number.is_ok()).show(ui).clicked();
        (field, number.ok().filter(|_| is_entered || is_checked))
    }
}

/// The first button, and the answer that was chosen.
fn choices(ui: &mut Ui, largest: Nimber, feedback: Option<&Feedback>) -> (Response, Option<Nimber>) {
    let mut chosen = None;
    let mut choice = |number: Nimber| {
        let button = Button::new(number).mono().min_width(48.0).name(tr!("tracer-answer", number = number));
        let is_wrong = matches!(feedback, Some(Feedback::Wrong(wrong, _)) if *wrong == number);
        let response = if is_wrong { button.bad() } else { button }.show(ui);
        chosen = chosen.or(response.clicked().then_some(number));
        response
    };
    let first = choice(0);
    (1..=largest).for_each(|number| drop(choice(number)));
    (first, chosen)
}

fn sentence_height(width: f32) -> f32 {
    if width >= ROOMY { 44.0 } else { 76.0 }
}

fn question_height(width: f32) -> f32 {
    match width {
        1150.0.. => 40.0,
        ROOMY.. => 70.0,
        _ => 112.0,
    }
}
