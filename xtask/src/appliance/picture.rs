//! What the panel shows, as a player who holds it the right way up sees it.

use std::collections::HashSet;

use anyhow::Context;

pub(super) const WIDTH: usize = 800;
pub(super) const HEIGHT: usize = 480;

/// A column and a row.
pub(super) type Point = (usize, usize);

/// How far the picture is turned on the glass, clockwise.
#[derive(Clone, Copy)]
pub(super) enum Rotation {
    Upright = 0,
    Quarter = 90,
    Half = 180,
    ThreeQuarters = 270,
}

impl Rotation {
    pub(super) fn degrees(self) -> u16 {
        self as u16
    }

    pub(super) fn glass_size(self) -> Point {
        match self {
            Self::Upright | Self::Half => (WIDTH, HEIGHT),
            Self::Quarter | Self::ThreeQuarters => (HEIGHT, WIDTH),
        }
    }

    /// Both looking and touching go through this, so a finger lands on what the player sees.
    pub(super) fn on_glass(self, (x, y): Point) -> Point {
        match self {
            Self::Upright => (x, y),
            Self::Quarter => (HEIGHT - 1 - y, x),
            Self::Half => (WIDTH - 1 - x, HEIGHT - 1 - y),
            Self::ThreeQuarters => (y, WIDTH - 1 - x),
        }
    }
}

#[derive(PartialEq)]
pub(super) struct Picture(Vec<[u8; 3]>);

impl Picture {
    pub(super) fn from_ppm(file: &[u8], rotation: Rotation) -> anyhow::Result<Self> {
        let (width, height) = rotation.glass_size();
        let pixels = file.strip_prefix(format!("P6\n{width} {height}\n255\n").as_bytes());
        let pixels = pixels.with_context(|| format!("the display is not {width} by {height}"))?;
        let (pixels, _) = pixels.as_chunks();
        let points = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| rotation.on_glass((x, y))));
        Ok(Self(points.map(|(x, y)| pixels[y * width + x]).collect()))
    }

    /// A text console has at most 16 colours.
    pub(super) fn is_game(&self) -> bool {
        self.0.iter().collect::<HashSet<_>>().len() > 16
    }

    /// Counts the pixels that are plainly of another colour.
    pub(super) fn pixels_unlike(&self, other: &Self) -> usize {
        let unlike = |a: &[u8; 3], b: &[u8; 3]| a.iter().zip(b).any(|(a, b)| a.abs_diff(*b) > 32);
        self.0.iter().zip(&other.0).filter(|(a, b)| unlike(a, b)).count()
    }
}
