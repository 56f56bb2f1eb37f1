//! Every board and widget, in both themes, against its picture in `tests/pictures`.
//!
//! A picture that differs is written at full size to `target/tmp`. `NIMLAB_REPAINT=1` makes it the stored one.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use eframe::egui::{ColorImage, Rect, Role, Theme as EguiTheme};
use egui_kittest::kittest::NodeT as _;
use nimlab::games::registry::GAMES;
use nimlab::learner::{Setting, Theme};
use nimlab::play::Analysis;
use nimlab::theory::Work;
use nimlab::ui::boards::{Board, Mode};
use nimlab::ui::kit;

use super::harness::Window;
use super::lessons::open_lesson;
use crate::lesson::widgets::documented_examples;
use crate::theory::position;

/// A stored pixel is the mean of this many each way.
const SHRINK: usize = 3;
/// A stored channel is a multiple of this, and may differ by as much.
const STEP: u8 = 12;

struct Picture {
    width: usize,
    /// Red, green and blue.
    bytes: Vec<u8>,
}

impl Picture {
    /// The images one above the other.
    fn of(images: &[ColorImage], shrink: usize, step: u8) -> Self {
        let (width, mut bytes) = (images[0].width() / shrink, Vec::new());
        for image in images {
            for (y, x) in (0..image.height() / shrink).flat_map(|y| (0..width).map(move |x| (y, x))) {
                let block = (0..shrink * shrink)
                    .map(|at| image[(x * shrink + at % shrink, y * shrink + at / shrink)]);
                let mean = |channel| {
                    block.clone().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / shrink.pow(2)
                };
                bytes.extend([0, 1, 2].map(|channel| mean(channel) as u8 / step * step));
            }
        }
        Self { width, bytes }
    }

    fn read(path: &Path) -> Option<Self> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()?];
        Some(Self { width: reader.next_frame(&mut bytes).unwrap().width as usize, bytes })
    }

    fn write(&self, path: &Path) {
        let height = self.bytes.len() / 3 / self.width;
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.width, self.bytes.len()) == (other.width, other.bytes.len())
            && self.bytes.iter().zip(&other.bytes).all(|(one, other)| one.abs_diff(*other) <= STEP)
    }
}

/// Whether the images are as stored under `name`.
fn are_stored(name: &str, images: &[ColorImage]) -> bool {
    let (path, picture) =
        (Path::new("tests/pictures").join(name).with_extension("png"), Picture::of(images, SHRINK, STEP));
    if Picture::read(&path).is_some_and(|stored| stored.is_like(&picture)) {
        return true;
    }
    Picture::of(images, 1, 1).write(&Path::new(env!("CARGO_TARGET_TMPDIR")).join(path.file_name().unwrap()));
    std::env::var_os("NIMLAB_REPAINT").inspect(|_| picture.write(&path)).is_some()
}

fn widget_images(example: &str) -> [ColorImage; 2] {
    let mut window = open_lesson(example);
    window.resize(780.0, 1400.0);
    [Theme::Light, Theme::Dark].map(|theme| {
        window.set(Setting::Theme(theme));
        let is_card = |node: &egui_kittest::Node<'_>| {
            node.accesskit_node().role() == Role::Group && node.accesskit_node().data().author_id().is_some()
        };
        let card = window.harness.root().children_recursive().find(is_card).unwrap();
        let bounds = card.children_recursive().filter_map(|node| node.accesskit_node().bounding_box());
        let (top, bottom) =
            bounds.fold((f64::MAX, 0.0), |(top, bottom), own| (own.y0.min(top), own.y1.max(bottom)));
        window.picture(Rect::from_x_y_ranges(28.0..=752.0, top as f32 - 12.0..=bottom as f32 + 14.0))
    })
}

#[test]
fn every_widget_looks_as_it_did() {
    let examples = documented_examples().into_iter().flat_map(|(name, examples)| {
        (1..).zip(examples).map(move |(number, example)| (format!("{name}-{number}"), example))
    });
    let changed: Vec<String> = examples
        .filter(|(name, example)| !are_stored(name, &widget_images(example)))
        .map(|(name, _)| name)
        .collect();
    assert_eq!(changed, [""; 0], "see target/tmp");
}

fn board_images(line: &str) -> [ColorImage; 4] {
    let analysis = Analysis::new(position(line).into(), &Work::default()).unwrap();
    let mut window = Window::of((Mode::Edit, Rect::NOTHING), move |ui, (mode, drawn)| {
        let board = Board::new(&analysis.position, *mode).answers(Some(&analysis));
        *drawn = kit::card(ui, |ui| board.show(ui)).response.rect;
    });
    window.resize(720.0, 900.0);
    let settings =
        [Mode::Edit, Mode::Play].map(|mode| [EguiTheme::Light, EguiTheme::Dark].map(|theme| (mode, theme)));
    std::array::from_fn(|index| {
        let (mode, theme) = settings.as_flattened()[index];
        window.harness.ctx.set_theme(theme);
        window.harness.state_mut().0 = mode;
        let drawn = window.settle().harness.state().1;
        window.picture(drawn)
    })
}

#[test]
fn every_board_looks_as_it_did() {
    let others =
        [("large", "nim 1e18 40 + kayles 900"), ("sum", "nim 2 + euclid 7 3"), ("rows", "rule:@chomp [3,2]")];
    let boards = GAMES.iter().map(|entry| (entry.keyword, entry.example)).chain(others);
    let changed: Vec<_> =
        boards.filter(|(name, line)| !are_stored(&format!("game-{name}"), &board_images(line))).collect();
    assert_eq!(changed, [], "see target/tmp");
}
