use super::board::{Board, State, choice};
use super::*;
use crate::ai::Work;
use crate::ai::proving::{Effort, Prover, Question};
use crate::rules::{GameEvent, OwareEvent, Rules};

fn after(mut game: Oware, choice: Choice) -> Oware {
    game.play(choice.into_move(|| unreachable!()), |_| {}).unwrap();
    game
}

/// Each position of a random game from these beans scattered at random, with level homes.
fn random_game(beans: u8, seed: u64) -> Vec<Oware> {
    let (mut chance, mut board) = (Generator::new(seed), [0; 12]);
    (0..beans).for_each(|_| board[chance.below(12) as usize] += 1);
    let start = Oware::at(board, [(72 - beans) / 3; 2], Seat::FIRST).unwrap();
    std::iter::successors(Some(start), |game| Some(after(*game, *chance.pick(&game.choices())?))).collect()
}

fn unfinished(beans: u8, seed: u64) -> impl DoubleEndedIterator<Item = Oware> {
    random_game(beans, seed).into_iter().filter(|game| game.turn().is_some())
}

/// By the rules alone. `None` if it would take more nodes than are left.
fn minimax(game: Oware, depth: u16, nodes: &mut u32) -> Option<Vec<(Choice, f64)>> {
    let seat = game.turn()?;
    let worth = |choice| {
        let next = after(game, choice);
        *nodes = nodes.checked_sub(1)?;
        if depth == 1 || next.turn().is_none() {
            return Some((choice, next.lead(seat).into()));
        }
        let replies = minimax(next, depth - 1, nodes)?;
        replies.into_iter().map(|(_, worth)| -worth).reduce(f64::min).map(|worth| (choice, worth))
    };
    game.choices().into_iter().map(worth).collect()
}

#[test]
fn move_sequences_are_counted_as_published() {
    fn on_board(state: State, depth: usize) -> u64 {
        match depth {
            0 => 1,
            _ if state.has_ended() => 0,
            _ => state.board.moves().map(|hole| on_board(state.play(hole), depth - 1)).sum(),
        }
    }
    fn by_rules(game: Oware, depth: usize) -> u64 {
        let choices = game.choices();
        if depth == 1 {
            choices.len() as u64
        } else {
            choices.into_iter().map(|c| by_rules(after(game, c), depth - 1)).sum()
        }
    }
    let counts = [6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964];
    assert_eq!(std::array::from_fn(|depth| on_board(State::of(&Oware::new()).0, depth + 1)), counts);
    assert_eq!(std::array::from_fn(|depth| by_rules(Oware::new(), depth + 1)), counts);
}

#[test]
fn the_packed_board_follows_the_rules_which_conserve_beans_and_end_every_way() {
    let mut endings = std::collections::HashSet::new();
    for seed in 0..1500 {
        let games = random_game([3, 5, 8, 20, 48, 72][seed as usize % 6], seed);
        let all = |game: &Oware| {
            u32::from(game.board().iter().sum::<u8>()) + game.score(Seat::FIRST) + game.score(Seat::SECOND)
        };
        assert!(games.iter().all(|game| all(game) == all(&games[0])), "{seed}");
        for game in games.iter().filter(|game| game.turn().is_some()) {
            let ((state, earlier), seat) = (State::of(game), game.turn().unwrap());
            assert_eq!(state.board.moves().map(choice).collect::<Vec<_>>(), game.choices(), "{game:?}");
            for hole in state.board.moves() {
                let (packed, mut next) = (state.play(hole), *game);
                let note = |event: &dyn GameEvent| match event.get() {
                    None | Some(OwareEvent::GrandSlam(_) | OwareEvent::MustFeed(_)) => {}
                    Some(ending) => drop(endings.insert(std::mem::discriminant(&ending))),
                };
                next.play(choice(hole).into_move(|| unreachable!()), note).unwrap();
                let has_recurred =
                    packed.ends_if_repeated() && earlier.iter().rev().step_by(2).any(|&board| board == packed.board);
                assert_eq!(packed.has_ended() || has_recurred, next.turn().is_none(), "{game:?} {hole}");
                match next.turn() {
                    Some(_) => {
                        assert_eq!((packed.board, -packed.lead), (State::of(&next).0.board, next.lead(seat)))
                    }
                    None => assert_eq!(-packed.lead - packed.board.leftovers(), next.lead(seat)),
                }
            }
        }
    }
    assert_eq!(endings.len(), 4);
}

#[test]
fn a_search_to_a_depth_agrees_with_minimax_whatever_came_before() {
    for (beans, depth, games) in [(48, 4, 2), (14, 6, 3), (6, 9, 5), (4, 14, 10)] {
        for game in (0..games).flat_map(|seed| unfinished(beans, seed).rev().step_by(3)) {
            let plain = Analysis { values: minimax(game, depth.into(), &mut { u32::MAX }).unwrap(), exact: false };
            assert_eq!(Analyst::new(&game, Some(depth)).finish().values, plain.values, "{game:?}");
            assert!(plain.best().contains(&Thinker::level(&game, depth, Generator::new(1)).finish()), "{game:?}");
        }
    }
}

#[test]
fn whatever_is_marked_as_proven_equals_minimax_to_the_end() {
    let mut checked = 0;
    for game in (0..400).flat_map(|seed| unfinished(3 + seed as u8 % 3, seed).rev().step_by(4).take(5)) {
        let Some(values) = minimax(game, u16::MAX, &mut 3000) else { continue };
        let truth = Analysis { values, exact: true };
        let prove = |question| proof::Solver::new(Effort::Quick).prove(&game.into(), question, &mut |_| {}).unwrap();
        assert_eq!(prove(Question::Every), truth, "{game:?}");
        let (played, worth) = truth.values[0];
        for best in [Question::Best, Question::BestBesides(played, worth)].map(prove) {
            assert!(best.value() == truth.value() && best.values.iter().all(|line| truth.values.contains(line)));
        }
        for analysis in [Some(3), Some(20), None].map(|depth| Analyst::new(&game, depth).finish()) {
            assert!(!analysis.exact || analysis == truth, "{game:?}");
        }
        checked += usize::from(truth.values.len() > 1);
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn the_opening_is_never_called_proven() {
    assert!(!crate::ai::analyze(&Oware::new().into()).exact);
}

#[test]
fn the_same_board_is_worth_what_its_history_makes_it() {
    // After these sowings, hole 5 brings back the start and ends the game.
    let start = Oware::at([0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], [23, 23], Seat::FIRST).unwrap();
    let late = [5, 5, 0, 0, 1, 1, 2, 2, 3, 3, 4].into_iter().map(choice).fold(start, after);
    let typed = Oware::at(late.board(), [23, 23], Seat::SECOND).unwrap();
    assert_eq!([late, typed].map(|game| Analyst::new(&game, Some(1)).finish().exact), [true, false]);
}

#[test]
fn a_long_sowing_skips_its_own_hole() {
    let (board, captured) = Board::new([23, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).play(0);
    assert_eq!((board.turned().holes(), captured), ([0, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], 0));
}

#[test]
fn a_position_that_recurs_with_an_empty_row_ends_only_a_game_under_the_old_rule() {
    use crate::rules::Registered;
    let start = Oware::at([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], [23, 23], Seat::FIRST).unwrap();
    for (start, ends) in [(start, false), (start.under_old_rules().unwrap(), true)] {
        let late = [5, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4].into_iter().map(choice).fold(start, after);
        assert_eq!(after(late, choice(5)).turn().is_none(), ends);
        assert_eq!(Analyst::new(&late, Some(1)).finish().exact, ends);
    }
}
