//! Draws every screen from real seeded games: `screenshots FOLDER [WIDTHxHEIGHT] [TOUR]`.

use std::error::Error;
use std::path::PathBuf;

use omg_tests::SIZES;
use omg_tests::tours::TOURS;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name the folder for the pictures")?);
    let filters: Vec<_> = arguments.collect();
    std::fs::create_dir_all(&folder)?;

    for (width, height) in SIZES {
        let size = format!("{width}x{height}");
        for (tour, take) in TOURS {
            if filters.iter().all(|filter| *filter == size || filter == tour) {
                take((width, height), &mut |name, desk| {
                    let path = folder.join(format!("{size}-{tour}-{name}.png"));
                    desk.save_png(&path)
                        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
                });
            }
        }
    }
    println!("The pictures are in {}.", folder.display());
    Ok(())
}
