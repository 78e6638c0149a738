//! Plays sounds on a separate thread, which keeps the audio device open only while it is needed.

#[cfg_attr(target_os = "linux", path = "speaker/linux.rs")]
mod device;
mod mixer;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{iter, thread};

use self::mixer::{Mixer, Voice};
use crate::Sound;

/// How long the device stays open after a sound starts. This is longer than any sound, and longer
/// than the pauses in an animation, because some amplifiers pop when they wake.
const LINGER: Duration = Duration::from_secs(3);
/// How long to wait before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(10);

/// Plays sounds on the system's default output. If there is no output, the speaker stays silent and
/// reports no error.
///
/// The speaker starts no thread and opens no device until the first audible sound.
#[derive(Debug, Default)]
pub struct Speaker {
    requests: OnceLock<Sender<(Sound, f32)>>,
}

impl Speaker {
    /// Starts a sound, and returns at once. `gain` is from 0 to 1, and a gain of 0 does nothing.
    pub fn play(&self, sound: Sound, gain: f32) {
        if gain > 0.0 {
            // Sending fails only if the system could not start the thread.
            _ = self.requests.get_or_init(start).send((sound, gain.min(1.0)));
        }
    }
}

fn start() -> Sender<(Sound, f32)> {
    let (sender, requests) = mpsc::channel();
    _ = thread::Builder::new().name("speaker".into()).spawn(move || {
        serve(&requests, device::open, LINGER, RETRY);
    });
    sender
}

/// Plays the requested sounds until the `Speaker` is dropped. `open` returns a device, which plays
/// the given mixer until that device is dropped.
fn serve<Device>(
    requests: &Receiver<(Sound, f32)>,
    mut open: impl FnMut(Mixer) -> Option<Device>,
    linger: Duration,
    retry: Duration,
) {
    let mut made: HashMap<Sound, Arc<[f32]>> = HashMap::new();
    for first in requests {
        let (voices, mixer) = Mixer::new();
        let Some(_device) = open(mixer) else {
            thread::sleep(retry);
            requests.try_iter().for_each(drop);
            continue;
        };
        let later = iter::from_fn(|| requests.recv_timeout(linger).ok());
        for (sound, gain) in iter::once(first).chain(later) {
            let samples = made.entry(sound).or_insert_with(|| sound.samples().into());
            _ = voices.send(Voice::new(Arc::clone(samples), gain));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RATE;

    #[test]
    fn a_speaker_that_is_off_starts_nothing() {
        let speaker = Speaker::default();
        [0.0, -1.0, f32::NAN].into_iter().for_each(|gain| speaker.play(Sound::Result, gain));
        assert!(speaker.requests.get().is_none());
    }

    #[test]
    fn the_device_is_kept_for_longer_than_any_sound() {
        for sound in Sound::ALL {
            assert!(sound.samples().len() as f32 / RATE as f32 + 0.5 < LINGER.as_secs_f32());
        }
    }

    /// A fake device. When dropped, it sends the first samples that it would have played.
    struct Tape(Mixer, Sender<[f32; 500]>);

    impl Drop for Tape {
        fn drop(&mut self) {
            let mut heard = [0.0; 500];
            self.0.fill(&mut heard, RATE);
            self.1.send(heard).unwrap();
        }
    }

    #[test]
    fn the_device_is_released_in_a_silence_and_opened_for_the_next_sound() {
        let (speaker, requests) = mpsc::channel();
        let (recorder, tapes) = mpsc::channel();
        let open = move |mixer| Some(Tape(mixer, recorder.clone()));
        thread::spawn(move || serve(&requests, open, Duration::ZERO, Duration::ZERO));
        for sound in [Sound::Card, Sound::Goods] {
            speaker.send((sound, 1.0)).unwrap();
            assert_eq!(tapes.recv().unwrap(), sound.samples()[..500]);
        }
        drop(speaker);
        assert!(tapes.recv().is_err());
    }

    #[test]
    fn sounds_that_found_no_device_are_not_kept_for_later() {
        let (speaker, requests) = mpsc::channel();
        Sound::ALL.into_iter().for_each(|sound| speaker.send((sound, 1.0)).unwrap());
        drop(speaker);
        let mut tries = 0;
        let open = |_| {
            tries += 1;
            None::<Tape>
        };
        serve(&requests, open, Duration::ZERO, Duration::ZERO);
        assert_eq!(tries, 1);
    }
}
