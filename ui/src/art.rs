//! Rasterises the SVG art, and the lines of charts and towns, at exactly the size shown.

use std::hash::{Hash, Hasher};

use include_dir::{Dir, File, include_dir};
use omg_slint::Art;
use resvg::tiny_skia::{LineJoin, Paint, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform};
use resvg::usvg;
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/art");

const LONGEST_SIDE: i32 = 8192;

/// A request for one picture at one size in pixels.
#[derive(PartialEq)]
pub(crate) struct Order {
    pub(crate) art: Art,
    pub(crate) size: [u32; 2],
}

// Slint derives neither `Eq` nor `Hash` for its enums, so both are written out here.
// https://github.com/slint-ui/slint/issues/7985
impl Eq for Order {}

impl Hash for Order {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.art as usize, self.size).hash(hasher);
    }
}

/// A rasterised picture. Unlike an [`Image`], it can be sent between threads.
pub(crate) enum Picture {
    /// A picture with no transparency, which takes less memory and is drawn without blending.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    Translucent(SharedPixelBuffer<Rgba8Pixel>),
}

impl Order {
    pub(crate) fn new(art: Art, width: i32, height: i32) -> Self {
        Self { art, size: [width, height].map(|side| side.clamp(1, LONGEST_SIDE) as u32) }
    }

    pub(crate) fn pixels(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    pub(crate) fn is_scene(&self) -> bool {
        use Art::{ScenesDay, ScenesNight, ScenesStart, ScenesSunrise, ScenesSunset};
        matches!(self.art, ScenesDay | ScenesNight | ScenesStart | ScenesSunrise | ScenesSunset)
    }
}

impl From<Picture> for Image {
    fn from(picture: Picture) -> Self {
        match picture {
            Picture::Opaque(pixels) => Self::from_rgb8(pixels),
            Picture::Translucent(pixels) => Self::from_rgba8_premultiplied(pixels),
        }
    }
}

/// Rasterises a picture so that it covers the ordered size. Any excess is cropped evenly.
pub(crate) fn draw(&Order { art, size: [width, height] }: &Order) -> Option<Picture> {
    let svg = file(art)?.contents();
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default()).ok()?;
    let across = width as f32;
    let down = height as f32;
    let size = tree.size();
    let scale = (across / size.width()).max(down / size.height());
    let x = (across - size.width() * scale) / 2.0;
    let y = (down - size.height() * scale) / 2.0;

    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    let mut canvas = PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?;
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(x, y), &mut canvas);

    if pixels.as_slice().iter().any(|pixel| pixel.a < u8::MAX) {
        return Some(Picture::Translucent(pixels));
    }
    let mut opaque = SharedPixelBuffer::<Rgb8Pixel>::new(width, height);
    opaque.make_mut_slice().iter_mut().zip(pixels.as_slice()).for_each(|(to, of)| *to = of.rgb());
    Some(Picture::Opaque(opaque))
}

fn files() -> impl Iterator<Item = &'static File<'static>> {
    ART.dirs().flat_map(Dir::files)
}

/// Finds a picture's file. For example, `Art::MarksHalfSun` is `marks/half-sun.svg`.
fn file(art: Art) -> Option<&'static File<'static>> {
    let name = format!("{art:?}svg").to_lowercase();
    files().find(|file| {
        file.path().to_string_lossy().chars().filter(char::is_ascii_alphanumeric).eq(name.chars())
    })
}

/// Rasterises a line for the component `Line` in `basics.slint`, which describes `points`.
pub(crate) fn line(
    points: &str,
    ink: Color,
    thickness: f32,
    dashed: bool,
    size: [i32; 2],
) -> Option<Image> {
    let [width, height] = size.map(|side| side.clamp(1, LONGEST_SIDE) as u32);
    let place = |share: f32, side: u32| thickness + share * (side as f32 - 2.0 * thickness);
    let numbers: Vec<f32> = points.split(' ').map_while(|number| number.parse().ok()).collect();
    let mut path = PathBuilder::new();
    for &[x, y] in numbers.as_chunks().0 {
        let reach = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
        reach(&mut path, place(x, width), place(y, height));
    }
    let mut paint = Paint::default();
    paint.set_color_rgba8(ink.red(), ink.green(), ink.blue(), ink.alpha());
    let dash = StrokeDash::new(vec![2.5 * thickness, 1.5 * thickness], 0.0).filter(|_| dashed);
    let stroke = Stroke { width: thickness, line_join: LineJoin::Round, dash, ..Stroke::default() };

    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    let mut canvas = PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?;
    canvas.stroke_path(&path.finish()?, &paint, &stroke, Transform::identity(), None);
    Some(Picture::Translucent(pixels).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    macro_rules! all {
        (art; $(#[$_attribute:meta])* pub enum Art { #[default] None, $($art:ident,)* }) => {
            const ALL: &[Art] = &[$(Art::$art),*];
        };
    }

    omg_screens::art_items!(all);

    #[test]
    fn every_name_has_a_picture_that_can_be_drawn_and_every_picture_has_a_name() {
        for &art in ALL {
            assert!(draw(&Order::new(art, 8, 8)).is_some(), "{art:?} is missing or broken");
        }
        assert_eq!(ALL.len(), files().count());
    }
}
