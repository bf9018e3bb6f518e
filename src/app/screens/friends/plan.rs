//! The control on which a player says how far to roll, when the next seat is not there to answer each roll.

use crate::app::distant::DistantGames;
use crate::app::turns::prelude::*;
use pips_online::{Decision, Plan, Stop};

const MOST_ROLLS: u16 = 12;
const POINTS_TO_A_CHIP: u16 = 2;
const CHIPS_IN_A_STACK: u16 = 5;
const MOST_STACKS: u16 = 12;

pub(super) fn plugin(app: &mut App) {
    add_menu(app, Menu::Plan, draw_plan);
}

/// The last plan, which is offered again at the next turn of the same game.
#[derive(Default)]
struct Form {
    game: Option<Game>,
    /// 0 to stop at a pot, and 1 to stop after a number of rolls.
    tab: usize,
    /// The pot and the number of rolls.
    figures: [u16; 2],
    /// The figures that the player has set for single points, from 2 to 12.
    by_point: [[Option<u16>; 11]; 2],
}

impl Form {
    fn plan(&self, has_points: bool) -> Plan {
        let stop = |figure: u16| if self.tab == 0 { Stop::Pot(figure) } else { Stop::Rolls(figure as u8) };
        let (usual, own) = (self.figures[self.tab], self.by_point[self.tab]);
        if has_points {
            Plan::ByPoint(own.map(|figure| stop(figure.unwrap_or(usual))))
        } else {
            Plan::Always(stop(usual))
        }
    }
}

fn draw_plan(mut interface: Interface, mut nav: Nav, mut games: ResMut<DistantGames>, mut form: Local<Form>) {
    let Some(game) = games.current_mut().filter(|game| game.is_own_turn()) else { return nav.back() };
    let Some((record, seat)) = game.record().zip(game.seat()) else { return nav.back() };
    let (position, moves) = (*record.position(), record.moves().len());
    let name = game.absent_answerer().map_or_else(|| say!("records-a-friend"), |seat| game.name_of(seat));
    // A computer's highest figure is a pot beyond all sense, unless the player is further behind than that.
    let large_pot =
        record.game().opponents().numbered.iter().map(|highest| u32::from(highest.number())).max().unwrap_or(0);
    let behind = position.scores().into_iter().max().unwrap_or(0) - position.score(seat);
    let [least, most] =
        [position.pot() + 2, (position.pot() + large_pot).max(behind + 1)].map(|pot| pot.min(999) as u16);
    if form.game != Some(record.game()) {
        *form = Form { game: Some(record.game()), figures: [large_pot as u16 / 5, 3], ..default() };
    }
    let (form, mut has_points, mut is_done) = (&mut *form, false, false);
    let closed = interface.menu().dialog(&say!("plan-title"), 560.0, |gui| {
        gui.start_on("roll");
        gui.paragraph(&say!("plan-note", name), TextStyle::SMALL);
        gui.tabs(&mut form.tab, &[say!("plan-by-pot"), say!("plan-by-rolls")]);
        let (range, figure) = (if form.tab == 0 { least..=most } else { 1..=MOST_ROLLS }, &mut form.figures[form.tab]);
        *figure =
            figure.saturating_add_signed(draw_stepper(gui, form.tab, *figure)).clamp(*range.start(), *range.end());
        let label = if form.tab == 0 { say!("plan-pot-label") } else { say!("plan-rolls-label") };
        let slider = |gui: &mut Gui, id: &str, label: &Message, figure: u16| {
            let mut value = f32::from(figure.clamp(*range.start(), *range.end()));
            let scale = (f32::from(*range.start())..=f32::from(*range.end()), 1.0);
            gui.slider(id, label, &mut value, scale, |value| value.to_string()).then_some(value as u16)
        };
        *figure = slider(gui, "figure", &label, *figure).unwrap_or(*figure);
        let sentence =
            if form.tab == 0 { say!("plan-pot", pot = *figure) } else { say!("plan-rolls", rolls = *figure) };
        gui.paragraph(&sentence, TextStyle::bold(17.0).centred());
        if form.tab == 0 && position.pass_loses() && u32::from(*figure) < behind {
            gui.paragraph(&say!("plan-too-low", pot = behind + 1), TextStyle::SMALL.centred().colour(Colour::Loss));
        }
        is_done = gui.buttons([Button::primary("roll", say!("dice-roll")).key(Action::Space)]).is_some();
        has_points =
            Plan::awaits_point(&position) && gui.disclosure("points", say!("plan-points"), say!("plan-no-points"));
        for (own, point) in form.by_point[form.tab].iter_mut().zip(2_u8..).filter(|_| has_points) {
            *own = slider(gui, &format!("point_{point}"), &say!("plan-point", point), own.unwrap_or(*figure)).or(*own);
        }
    });
    if is_done {
        game.act(|session| session.decide(moves, Decision::Follow(form.plan(has_points))));
    }
    if is_done || closed {
        nav.back();
    }
}

/// Draws the figure large, over as many chips or dice, between two buttons. Returns the step that was pressed.
fn draw_stepper(gui: &mut Gui, tab: usize, figure: u16) -> i16 {
    let mut room = gui.row(116.0);
    let [fewer, more] = [room.cut_left(72.0), room.cut_right(72.0)]
        .map(|side| Rect::from_center_size(side.center(), Vec2::splat(72.0)));
    gui.silent_text(room.cut_top(58.0), &figure.to_string(), TextStyle::title(50.0).colour(Colour::Accent));
    let (count, high) = if tab == 0 { (figure.div_ceil(POINTS_TO_A_CHIP), CHIPS_IN_A_STACK) } else { (figure, 1) };
    let stacks = count.div_ceil(high).clamp(1, MOST_STACKS);
    let side = ((room.width() - 12.0) / f32::from(stacks)).min(38.0);
    for index in 0..count.min(stacks * high) {
        let across = (f32::from(index / high) - f32::from(stacks - 1) / 2.0) * side;
        let centre = room.center_bottom() + vec2(across, -side / 2.0 - f32::from(index % high) * side * 0.12);
        let picture = if tab == 0 { Picture::PROP_CHIP } else { Picture::DIE };
        gui.picture(
            Rect::from_center_size(centre, Vec2::splat(side)),
            picture,
            Frame::Nth((1 + index / high % 5).into()),
        );
    }
    gui.gap(8.0);
    let fewer = gui.button(fewer, Button::icon("fewer", Icon::Left, say!("plan-fewer")));
    let more = gui.button(more, Button::icon("more", Icon::Right, say!("plan-more")));
    // After a click here, Space must still do what the Roll button says.
    if (fewer || more) && matches!(gui.input.device, Device::Mouse | Device::Touch) {
        gui.focus_on(Some("roll"));
    }
    i16::from(more) - i16::from(fewer)
}
