//! A paragraph of the rules, beside a small board on which the move that it describes is played again and again.

use super::Mancala;
use super::diagram::{ASPECT, Diagram};
use crate::app::turns::prelude::*;
use pips_core::rules::{Hole, MancalaEvent, Pit, Setup, WrittenPosition};

const WIDTH: f32 = 250.0;
const SECONDS_A_STAGE: f64 = 0.45;
/// How many stages the board rests before the move, and after it.
const REST: usize = 3;

/// One moment of the move: the beans at rest, and those that are flying from some pits to another.
#[derive(Clone)]
struct Stage {
    resting: WrittenPosition,
    flying: Vec<(Pit, u8)>,
    to: Pit,
    ring: Option<(Vec<Pit>, Colour)>,
}

/// The move from player 1's `hole` on this board, under the variant's rules.
pub(crate) fn illustrated_move<M: Mancala>(
    gui: &mut Gui,
    variant: Variant,
    (board, hole): ([u8; 12], u8),
    text: Message,
) {
    let (height, size) = (WIDTH / ASPECT, gui.look.size.max(1.0));
    let place = if gui.canvas.tall {
        let place = gui.row(height / size + 4.0);
        gui.paragraph(&text, TextStyle::BODY);
        place
    } else {
        let needed = gui.measure(&text, TextStyle::BODY, gui.width() - WIDTH - 14.0).y;
        let mut row = gui.row(needed.max(height) / size);
        gui.text(row.with_min_x(row.left() + WIDTH + 14.0), &text, TextStyle::BODY);
        row.cut_left(WIDTH)
    };
    gui.gap(8.0);
    let stages = stages::<M>(variant, WrittenPosition { board, ..WrittenPosition::USUAL }, hole);
    // The loop stops with the other idle animations, so that an open page does not keep the processor busy.
    let time = gui.clock.teaching_loop().map_or(0.0, |seconds| seconds / SECONDS_A_STAGE);
    let Some(stage) = stages.get(time as usize % stages.len().max(1)) else { return };
    let share = ease(EaseFunction::SineInOut, time.fract() as f32);
    let diagram = Diagram(Rect::from_center_size(place.center(), vec2(WIDTH, height)));
    stage.draw(gui, diagram, if gui.clock.reduced_motion { 1.0 } else { share });
}

impl Stage {
    fn draw(&self, painter: &Painter, diagram: Diagram, share: f32) {
        let beans = |pit| *{ self.resting }.beans_mut(pit);
        diagram.draw(painter, beans);
        if let Some((pits, colour)) = &self.ring {
            pits.iter().for_each(|&pit| diagram.ring(painter, pit, *colour));
        }
        for (&(from, slot), landing) in self.flying.iter().zip(beans(self.to)..) {
            let centre =
                diagram.slot(from, slot).lerp(diagram.slot(self.to, landing), share) - vec2(0.0, 9.0 * hump(share));
            diagram.draw_bean(painter, centre, self.to.index() + usize::from(landing));
        }
    }
}

fn stages<M: Mancala>(variant: Variant, start: WrittenPosition, hole: u8) -> Vec<Stage> {
    let (Ok(mut position), Ok(hole)) = (start.playable(M::GAME, Setup::from(variant)), Hole::new(hole)) else {
        return Vec::new();
    };
    let (mut resting, source, mut happenings) = (start, Pit::of(Seat::FIRST, hole), Vec::new());
    position.play(hole.into(), |event| happenings.push(event.to_happening())).ok();
    let at_rest = |resting, ring| Stage { resting, flying: Vec::new(), to: source, ring };
    let mut stages = vec![at_rest(resting, Some((vec![source], Colour::Accent))); REST];
    for happening in &happenings {
        let (from, to, each, colour) = match happening.get() {
            Some(MancalaEvent::Sowed(pit)) => (vec![source], pit, 1, Colour::Accent),
            Some(MancalaEvent::Captured { seat, landed, .. }) => {
                (M::captured(landed), Pit::home(seat), u8::MAX, Colour::Advice)
            }
            Some(MancalaEvent::Swept { seat, .. }) => {
                (Pit::row(seat).collect(), Pit::home(seat), u8::MAX, Colour::Advice)
            }
            _ => {
                stages
                    .extend(M::highlight(happening).into_iter().flat_map(|ring| vec![at_rest(resting, Some(ring)); 2]));
                continue;
            }
        };
        let ring = Some((from.clone(), colour));
        stages.extend((each > 1).then(|| at_rest(resting, ring.clone())));
        let mut flying = Vec::new();
        for pit in from {
            let (before, left) = (*resting.beans_mut(pit), resting.beans_mut(pit));
            *left = before.saturating_sub(each);
            flying.extend((*left..before).map(|slot| (pit, slot)));
        }
        let count = flying.len() as u8;
        stages.push(Stage { resting, flying, to, ring });
        *resting.beans_mut(to) += count;
    }
    stages.extend(vec![at_rest(resting, None); REST]);
    stages
}
