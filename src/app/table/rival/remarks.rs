//! The rival's remarks: a greeting, occasional comments during the game, and a last one when it ends.

use std::collections::HashMap;

use super::acting::Act;
use super::events::{Noticed, shown_rival};
use crate::app::table::closing::Remark;
use crate::app::turns::Rival;
use crate::app::turns::prelude::*;
use pips_packs::Align;

const SHOWN_SECONDS: f64 = 3.5;
/// The shortest time between two remarks.
const QUIET_SECONDS: f64 = 25.0;
/// How many lines the catalogue has for each rival and occasion.
const LINES: usize = 2;

/// The rival's latest remark and its time. A component of the match entity.
#[derive(Component)]
pub(super) struct LatestRemark {
    text: Message,
    at: f64,
}

/// The rival's remark on an event. With no event, it is the greeting at the start of a game.
fn line(rival: Rival, noticed: Option<Noticed>, count: usize) -> Option<Message> {
    let line = format!("{}-{}", rival.key(), 1 + count % LINES);
    Some(match noticed {
        None => say!("rival-greeting", line),
        Some(Noticed::OwnGain) => say!("rival-own-gain", line),
        Some(Noticed::OwnLoss) => say!("rival-own-loss", line),
        Some(Noticed::TheirLoss) => say!("rival-their-loss", line),
        Some(Noticed::GoodMove) => say!("rival-good-move", line),
        Some(Noticed::BadMove) => say!("rival-bad-move", line),
        Some(Noticed::Won) => say!("rival-won", line),
        Some(Noticed::Lost) => say!("rival-lost", line),
        Some(Noticed::TheirGain | Noticed::Drew) => return None,
    })
}

pub(super) fn remark(
    mut commands: Commands,
    mut noticed: MessageReader<Noticed>,
    mut speech: ResMut<Speech>,
    table: Single<(Entity, &Match, &Kind, &Names, Option<&LatestRemark>)>,
    (preferences, clock): (Res<Preferences>, Res<Clock>),
    mut times_said: Local<HashMap<(Rival, Option<Noticed>), usize>>,
) {
    let ((entity, table, kind, names, said), noticed) = (*table, noticed.read().last().copied());
    let has_a_listener = preferences.remarks && table.allows_help() && table.people() > 0;
    let Some((seat, rival)) = shown_rival(table, kind).filter(|_| has_a_listener) else { return };
    let is_due = match noticed {
        Some(Noticed::Won | Noticed::Lost) => true,
        Some(_) => said.is_none_or(|said| clock.now > said.at + QUIET_SECONDS),
        None => said.is_none() && table.record().moves().is_empty(),
    };
    // A rival takes its lines for an occasion in turn, also from one game to the next.
    let count = times_said.entry((rival, noticed)).or_insert((table.record().seed % LINES as u64) as usize);
    let Some(words) = is_due.then(|| line(rival, noticed, *count)).flatten() else { return };
    *count += 1;
    if let Some(ending @ (Noticed::Won | Noticed::Lost)) = noticed {
        commands.entity(entity).insert(Remark { face: (rival.picture(), Act::at(ending).frame(0.0)), text: words });
    } else {
        let text = say!("rival-says", name = names.of(seat), words);
        speech.say(&text);
        commands.entity(entity).insert(LatestRemark { text, at: clock.now });
    }
}

pub(super) fn draw_remark(drawing: Drawing, said: Single<&LatestRemark>) {
    let painter = drawing.screen("remark");
    let age = painter.clock.now - said.at;
    let Some(place) = painter.nodes.find("remark").filter(|_| age < SHOWN_SECONDS) else { return };
    painter.clock.keep_awake();
    let painter = painter.faded((age.min(SHOWN_SECONDS - age) * 6.0).min(1.0) as f32);
    let style = TextStyle::bold(place.text).colour(Colour::OnButton);
    let width = (painter.measure(&said.text, style, f32::INFINITY).x + 2.0 * place.text).min(place.rect.width());
    let side = match place.align {
        Align::Left => egui::Align2::LEFT_CENTER,
        Align::Centre => egui::Align2::CENTER_CENTER,
        Align::Right => egui::Align2::RIGHT_CENTER,
    };
    let margins = vec2(place.text * 0.6, 1.0);
    let words = side.align_size_within_rect(vec2(width, place.rect.height()), place.rect).shrink2(margins);
    let words = painter.room_for(words, &said.text, style);
    let bubble = words.expand2(margins);
    painter.fill(bubble, painter.pill_rounding(bubble), Colour::Button);
    painter.outline(bubble, painter.pill_rounding(bubble), 1.0, Colour::OnButton);
    painter.silent_text(words, &said.text, style);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::Noticed::*;
    use super::*;

    #[test]
    fn every_rival_has_lines_of_its_own_for_every_occasion() {
        let occasions = [OwnGain, OwnLoss, TheirLoss, GoodMove, BadMove, Won, Lost].map(Some).into_iter().chain([None]);
        let mut heard = HashSet::new();
        for (rival, occasion) in occasions.flat_map(|occasion| Rival::ALL.map(|rival| (rival, occasion))) {
            heard.extend((0..LINES).filter_map(|count| line(rival, occasion, count)).map(|line| line.english()));
        }
        assert_eq!(heard.len(), 8 * Rival::ALL.len() * LINES);
    }
}
