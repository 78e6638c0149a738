//! Draws every screen from real seeded games: `screenshots FOLDER [WIDTHxHEIGHT | TOUR | LANGUAGE]...`.

use std::error::Error;
use std::path::PathBuf;

use omg_tests::SIZES;
use omg_tests::tours::TOURS;
use omg_words::Language;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name the folder for the pictures")?);
    let filters: Vec<_> = arguments.collect();
    let sizes = SIZES.map(|(width, height)| format!("{width}x{height}"));
    let tours = TOURS.map(|(tour, _)| tour.to_owned());
    let languages = Language::ALL.map(|language| language.code().to_owned());
    let known = [&sizes[..], &tours, &languages].concat();
    let language = Language::best_of(filters.clone());
    if let Some(stray) = filters.iter().find(|filter| !known.contains(filter)) {
        return Err(format!("{stray} is none of {}", known.join(", ")).into());
    }
    // Naming no size means every size, and the same for the tours.
    let is_wanted = |name: &String, kind: &[String]| {
        filters.contains(name) || !kind.iter().any(|other| filters.contains(other))
    };
    std::fs::create_dir_all(&folder)?;

    for (size, pixels) in sizes.iter().zip(SIZES) {
        for (tour, (_, take)) in tours.iter().zip(TOURS) {
            if is_wanted(size, &sizes) && is_wanted(tour, &tours) {
                take(pixels, &mut |name, window| {
                    let path = folder.join(format!("{size}-{tour}-{name}.png"));
                    let save = || {
                        window
                            .save_png(&path)
                            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
                    };
                    if language == Language::English {
                        save()
                    } else {
                        window.in_language(language, save)
                    }
                });
            }
        }
    }
    println!("The pictures are in {}.", folder.display());
    Ok(())
}
