use super::*;

fn at(time: &str) -> Millis {
    Millis(time.parse::<Timestamp>().unwrap().as_millisecond() as u64)
}

fn daily_at(hour: u8, minute: u8, zone: &str) -> Clock {
    Clock::Daily { hour, minute, zone: zone.into() }
}

/// The deadlines of cycles that each run to their end.
#[track_caller]
fn falls_at(clock: &Clock, opens: &str, deadlines: &[&str]) {
    let mut now = at(opens);
    for expected in deadlines {
        now = deadline(clock, now).unwrap();
        assert_eq!(now, at(expected), "{expected}");
    }
}

#[test]
fn a_daily_deadline_keeps_its_hour_across_a_change_of_clocks() {
    let london = &daily_at(20, 0, "Europe/London");
    falls_at(london, "2025-03-28T20:00Z", &["2025-03-29T20:00Z", "2025-03-30T19:00Z"]);
    falls_at(london, "2025-10-24T19:00Z", &["2025-10-25T19:00Z", "2025-10-26T20:00Z"]);
    // Its clocks go by half an hour, and the other way round.
    let lord_howe = &daily_at(9, 0, "Australia/Lord_Howe");
    falls_at(lord_howe, "2025-04-03T22:00Z", &["2025-04-04T22:00Z", "2025-04-05T22:30Z"]);
}

#[test]
fn an_hour_that_is_skipped_or_repeated_is_one_deadline() {
    let skipped = ["2025-03-09T03:30-04:00", "2025-03-10T02:30-04:00"];
    falls_at(&daily_at(2, 30, "America/New_York"), "2025-03-08T02:30-05:00", &skipped);
    let repeated = ["2025-11-02T01:30-04:00", "2025-11-03T01:30-05:00"];
    falls_at(&daily_at(1, 30, "America/New_York"), "2025-11-01T01:30-04:00", &repeated);
}

#[test]
fn a_daily_deadline_is_at_least_half_a_day_off() {
    let clock = &daily_at(20, 0, "Asia/Tokyo");
    falls_at(clock, "2025-06-01T08:00+09:00", &["2025-06-01T20:00+09:00"]);
    falls_at(clock, "2025-06-01T08:01+09:00", &["2025-06-02T20:00+09:00"]);
}

#[test]
fn a_held_clock_loses_no_time_and_a_daily_one_keeps_its_hour() {
    let resumed = |clock: &Clock, held, released| {
        let mut timer = Timer::new(clock).unwrap();
        timer.wind(at("2025-06-01T00:00Z"));
        timer.hold(Some(Hold::Disputed), at(held));
        assert_eq!(timer.running(), None);
        timer.hold(None, at(released));
        timer.running().unwrap()
    };
    let (hourly, daily) = (&Clock::Minutes { minutes: 60 }, &daily_at(20, 0, "UTC"));
    assert_eq!(resumed(hourly, "2025-06-01T00:40Z", "2025-06-03T09:00Z"), at("2025-06-03T09:20Z"));
    let at_the_wire = resumed(hourly, "2025-06-01T01:00Z", "2025-06-01T02:00Z");
    assert_eq!(at_the_wire, at("2025-06-01T02:00:30Z"));
    assert_eq!(resumed(daily, "2025-06-01T10:00Z", "2025-06-01T11:00Z"), at("2025-06-01T20:00Z"));
    assert_eq!(resumed(daily, "2025-06-01T10:00Z", "2025-06-01T19:00Z"), at("2025-06-02T20:00Z"));
}
