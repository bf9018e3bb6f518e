//! Honest games on a server.

use super::*;
use pips_core::rules::{Dicegame, Ending, Generator, Move, Skunk};

#[test]
fn a_guest_sees_who_invites_before_sitting_and_later_visitors_watch() {
    let mut party = Party::new(Game::Euclid, 2, 1);
    party.add(Device::looking(&party.link(), 1));
    assert_eq!(party.stages(), [Stage::Gathering, Stage::Invited]);
    assert_eq!(party.devices[1].record().unwrap().player(party.devices[1].inviter().unwrap()), &Player::friend("Ann"));
    assert_eq!(party.devices[1].file, None);
    party.devices[1].join("<b>Bo\u{202e}\n</b>");
    party.talk();
    party.add(Device::looking(&party.link(), 2));
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 3]);
    let records = Vec::from_iter(party.devices.iter().map(|device| device.record().unwrap()));
    assert_eq!(records[0].players(), [Player::human("Ann"), Player::friend("<b>Bo</b>")]);
    assert_eq!(Vec::from_iter(records.iter().map(|record| record.counts)), [true, true, false]);
    assert!(records.iter().all(|record| record.goes_on_from(records[0])));
}

#[test]
fn dice_go_roll_by_roll_while_both_are_there_and_by_a_plan_when_one_is_away() {
    let mut party = Party::new(Game::Skunk, 2, 2);
    assert_eq!(party.devices[0].absent_answerer(), None);
    party.step();
    assert_eq!(party.devices[0].record().unwrap().moves().len(), 1);

    let mut party = Party::new(Game::Skunk, 2, 2);
    party.hang_up(1);
    party.talk();
    assert_eq!(party.devices[0].absent_answerer(), Some(Seat::SECOND));
    party.step();
    assert!(party.devices[0].is_choice_pending() && party.devices[0].moves().is_empty());
    party.connect(1);
    let turn = Vec::from_iter(party.devices[0].record().unwrap().steps());
    assert!(party.devices[1].is_own_turn() && turn.iter().all(|step| step.seat == Seat::FIRST), "{}", party.moves());
    assert!(turn.iter().all(|step| (step.played == Move::PASS) == (step.before.pot() >= 15)));
}

#[test]
fn a_computers_plan_is_its_own_way_of_playing() {
    let (skunk, rng) = (Skunk::new(100).unwrap().into(), Generator::new(0));
    let plan = |position, strategy| Plan::of_computer(&position, strategy, rng);
    assert_eq!(plan(skunk, Skunk::HOLD.with(20)), Plan::Always(Stop::Pot(20)));
    assert_eq!(plan(skunk, Skunk::AVERAGE), Plan::Always(Stop::Rolls(3)));
    let Plan::ByPoint(stops) = plan(Dicegame::new(2).unwrap().into(), Dicegame::EASY) else { panic!() };
    assert_eq!([stops[0], stops[5]], [Stop::Rolls(8), Stop::Rolls(3)]);
}

#[test]
fn a_seat_that_has_resigned_neither_rolls_nor_scores_nor_answers() {
    for resigner in 0..3 {
        let mut party = Party::new(Game::Dicegame, 3, 3);
        party.step();
        party.devices[resigner].resign();
        party.talk();
        party.hang_up(resigner);
        let before = party.devices[resigner].record().unwrap().moves().len();
        party.play_out();
        let record = party.devices[(resigner + 1) % 3].record().unwrap();
        assert!(record.position().turn().is_none() && !record.winners().unwrap().contains(&seat(resigner + 1)));
        assert!(
            record.steps().skip(before).all(|step| (step.seat == seat(resigner + 1)) == (step.played == Move::SKIP))
        );
        assert_eq!(record.position().score(seat(resigner + 1)), 0);
    }
}

#[test]
fn the_last_player_left_wins_even_if_a_resignation_crosses_a_move() {
    let mut party = Party::new(Game::Dicegame, 3, 3);
    party.devices[0].choose();
    party.devices[1..].iter_mut().for_each(|device| device.resign());
    party.talk();
    assert_eq!(party.stages(), [Stage::Over; 3]);
    assert!(party.devices.iter().all(|device| device.record().unwrap().winners() == Some(vec![Seat::FIRST])));
}

#[test]
fn a_guest_who_leaves_or_is_removed_frees_the_seat_and_only_the_inviter_calls_the_game_off() {
    let mut party = Party::new(Game::Dicegame, 4, 3);
    assert!(!party.devices[1].may_remove(seat(3)) && !party.devices[1].may_remove(seat(1)));
    party.devices[1].free(seat(2));
    party.devices[0].free(seat(3));
    party.talk();
    assert_eq!(party.stages(), [Stage::Gathering, Stage::CalledOff, Stage::CalledOff]);
    party.add(Device::joining(&party.link(), "Di", 9));
    assert_eq!(party.devices[3].seat(), Some(seat(2)));
    party.devices[0].free(seat(1));
    party.talk();
    assert_eq!(party.stages(), [Stage::CalledOff; 4]);
}

#[test]
fn of_two_guests_who_sit_at_once_the_later_takes_the_next_seat_or_watches() {
    let mut party = Party::new(Game::Dicegame, 3, 1);
    (1..=3).for_each(|seed| party.add(Device::looking(&party.link(), seed)));
    party.devices[1..].iter_mut().for_each(|device| device.join(""));
    party.talk();
    assert_eq!(
        Vec::from_iter(party.devices.iter().map(|device| device.seat())),
        [Some(seat(1)), Some(seat(2)), Some(seat(3)), None]
    );
    party.play_out();
    assert_eq!(party.stages(), [Stage::Over; 4]);
}

