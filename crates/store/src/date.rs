//! Times, kept as seconds since 1970. Files show them in UTC, and the screen as a date in the player's time zone.

use jiff::civil::{self, DateTime};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use pips_words::Message;

/// The last second of the year 9999.
pub(super) const LATEST: u64 = 253_402_300_799;
/// Times in files are computed from this civil date, since jiff's timestamps stop a day short of [`LATEST`].
const EPOCH: DateTime = civil::datetime(1970, 1, 1, 0, 0, 0, 0);

/// The day of a moment in the player's time zone, as their language writes it.
pub fn date_text(seconds: u64) -> Message {
    let date = day_in(&own_zone(seconds), seconds);
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    say!("date-short", year = date.year().to_string(), month, day)
}

/// Today's date, by the player's own clock and time zone.
pub fn today() -> civil::Date {
    let seconds = Timestamp::now().as_second().max(0).cast_unsigned();
    day_in(&own_zone(seconds), seconds)
}

#[cfg(not(target_family = "wasm"))]
fn own_zone(_seconds: u64) -> TimeZone {
    TimeZone::system()
}

/// The browser knows the offset at that moment, so the page need not download a database of time zones.
#[cfg(target_family = "wasm")]
fn own_zone(seconds: u64) -> TimeZone {
    let minutes_behind = js_sys::Date::new(&(seconds as f64 * 1000.0).into()).get_timezone_offset();
    jiff::tz::Offset::from_seconds(-(minutes_behind * 60.0) as i32).map_or(TimeZone::UTC, TimeZone::fixed)
}

/// The weekday as the Fluent messages expect it: 1 is Monday.
pub fn weekday_number(date: civil::Date) -> i8 {
    date.weekday().to_monday_one_offset()
}

fn day_in(zone: &TimeZone, seconds: u64) -> civil::Date {
    let moment = Timestamp::from_second(seconds.min(LATEST) as i64);
    moment.map_or_else(|_| in_utc(seconds), |moment| zone.to_datetime(moment)).date()
}

fn in_utc(seconds: u64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_secs(seconds.min(LATEST) as i64))
}

/// Such as `2026-12-25T18:30:00Z`.
pub(super) fn moment_text(seconds: u64) -> String {
    format!("{}Z", in_utc(seconds))
}

/// Reads what [`moment_text`] writes, or a moment with an offset from UTC.
pub(super) fn parse_moment(text: &str) -> Option<u64> {
    let seconds = match text.parse::<Timestamp>() {
        Ok(moment) => moment.as_second(),
        Err(_) => text.strip_suffix('Z')?.parse::<DateTime>().ok()?.duration_since(EPOCH).as_secs(),
    };
    seconds.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_moments_are_written_and_read() {
        for (seconds, text) in [
            (0, "1970-01-01T00:00:00Z"),
            (951_782_400, "2000-02-29T00:00:00Z"),
            (1_735_689_599, "2024-12-31T23:59:59Z"),
            (1_798_223_400, "2026-12-25T18:30:00Z"),
            (4_107_542_400, "2100-03-01T00:00:00Z"),
            (LATEST, "9999-12-31T23:59:59Z"),
        ] {
            assert_eq!(moment_text(seconds), text);
            assert_eq!(parse_moment(text), Some(seconds));
        }
        assert_eq!(date_text(u64::MAX).english(), "9999-12-31");
    }

    #[test]
    fn a_game_is_dated_by_the_players_own_day() {
        let evening_in_new_york = parse_moment("2026-12-25T21:30:00-05:00").unwrap();
        let day = |zone| day_in(&TimeZone::posix(zone).unwrap(), evening_in_new_york).to_string();
        assert_eq!([day("EST5EDT,M3.2.0,M11.1.0"), day("UTC0")], ["2026-12-25", "2026-12-26"]);
    }

    #[test]
    fn moments_that_never_were_are_refused() {
        for text in ["2100-02-29T00:00:00Z", "2026-13-01T00:00:00Z", "2026-01-01T24:00:00Z", "1969-12-31T00:00:00Z"] {
            assert_eq!(parse_moment(text), None, "{text}");
        }
    }
}
