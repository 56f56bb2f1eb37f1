//! Sets runs of text and formulas on common baselines.
//!
//! egui shapes each run. We break the lines and move the glyphs into one galley of our own, which
//! egui can then select and copy like a label's. A formula is in it as blank glyphs that spell its readable text.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use eframe::egui::cache::FramePublisher;
use eframe::egui::emath::GuiRounding as _;
use eframe::egui::epaint::Vertex;
use eframe::egui::epaint::text::{Glyph, LayoutJob, PlacedRow, Row, RowVisuals};
use eframe::egui::{Color32, FontFamily, FontId, Galley, Id, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::breaks::{self, Atom};
use crate::lesson::Formula;
use crate::text::{Language, is_wide};
use crate::ui::kit::expression::binding_spaces;
use crate::ui::kit::{font, formula};

/// A stretch in one font and colour.
pub(super) struct Run<'a> {
    pub text: &'a str,
    /// Drawn in place of the text, if it can be set.
    pub formula: Option<&'a Formula>,
    pub font: FontId,
    pub colour: Color32,
    /// Room to leave before and after it, for a background.
    pub margins: [u8; 2],
    pub keeps_together: bool,
    pub joins_previous: bool,
}

pub(super) struct Typeset {
    pub galley: Arc<Galley>,
    pub formulas: Vec<Shape>,
    pub stretches: Vec<Stretch>,
    /// Laid out afresh whenever egui's glyph atlas is, so its address tells whether our glyphs are still good.
    _blank: Arc<Galley>,
}

/// The part of a run that is on one line, with its margins.
pub(super) struct Stretch {
    pub run: usize,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub size: f32,
    pub line_height: f32,
    pub width: f32,
}

/// The paragraph as it was set in the last frame, or else newly set.
pub(super) fn typeset(ui: &Ui, runs: &[Run<'_>], measure: Measure) -> Arc<Typeset> {
    type Cache = FramePublisher<Id, Arc<Typeset>>;
    let blank = ui.painter().layout_no_wrap(" ".into(), FontId::proportional(16.0), Color32::PLACEHOLDER);
    let lengths = [measure.size, measure.line_height, measure.width].map(f32::to_bits);
    let key = Id::unique((runs, lengths, Arc::as_ptr(&blank)));
    let cached = ui.memory_mut(|memory| memory.caches.cache::<Cache>().get(&key).cloned());
    let typeset = cached.unwrap_or_else(|| Arc::new(Setter::new(ui, runs, measure, blank).finish()));
    ui.memory_mut(|memory| memory.caches.cache::<Cache>().set(key, typeset.clone()));
    typeset
}

impl Hash for Run<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let source = self.formula.map(|formula| (&formula.source, formula.display));
        (self.text, source, &self.font, self.colour, self.margins, self.keeps_together, self.joins_previous)
            .hash(state);
    }
}

impl std::fmt::Debug for Run<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text.fmt(formatter)
    }
}

/// What an atom draws.
struct Ink {
    run: usize,
    /// How far into the atom it starts.
    inset: f32,
    mark: Mark,
}

enum Mark {
    Glyph(Glyph, Option<[Vertex; 4]>),
    Formula { em: f32, above: f32, below: f32 },
}

struct Setter<'a> {
    ui: &'a Ui,
    runs: &'a [Run<'a>],
    measure: Measure,
    blank: Arc<Galley>,
    atoms: Vec<Atom>,
    inks: Vec<Ink>,
    formulas: Vec<Shape>,
    stretches: Vec<Stretch>,
}

