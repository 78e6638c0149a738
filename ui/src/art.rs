//! The SVG art, drawn for exactly the size at which it is shown.

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{LineJoin, Paint, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform};
use resvg::usvg;
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer, SharedString};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/art");

const LONGEST_SIDE: i32 = 8192;

/// A picture's path in the art folder, and its size in pixels.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Order {
    pub(crate) name: SharedString,
    pub(crate) size: [u32; 2],
}

/// Unlike an [`Image`], it can cross threads.
pub(crate) enum Picture {
    /// It is smaller, and is copied rather than blended.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    Translucent(SharedPixelBuffer<Rgba8Pixel>),
}

impl Order {
    pub(crate) fn new(name: SharedString, width: i32, height: i32) -> Self {
        Self { name, size: [width, height].map(|side| side.clamp(1, LONGEST_SIDE) as u32) }
    }

    pub(crate) fn pixels(&self) -> usize {
        (self.size[0] * self.size[1]) as usize
    }

    pub(crate) fn is_scene(&self) -> bool {
        self.name.starts_with("scenes/")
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

/// The picture fills the size, and what is left over is cut off evenly.
pub(crate) fn draw(&Order { ref name, size: [width, height] }: &Order) -> Option<Picture> {
    let svg = ART.get_file(format!("{name}.svg"))?.contents();
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default()).ok()?;
    let (across, down, size) = (width as f32, height as f32, tree.size());
    let scale = (across / size.width()).max(down / size.height());
    let (x, y) = ((across - size.width() * scale) / 2.0, (down - size.height() * scale) / 2.0);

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

/// A line, as `Line` in `basics.slint` describes it.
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
    use omg_model::{Blueprint, Gives, Good, Producer, Recipe, Resource, RuleSet, Seat, Staff};
    use omg_screens::parts::art::{assistant, building, crest, good, resource, staff};

    use super::*;

    #[test]
    fn everything_in_the_game_has_its_picture() {
        let cards = omg_deck::standard_cards(RuleSet::Digital, 1);
        let producers = Producer::ALL.map(|kind| Blueprint::Producer(kind, Recipe::Any(1)));
        let names = (Resource::ALL.map(resource).into_iter())
            .chain(Good::ALL.map(good))
            .chain(producers.into_iter().chain([Blueprint::Office(Gives::Draw)]).map(building))
            .chain([Staff::Efficient, Staff::Sloppy, Staff::Assistant].map(staff))
            .chain(cards.assistants().iter().map(assistant))
            .chain(Seat::ALL.map(crest));
        for name in names {
            assert!(
                draw(&Order::new(name.as_str().into(), 8, 8)).is_some(),
                "{name} is missing or broken"
            );
        }
    }
}
