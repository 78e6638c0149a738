//! The SVG art, drawn once for each size at which it is shown.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};
use omg_slint::AppWindow;
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg;
use slint::{ComponentHandle, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer, SharedString};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/art");

/// Resizing the window asks for ever new sizes, so the cache starts afresh beyond this.
const CACHED_PIXELS: u32 = 5_000_000;
const LONGEST_SIDE: i32 = 8192;

/// Answers the screens' requests for pictures.
pub(crate) fn supply(window: &AppWindow) {
    let (mut cache, mut pixels) = (HashMap::<(SharedString, u32, u32), Image>::new(), 0);
    window.global::<omg_slint::Device>().on_picture(move |name, width, height| {
        let [width, height] = [width, height].map(|side| side.clamp(1, LONGEST_SIDE) as u32);
        let key = (name, width, height);
        if let Some(image) = cache.get(&key) {
            return image.clone();
        }
        pixels += width * height;
        if pixels > CACHED_PIXELS {
            cache.clear();
            pixels = width * height;
        }
        let image = draw(&key.0, width, height).unwrap_or_default();
        cache.insert(key, image.clone());
        image
    });
}

/// The picture fills the size, and what is left over is cut off evenly.
fn draw(name: &str, width: u32, height: u32) -> Option<Image> {
    let svg = ART.get_file(format!("{name}.svg"))?.contents();
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default()).ok()?;
    let (across, down, size) = (width as f32, height as f32, tree.size());
    let scale = (across / size.width()).max(down / size.height());
    let (x, y) = ((across - size.width() * scale) / 2.0, (down - size.height() * scale) / 2.0);

    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    let mut canvas = PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?;
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(x, y), &mut canvas);

    if pixels.as_slice().iter().any(|pixel| pixel.a < u8::MAX) {
        return Some(Image::from_rgba8_premultiplied(pixels));
    }
    // An opaque picture is smaller, and is copied rather than blended.
    let mut opaque = SharedPixelBuffer::<Rgb8Pixel>::new(width, height);
    opaque.make_mut_slice().iter_mut().zip(pixels.as_slice()).for_each(|(to, of)| *to = of.rgb());
    Some(Image::from_rgb8(opaque))
}

#[cfg(test)]
mod tests {
    use omg_model::{Blueprint, Gives, Good, Producer, Recipe, Resource, RuleSet, Seat, Staff};
    use omg_screens::art::{assistant, building, crest, good, resource, staff};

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
            assert!(draw(&name, 8, 8).is_some(), "{name} is missing or broken");
        }
    }
}
