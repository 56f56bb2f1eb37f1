//! Paints egui's triangles in plain software, so that a test can look at the window with no display and no GPU.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::epaint::{ClippedPrimitive, ImageData, Primitive, Vertex};
use eframe::egui::{Color32, ColorImage, Rect, TextureId, TexturesDelta, Vec2, pos2};

/// Clones share the textures that the harness hands over.
#[derive(Clone, Default)]
pub struct Raster(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl egui_kittest::TestRenderer for Raster {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in std::mem::take(&mut delta.set) {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                let (Some([left, top]), Some(texture)) = (change.pos, textures.get_mut(&id)) else {
                    textures.insert(id, ColorImage::clone(patch));
                    continue;
                };
                for (y, row) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
                    let start = (top + y) * texture.width() + left;
                    texture.pixels[start..start + row.len()].copy_from_slice(row);
                }
            }
        }
        delta.free.clear();
    }
}

impl Raster {
    /// The part `area` of the window, at a pixel a point.
    pub fn paint(&self, meshes: &[ClippedPrimitive], area: Rect) -> ColorImage {
        let mut image = ColorImage::filled([area.width() as usize, area.height() as usize], Color32::BLACK);
        let textures = self.0.borrow();
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            for corners in mesh.indices.as_chunks::<3>().0 {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                fill(&mut image, area, clip_rect.intersect(area), corners, &textures[&mesh.texture_id]);
            }
        }
        image
    }
}

fn fill(image: &mut ColorImage, area: Rect, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let bounds = Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip);
    let cross = |one: Vec2, other: Vec2| one.x * other.y - one.y * other.x;
    let whole = cross(b - a, c - a);
    if whole == 0.0 {
        return;
    }
    // The share of each corner is linear in x, so a row's pixels are one run.
    let edges = [(b, c), (c, a), (a, b)];
    let is_flat = corners.iter().all(|corner| (corner.color, corner.uv) == (corners[0].color, corners[0].uv));
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        // A little off the centre, so that no pixel lies on the edge between two triangles.
        let origin = pos2(0.503, y as f32 + 0.507);
        let lines =
            edges.map(|(from, to)| (cross(from - origin, to - from) / whole, (from.y - to.y) / whole));
        let (mut left, mut right) = (bounds.left().round(), bounds.right().round());
        for (start, slope) in lines {
            if slope > 0.0 {
                left = left.max((-start / slope).ceil());
            } else if slope < 0.0 {
                right = right.min((-start / slope).floor() + 1.0);
            } else if start < 0.0 {
                right = 0.0;
            }
        }
        let row = (y - area.top() as usize) * image.width();
        let run = (left - area.left()) as usize..(right.max(left) - area.left()) as usize;
        let Some(pixels) = image.pixels.get_mut(row + run.start..row + run.end) else { continue };
        if is_flat && corners[0].color.is_opaque() {
            pixels.fill(corners[0].color);
            continue;
        }
        for (pixel, x) in pixels.iter_mut().zip(left as usize..) {
            let [one, two, three] = lines.map(|(start, slope)| start + slope * x as f32);
            let mix = |of: &dyn Fn(&Vertex) -> f32| {
                one * of(&corners[0]) + two * of(&corners[1]) + three * of(&corners[2])
            };
            let (u, v) =
                (mix(&|at| at.uv.x) * texture.width() as f32, mix(&|at| at.uv.y) * texture.height() as f32);
            let texel =
                texture[((u as usize).min(texture.width() - 1), (v as usize).min(texture.height() - 1))];
            let source =
                |channel| mix(&|at| f32::from(at.color[channel])) * f32::from(texel[channel]) / 255.0;
            let rest = 1.0 - source(3) / 255.0;
            for channel in 0..3 {
                pixel[channel] = (source(channel) + rest * f32::from(pixel[channel])).round() as u8;
            }
        }
    }
}
