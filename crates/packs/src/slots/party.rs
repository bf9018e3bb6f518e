//! The slots that only Party Skunk uses. Its skunk and its clouds are Skunk's.

use super::Picture;
use crate::cards::Piece;

slots! {
    Picture {
        PARTY_GUEST "party_guest" "The players: eight characters, each standing, nervous, seated and sprayed; 3:4",
        PARTY_TRAY "party_tray" "Party Skunk's tray for the dice, stretched to 400 × 200",
    }
    Sound {
        SIT "sit" "A player sits down",
    }
}

pub(super) fn card() -> Vec<Piece> {
    let guests = [(0, 90), (5, 225), (10, 360)].map(|(frame, across)| Piece::new(Picture::PARTY_GUEST, frame, [across, 200], 190));
    [Piece::table(Picture::PARTY_TRAY)].into_iter().chain(guests).collect()
}
