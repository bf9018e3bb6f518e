//! Dates as people read them, in UTC.

const DAY: u64 = 86_400;
/// The last second of the year 9999.
pub(super) const LATEST: u64 = 253_402_300_799;

/// The day of a moment given in seconds since 1970, such as `2026-12-25`.
pub(crate) fn date_text(seconds: u64) -> String {
    let days = seconds.min(LATEST) / DAY;
    // No year is longer than 366 days, so the search starts at or just before the answer.
    let year = (1970 + days / 366..).find(|&year| days < days_before(year + 1, 1)).unwrap_or(1970);
    let month = (1..=12).rfind(|&month| days_before(year, month) <= days).unwrap_or(1);
    format!("{year}-{month:02}-{:02}", days - days_before(year, month) + 1)
}

/// Such as `2026-12-25T18:30:00Z`.
pub(super) fn moment_text(seconds: u64) -> String {
    let time = seconds.min(LATEST) % DAY;
    format!("{}T{:02}:{:02}:{:02}Z", date_text(seconds), time / 3600, time / 60 % 60, time % 60)
}

/// Reads what [`moment_text`] writes.
pub(super) fn parse_moment(text: &str) -> Option<u64> {
    let parts = text.strip_suffix('Z')?.split(['-', 'T', ':']);
    let numbers: Vec<u64> = parts.map(|part| part.parse::<u16>().ok().map(u64::from)).collect::<Option<_>>()?;
    let [year @ 1970..=9999, month @ 1..=12, day @ 1..=31, hour, minute, second] = numbers[..] else { return None };
    let seconds = (days_before(year, month) + day - 1) * DAY + hour * 3600 + minute * 60 + second;
    (moment_text(seconds) == text).then_some(seconds)
}

/// The days from the start of 1970 to the start of a month.
fn days_before(year: u64, month: u64) -> u64 {
    const BEFORE_MONTH: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let leap_years_to = |year: u64| year / 4 - year / 100 + year / 400;
    let leap_days = leap_years_to(if month > 2 { year } else { year - 1 }) - leap_years_to(1969);
    (year - 1970) * 365 + leap_days + BEFORE_MONTH[month as usize - 1]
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
        assert_eq!(date_text(u64::MAX), "9999-12-31");
    }

    #[test]
    fn moments_that_never_were_are_refused() {
        for text in ["2100-02-29T00:00:00Z", "2026-13-01T00:00:00Z", "2026-01-01T24:00:00Z", "1969-12-31T00:00:00Z"] {
            assert_eq!(parse_moment(text), None, "{text}");
        }
    }
}
