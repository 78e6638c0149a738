//! Reads a settings file that a person may have edited. Letter case makes no difference, and an
//! invalid value does not affect the other settings.

use omg_model::{Player, Setup};
use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Map, Value};

use super::{Settings, VERSION};
use crate::error::check_version;
use crate::{Error, disk};

type Object = Map<String, Value>;

/// The most characters of an invalid value that a warning quotes.
const LONGEST_QUOTE: usize = 60;

/// The settings, and each bad value as `"key": value`.
pub(super) fn read(bytes: &[u8]) -> Result<(Settings, Vec<String>), Error> {
    disk::check_size(bytes)?;
    let file: Object = serde_json::from_slice(disk::without_bom(bytes))
        .map_err(|error| Error::invalid(error.line(), &error))?;
    if find(&file, "version").is_none() {
        return Err(Error::invalid(1, &serde_json::Error::missing_field("version")));
    }
    let mut settings = Settings::default();
    let mut reader = Reader::default();
    let mut version = VERSION as f64;
    reader.take(&file, "version", &mut version);
    check_version("format", version.ceil() as u64, VERSION)?;

    let Settings {
        speed,
        odds,
        advice,
        players,
        recent_names,
        rounds,
        rule_set,
        language,
        volume,
        card_set,
        window_size,
        maximised,
        fullscreen,
    } = &mut settings;
    reader.take(&file, "speed", speed);
    reader.take(&file, "odds", odds);
    reader.take(&file, "advice", advice);
    reader.take(&file, "recent_names", recent_names);
    reader.take(&file, "rounds", rounds);
    reader.take(&file, "rule_set", rule_set);
    reader.take(&file, "language", language);
    reader.take(&file, "volume", volume);
    reader.take(&file, "card_set", card_set);
    reader.take(&file, "window_size", window_size);
    reader.take(&file, "maximised", maximised);
    reader.take(&file, "fullscreen", fullscreen);
    let mut seats = Vec::<Value>::new();
    reader.take(&file, "players", &mut seats);
    for (seat, Player { name, computer }) in seats.iter().zip(&mut players.0) {
        let seat = reader.check("players", seat).unwrap_or_default();
        reader.take(&seat, "name", name);
        reader.take(&seat, "computer", computer);
    }
    *rounds = (*rounds).clamp(*Setup::ROUNDS.start(), *Setup::ROUNDS.end());
    Ok((settings, reader.bad))
}

#[derive(Default)]
struct Reader {
    bad: Vec<String>,
}

impl Reader {
    fn take<T: DeserializeOwned>(&mut self, object: &Object, key: &str, setting: &mut T) {
        if let Some(value) = find(object, key).and_then(|value| self.check(key, value)) {
            *setting = value;
        }
    }

    fn check<T: DeserializeOwned>(&mut self, key: &str, value: &Value) -> Option<T> {
        understand(value).or_else(|| {
            let quote = format!("{key:?}: {value}").replace(char::is_control, " ");
            self.bad.push(quote.chars().take(LONGEST_QUOTE).collect());
            None
        })
    }
}

fn find<'a>(object: &'a Object, key: &str) -> Option<&'a Value> {
    object.iter().find(|(given, _)| given.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}

/// Reads a value as it is written. If that fails, tries it in lower case, and then without its
/// quotes.
fn understand<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(with_whole_numbers(value)).ok().or_else(|| {
        let text = value.as_str()?.trim().to_lowercase();
        let unquoted = || T::deserialize(with_whole_numbers(&text.parse().ok()?)).ok();
        T::deserialize(Value::from(&*text)).ok().or_else(unquoted)
    })
}

/// Turns a number such as 6.0 into 6, because some JSON tools write whole numbers that way.
fn with_whole_numbers(value: &Value) -> Value {
    match (value, value.as_f64()) {
        (Value::Array(values), _) => values.iter().map(with_whole_numbers).collect(),
        (_, Some(number)) if number.fract() == 0.0 => Value::from(number as i64),
        _ => value.clone(),
    }
}
