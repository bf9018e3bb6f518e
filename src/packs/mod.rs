//! Packs: the pictures, sounds, fonts, colours and scenes that dress the game.

mod slots;
