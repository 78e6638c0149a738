//! Prints each sound's figures. Given a folder it writes them there, and otherwise it plays them.
//!
//! `cargo run -p omg-sound --example audition [FOLDER]`

mod measure;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::Context;
use hound::{SampleFormat, WavSpec, WavWriter};
use omg_sound::{RATE, Sound, Speaker};

fn main() -> anyhow::Result<()> {
    let folder = env::args_os().nth(1).map(PathBuf::from);
    let speaker = Speaker::default();
    for sound in Sound::ALL {
        let name = format!("{sound:?}");
        let samples = sound.samples();
        let seconds = measure::seconds(&samples);
        let peak = measure::peak(&samples);
        let loudness = measure::loudness(&samples)?;
        println!("{name:<9} {seconds:.2} s  peak {peak:.1} dBFS  loudness {loudness:.1} LUFS");
        if let Some(folder) = &folder {
            let path = folder.join(name).with_extension("wav");
            fs::create_dir_all(folder)
                .map_err(hound::Error::from)
                .and_then(|()| write(&path, &samples))
                .with_context(|| format!("cannot write {}", path.display()))?;
        } else {
            speaker.play(sound, 1.0);
            thread::sleep(Duration::from_secs_f64(seconds + 0.5));
        }
    }
    Ok(())
}

fn write(path: &Path, samples: &[f32]) -> hound::Result<()> {
    let sample_format = SampleFormat::Float;
    let spec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 32, sample_format };
    let mut file = WavWriter::create(path, spec)?;
    samples.iter().try_for_each(|&sample| file.write_sample(sample))?;
    file.finalize()
}
