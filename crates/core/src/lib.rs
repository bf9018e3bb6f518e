//! The rules of the games, and the computer players, solvers and reviews that are built on them.
//!
//! ```
//! use pips_core::rules::{Euclid, Rules, Seat, Take};
//!
//! let mut game = Euclid::new([12, 4], Seat::FIRST)?;
//! game.play(Take(3).into(), |_| {})?;
//! assert_eq!(game.winners(), Some(vec![Seat::FIRST]));
//! # Ok::<(), pips_core::rules::RuleError>(())
//! ```

#[macro_use]
extern crate pips_words;

pub mod ai;
pub mod rules;
