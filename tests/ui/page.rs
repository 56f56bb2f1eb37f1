//! How a page is set and scrolled.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Context, Event, Id, Key, Modifiers, RawInput, Rect, pos2};
use nimlab::ui::kit;
use nimlab::ui::page::Scroller;
use nimlab::ui::page::breaks::{Atom, lines};

/// Breaks text whose characters are all one unit wide.
fn broken(text: &str, width: f32) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    let atom =
        |(index, &character)| Atom { character, left: index as f32, right: index as f32 + 1.0, glued: false };
    let atoms: Vec<Atom> = characters.iter().enumerate().map(atom).collect();
    lines(&atoms, width).into_iter().map(|line| characters[line].iter().collect()).collect()
}

#[test]
fn english_breaks_between_words() {
    assert_eq!(broken("the winner is 0\nso", 8.0), ["the ", "winner ", "is 0\n", "so"]);
    assert_eq!(broken("abcdefg", 3.0), ["abc", "def", "g"]);
}

#[test]
fn chinese_punctuation_keeps_to_its_words_at_every_width() {
    let text = "先手获胜，因为（见“定理”）Nim 的异或和是 12。后手呢？";
    for width in 6..30 {
        let lines = broken(text, width as f32);
        assert_eq!(lines.concat(), text);
        for line in &lines {
            assert!(
                !line.starts_with(['，', '）', '”', '。', '？']) && !line.ends_with(['（', '“']),
                "{lines:?}"
            );
            assert!(line.trim_end().chars().count() <= width, "{lines:?}");
        }
    }
}

#[test]
fn no_digit_or_chinese_character_is_left_alone_on_the_last_line() {
    assert_eq!(broken("you face 4.", 9.0), ["you ", "face 4."]);
    assert_eq!(broken("这些堆都是非空的。", 7.0), ["这些堆都是非", "空的。"]);
}

#[test]
fn only_the_spaces_inside_short_expressions_are_bound() {
    for marked in [
        "So sg(7,~25)~=~1, and 3~4~5 is N (try it, then read on).",
        "mex~{0,~1,~3}~=~2 or 所以3~⊕~5~=~6是 P",
        "100 ⊕ 200 ⊕ sg(300,~400) ⊕ 500 ⊕ 600 = 7",
        " = ",
    ] {
        let mut job = LayoutJob::default();
        job.append(&marked.replace('~', " "), 0.0, Default::default());
        assert_eq!(kit::keeping_expressions(&job).text.replace('\u{a0}', "~"), marked);
    }
}

/// A hundred rows of one button each, in a window with no screen reader.
struct Rows {
    ctx: Context,
    scroller: Scroller,
    drawn: Vec<usize>,
    focused: Option<usize>,
    first_height: f32,
}

impl Rows {
    fn new() -> Self {
        let ctx = Context::default();
        kit::install(&ctx);
        let mut rows =
            Self { ctx, scroller: Scroller::default(), drawn: vec![], focused: None, first_height: 0.0 };
        rows.run(Vec::new());
        rows
    }

    /// A frame with these events, and then enough to come to rest.
    fn run(&mut self, mut events: Vec<Event>) {
        for _ in 0..40 {
            let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0)));
            let input = RawInput { screen_rect, events: std::mem::take(&mut events), ..RawInput::default() };
            let mut output = self.ctx.run_ui(input, |ui| {
                self.drawn.clear();
                self.scroller.show(ui, Id::unique("rows"), 100, |ui, row| {
                    self.drawn.push(row);
                    ui.add_space(if row == 0 { self.first_height } else { 168.0 });
                    if row % 20 == 0 && kit::button(ui, row).has_focus() {
                        self.focused = Some(row);
                    }
                });
            });
            output.textures_delta.clear();
        }
    }

    fn tab(&mut self, modifiers: Modifiers) {
        let key =
            |pressed| Event::Key { key: Key::Tab, physical_key: None, pressed, repeat: false, modifiers };
        self.run(vec![key(true), key(false)]);
    }
}

#[test]
fn only_rows_in_view_are_drawn_and_tab_reaches_the_others() {
    let mut rows = Rows::new();
    assert_eq!(rows.drawn, [0, 1, 2, 3, 4]);
    (0..3).for_each(|_| rows.tab(Modifiers::NONE));
    assert_eq!(rows.focused, Some(40));
    assert!(rows.drawn.contains(&39) && rows.drawn.len() < 10, "{:?}", rows.drawn);
    rows.tab(Modifiers::SHIFT);
    assert_eq!(rows.focused, Some(20));
}

#[test]
fn the_view_stays_still_when_a_row_above_it_grows() {
    let mut rows = Rows::new();
    rows.scroller.jump_to(&rows.ctx, 50.5);
    rows.run(Vec::new());
    let before = rows.drawn.clone();
    rows.first_height = 900.0;
    rows.scroller.hold(50.5);
    rows.run(Vec::new());
    assert_eq!((rows.scroller.row(), rows.drawn), (50.5, before));
}