/// Ann moves while Bo is away, waits, and claims. Bo's clock has gone on by `bos_wait`.
fn after_a_claim(bos_wait: Duration) -> [Record; 2] {
    let mut party = Party::new(Game::Oware, 2, 2);
    assert!(!party.devices[0].may_claim(NOW + 9 * DAY), "it is her own turn");
    party.hang_up(1);
    party.step();
    assert!(!party.devices[0].may_claim(NOW + 3 * DAY - Duration::from_secs(1)));
    party.devices[0].now += 3 * DAY;
    party.devices[0].claim();
    party.connect(0);
    party.devices[1].now += bos_wait;
    party.connect(1);
    party.devices[1].now += 9 * DAY;
    party.devices.iter_mut().for_each(Device::restart);
    assert_eq!(party.stages(), [Stage::Over; 2]);
    [0, 1].map(|device| party.devices[device].record().unwrap().clone())
}

#[test]
fn a_claim_is_a_loss_only_where_the_late_players_own_clock_agrees() {
    let won = (Ending::Claimed, Some(vec![Seat::FIRST]));
    assert_eq!(after_a_claim(3 * DAY).map(|record| (record.ending, record.winners())), [won.clone(), won.clone()]);
    let [ann, bo] = after_a_claim(DAY);
    assert_eq!(((ann.ending, ann.winners()), bo.ending, bo.counts), (won, Ending::Abandoned, false));
}

#[test]
fn at_the_limit_of_moves_the_game_ends_for_both() {
    let mut start = start_of(Game::Skunk, 2);
    start.play_text(&"pass ".repeat(crate::state::MOST_MOVES - 2)).unwrap();
    let mut ann = Device::inviting(&start, Route::Links, 0);
    let mut bo = Device::joining(&ann.link_to_send().unwrap(), "Bo", 1);
    for _ in 0..2 {
        super::by_link::send(&mut bo, &mut ann);
        let moves = ann.record().unwrap().moves().len();
        assert!(ann.decide(moves, Decision::Choose(Choice::PASS)));
        std::mem::swap(&mut ann, &mut bo);
    }
    super::by_link::send(&mut bo, &mut ann);
    assert_eq!(
        [ann, bo].map(|device| (device.stage(), device.record().unwrap().ending)),
        [(Stage::Over, Ending::Abandoned); 2]
    );
}

#[test]
fn a_rematch_reaches_a_friend_who_has_left_and_each_player_gets_one_seat_in_it() {
    let mut party = Party::new(Game::Euclid, 2, 3);
    party.play_out();
    party.hang_up(1);
    party.devices[0].offer_rematch(&start_of(Game::Euclid, 2));
    party.talk();
    party.devices[1].restart();
    party.connect(1);
    assert!(party.devices[1].is_rematch_offered() && party.devices[2].rematch().is_none());
    // Ann presses the button in two tabs.
    for player in [0, 0] {
        party.add(Device::new(Session::with_file(party.devices[player].rematch().unwrap(), NOW)));
    }
    assert_eq!(party.stages()[3..], [Stage::Gathering; 2]);
    party.add(Device::new(Session::with_file(party.devices[1].rematch().unwrap(), NOW)));
    assert_eq!(party.stages()[3..], [Stage::Playing; 3]);
    assert_eq!(party.devices[3].record().unwrap().players(), [Player::friend("Guest 1"), Player::human("Ann")]);
}

#[test]
fn the_time_for_a_turn_runs_from_when_the_server_has_the_move_before_it() {
    let mut party = Party::new(Game::Oware, 2, 2);
    assert!(party.devices[0].choose());
    party.hang_up(0);
    party.devices[0].now += 4 * DAY;
    assert!(!party.devices[0].may_claim(NOW + 4 * DAY));
    party.connect(0);
    assert_eq!([6, 7].map(|days| party.devices[0].may_claim(NOW + days * DAY)), [false, true]);
}

#[test]
fn a_player_who_saw_that_the_turn_had_not_begun_upholds_no_early_claim() {
    let mut party = Party::new(Game::Oware, 2, 2);
    party.devices[1].now += 2 * DAY;
    party.referee.beat();
    party.talk();
    party.hang_up(1);
    party.step();
    party.devices[0].now += 3 * DAY;
    party.devices[0].claim();
    party.connect(0);
    party.devices[1].now += DAY;
    party.connect(1);
    assert_eq!(
        [0, 1].map(|device| party.devices[device].record().unwrap().ending),
        [Ending::Claimed, Ending::Abandoned]
    );
}

#[test]
fn a_game_that_the_late_player_stopped_can_be_claimed_and_is_kept_from_then() {
    let mut party = Party::new(Game::Oware, 2, 2);
    party.step();
    let ann = &mut party.devices[0];
    ann.membership.forked_by = Some(Seat::SECOND);
    ann.now += 20 * DAY;
    ann.claim();
    ann.note_shown(1);
    assert_eq!((ann.stage(), ann.seen_since()), (Stage::Over, Some(NOW + 20 * DAY)));
}

#[test]
fn a_guest_has_not_left_until_the_server_knows() {
    let mut party = Party::new(Game::Dicegame, 3, 2);
    party.devices[1].free(seat(2));
    assert_eq!(party.devices[1].stage(), Stage::Connecting);
    party.talk();
    assert_eq!(party.stages(), [Stage::Gathering, Stage::CalledOff]);
}