impl<'a> Setter<'a> {
    fn new(ui: &'a Ui, runs: &'a [Run<'a>], measure: Measure, blank: Arc<Galley>) -> Self {
        let mut setter = Self {
            ui,
            runs,
            measure,
            blank,
            atoms: vec![],
            inks: vec![],
            formulas: vec![],
            stretches: vec![],
        };
        for (index, run) in runs.iter().enumerate() {
            let first = setter.atoms.len();
            let left = setter.atoms.last().map_or(0.0, |atom| atom.right);
            setter.add_run(index, run, left + f32::from(run.margins[0]));
            if let Some(atom) = setter.atoms.get_mut(first) {
                (atom.left, atom.glued) = (left, run.joins_previous);
                setter.inks[first].inset = run.margins[0].into();
            }
            if let Some(atom) = setter.atoms[first..].last_mut() {
                atom.right += f32::from(run.margins[1]);
            }
        }
        let characters: Vec<char> = setter.atoms.iter().map(|atom| atom.character).collect();
        for (atom, follows_bond) in setter.atoms.iter_mut().skip(1).zip(binding_spaces(&characters)) {
            atom.glued |= follows_bond;
        }
        setter
    }

    fn add_run(&mut self, index: usize, run: &Run<'_>, mut left: f32) {
        if let Some(list) = run.formula.and_then(|formula| formula.typeset().ok()) {
            let width = (list.width as f32).max(0.01);
            // One that is wider than the line shrinks, but not past reading.
            let em = (self.measure.size * formula::SCALE).min((self.measure.width / width).max(7.0));
            let mark = Mark::Formula { em, above: list.height as f32 * em, below: list.depth as f32 * em };
            self.atoms.push(Atom { character: 'x', left, right: left + width * em, glued: false });
            return self.inks.push(Ink { run: index, inset: 0.0, mark });
        }
        let galley = self.ui.painter().layout_no_wrap(as_shaped(run.text), run.font.clone(), run.colour);
        let Some(row) = galley.rows.first() else { return };
        let is_prose = run.font.family != FontFamily::Monospace;
        let is_bold = |run: &Run<'_>| run.font == font::bold(run.font.size);
        let precedes_bold = self.runs.get(index + 1).is_some_and(is_bold);
        for (place, (glyph, character)) in row.glyphs.iter().zip(run.text.chars()).enumerate() {
            // Piles such as `3 4 5` must not be read as one number.
            let start = left + glyph.pos.x;
            left += if is_prose && is_between_digits(&row.glyphs, place) { 0.2 * run.font.size } else { 0.0 };
            // Bold letters have thin margins and a narrow space, so their words would run together.
            if character == ' ' && (is_bold(run) || (precedes_bold && place + 1 == row.glyphs.len())) {
                left += 0.06 * run.font.size;
            }
            // A full-width mark is half blank, and two together would leave a hole.
            let following = row.glyphs.get(place + 1).map(|next| next.chr);
            let following = following.or_else(|| self.runs.get(index + 1)?.text.chars().next());
            if following.is_some_and(|next| leaves_hole(character, next)) {
                left -= 0.5 * run.font.size;
            }
            let right = left + row.glyphs.get(place + 1).map_or(galley.intrinsic_size().x, |next| next.pos.x);
            self.atoms.push(Atom { character, left: start, right, glued: run.keeps_together });
            let vertices = row.visuals.mesh.vertices.get(glyph.first_vertex as usize..);
            let quad = vertices.and_then(<[Vertex]>::first_chunk).filter(|_| !glyph.uv_rect.is_nothing());
            self.inks.push(Ink { run: index, inset: 0.0, mark: Mark::Glyph(*glyph, quad.copied()) });
        }
    }

    fn finish(mut self) -> Typeset {
        let mut galley = Galley::clone(&self.blank);
        galley.rows.clear();
        (galley.rect, galley.mesh_bounds) = (Rect::ZERO, Rect::NOTHING);
        for line in breaks::lines(&self.atoms, self.measure.width) {
            let pos = pos2(0.0, galley.rect.bottom());
            let row = self.row(line, pos.y);
            galley.rect |= Rect::from_min_size(pos, row.size);
            galley.mesh_bounds |= row.visuals.mesh_bounds.translate(pos.to_vec2());
            galley.num_vertices += row.visuals.mesh.vertices.len();
            galley.num_indices += row.visuals.mesh.indices.len();
            galley.rows.push(PlacedRow { pos, row: Arc::new(row), ends_with_newline: false });
        }
        let text = galley.rows.iter().map(|row| row.text()).collect();
        let font = FontId::proportional(self.measure.size);
        galley.job = Arc::new(LayoutJob::simple(text, font, Color32::PLACEHOLDER, self.measure.width));
        Typeset {
            galley: Arc::new(galley),
            formulas: self.formulas,
            stretches: self.stretches,
            _blank: self.blank,
        }
    }

    fn row(&mut self, line: Range<usize>, top: f32) -> Row {
        let (baseline, height) = self.baseline_and_height(&line);
        let mut row = Row::clone(&self.blank.rows[0].row);
        (row.glyphs, row.visuals, row.size) = (Vec::new(), RowVisuals::default(), vec2(0.0, height));
        for (index, shift) in line.clone().zip(self.shifts(&line)) {
            let (Atom { left, right, .. }, run) = (self.atoms[index], self.inks[index].run);
            let (left, right) = (left + shift, right + shift);
            self.ink(index, &mut row, vec2(left, baseline), top);
            row.size.x = right.min(self.measure.width);
            // A space that hangs at the end of a line is not underlined.
            if index + 1 == line.end && self.atoms[index].character == ' ' {
                continue;
            }
            match self.stretches.last_mut().filter(|stretch| stretch.run == run && index > line.start) {
                Some(stretch) => stretch.right = row.size.x,
                None => self.stretches.push(Stretch { run, left, right, baseline: top + baseline }),
            }
        }
        row.visuals.mesh_bounds =
            row.visuals.mesh.calc_bounds() | Rect::from_min_size(pos2(0.0, 0.0), row.size);
        row.visuals.glyph_vertex_range = 0..row.visuals.mesh.vertices.len();
        row
    }

    /// A line grows only for a formula that would touch its neighbours.
    fn baseline_and_height(&self, line: &Range<usize>) -> (f32, f32) {
        let Measure { size, line_height, .. } = self.measure;
        let mut ascent = 0.5 * line_height + 0.36 * size;
        let mut descent = line_height - ascent;
        for ink in &self.inks[line.clone()] {
            if let Mark::Formula { above, below, .. } = ink.mark {
                (ascent, descent) = (ascent.max(above + 1.0), descent.max(below + 1.0));
            }
        }
        (self.snap(ascent), self.snap(ascent + descent))
    }

    /// How far each atom moves from its place on the endless line. Full lines of Chinese are justified.
    fn shifts(&self, line: &Range<usize>) -> Vec<f32> {
        let atoms = &self.atoms[line.clone()];
        let Some(first) = atoms.first() else { return Vec::new() };
        let end = atoms.iter().rfind(|atom| atom.character != ' ').unwrap_or(first);
        let is_gap = &breaks::chances(atoms)[1..];
        let is_full = line.end < self.atoms.len() && end.character != '\n';
        let gaps = is_gap.iter().filter(|&&is_gap| is_gap).count().max(1);
        let share = (self.measure.width - (end.right - first.left)) / gaps as f32;
        let justifies =
            is_full && share < 0.12 * self.measure.size && atoms.iter().any(|atom| is_wide(atom.character));
        let mut shift = -first.left;
        let rest = is_gap.iter().map(|&is_gap| {
            shift += if justifies && is_gap { share } else { 0.0 };
            shift
        });
        [-first.left].into_iter().chain(rest).collect()
    }

    fn ink(&mut self, index: usize, row: &mut Row, start: Vec2, top: f32) {
        let Ink { run, inset, ref mark } = self.inks[index];
        let origin = pos2(self.snap(start.x + inset), start.y);
        let mesh = &mut row.visuals.mesh;
        let first_vertex = mesh.vertices.len() as u32;
        match *mark {
            Mark::Glyph(mut glyph, quad) => {
                if let Some(quad) = quad {
                    let by = (origin - glyph.pos).round_to_pixels(self.ui.pixels_per_point());
                    mesh.vertices.extend(quad.map(|vertex| Vertex { pos: vertex.pos + by, ..vertex }));
                    mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first_vertex + corner));
                }
                (glyph.pos, glyph.first_vertex) = (origin, first_vertex);
                row.glyphs.push(glyph);
            }
            Mark::Formula { em, .. } => {
                let run = &self.runs[run];
                let Some(list) = run.formula.and_then(|formula| formula.typeset().ok()) else { return };
                self.formulas.extend(formula::shapes(self.ui, list, origin + vec2(0.0, top), em, run.colour));
                let mut glyph = self.blank.rows[0].glyphs[0];
                glyph.advance_width = list.width as f32 * em / run.text.chars().count().max(1) as f32;
                (glyph.pos, glyph.first_vertex) = (origin, first_vertex);
                for character in run.text.chars() {
                    glyph.chr = character;
                    row.glyphs.push(glyph);
                    glyph.pos.x += glyph.advance_width;
                }
            }
        }
    }

    fn snap(&self, length: f32) -> f32 {
        length.round_to_pixels(self.ui.pixels_per_point())
    }
}

/// The text on one line. In Chinese `’` is a full-width quotation mark, which would split `Euclid’s` in two.
fn as_shaped(text: &str) -> String {
    let line = text.replace('\n', " ");
    if Language::current() == Language::Chinese { line.replace("’s", "'s") } else { line }
}

fn is_between_digits(glyphs: &[Glyph], place: usize) -> bool {
    let around = place.checked_sub(1).and_then(|before| glyphs.get(before..=place + 1));
    matches!(around, Some([before, space, after]) if space.chr == ' ' && before.chr.is_ascii_digit() && after.chr.is_ascii_digit())
}

fn leaves_hole(first: char, second: char) -> bool {
    const OPENING: &str = "（《「";
    const CLOSING: &str = "），。、；：》」";
    CLOSING.contains(first) && (CLOSING.contains(second) || OPENING.contains(second))
}
