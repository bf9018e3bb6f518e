//! Setting up a position, by tapping, typing or pasting.

use super::session::{Opener, Studying};
use crate::app::base::{AskForClipboard, Pasted};
use crate::app::table::mancala::Diagram;
use crate::app::turns::prelude::*;
use pips_core::rules::{Pit, Setup, USUAL_MANCALA, WrittenPosition};
use pips_words::message;

const LONGEST_TEXT: usize = 300;
/// The counts that have a button of their own. Larger ones are reached by adding.
const COUNTS: std::ops::Range<u8> = 0..12;

#[derive(Resource)]
pub(super) struct Draft {
    /// A position under the chosen rules.
    rules: Position,
    position: WrittenPosition,
    selected: Pit,
    text: String,
    /// Why the text is not a position.
    unreadable: Option<RuleError>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(&USUAL_MANCALA.start())
    }
}

impl Draft {
    pub(super) fn of(position: &Position) -> Self {
        let (written, selected) = (WrittenPosition::of(position), Pit::home(Seat::SECOND).next());
        Self { rules: *position, position: written, selected, text: written.to_string(), unreadable: None }
    }

    pub(super) fn read(&mut self, text: String) {
        let read = match Position::in_link(&text) {
            Some(linked) => linked.inspect(|linked| self.rules = *linked).map(|linked| WrittenPosition::of(&linked)),
            None => WrittenPosition::typed(&text),
        };
        (self.position, self.unreadable) = (*read.as_ref().unwrap_or(&self.position), read.err());
        self.text = text;
    }

    fn playable(&self) -> Result<Position, RuleError> {
        self.unreadable.clone().map_or(Ok(()), Err)?;
        let position = self.position.playable(self.rules.game(), Setup::rules_of(&self.rules))?;
        // A position that was not edited may be in the middle of a turn, which the beans do not show.
        Ok(if self.position == WrittenPosition::of(&self.rules) { self.rules } else { position })
    }

    /// Sets the selected pit, and selects the next, so that a whole board can be entered in sowing order.
    fn enter(&mut self, beans: u8) {
        *self.position.beans_mut(self.selected) = beans;
        self.selected = self.selected.next();
    }

    fn draw_board(&mut self, gui: &mut Gui) {
        let width = gui.width();
        let diagram = Diagram(gui.row(if gui.canvas.tall { 104.0 } else { width / 4.2 } / gui.look.size.max(1.0)));
        diagram.draw(gui, |pit| *{ self.position }.beans_mut(pit));
        for pit in Pit::all() {
            let (place, name, beans) = (diagram.place(pit), pit.owner().title(), *self.position.beans_mut(pit));
            let label = match pit.hole() {
                Some(hole) => say!("mancala-hole", name, hole = hole.number(), beans),
                None => say!("position-home", name, beans),
            };
            let spot = gui.spot(place, Control::new(&format!("pit_{}", pit.index()), &label));
            let count = Rect::from_center_size(place.center_bottom() - vec2(0.0, 11.0), vec2(26.0, 18.0));
            gui.fill(count, gui.pill_rounding(count), Colour::Panel);
            gui.silent_text(count, &beans.to_string(), TextStyle::bold(14.0));
            if pit == self.selected || spot.has_focus_ring {
                diagram.ring(gui, pit, if pit == self.selected { Colour::Accent } else { Colour::Text });
            }
            if gui.click_if_chosen(spot) && std::mem::replace(&mut self.selected, pit) == pit {
                *self.position.beans_mut(pit) = beans.saturating_add(1);
            }
        }
        gui.gap(6.0);
    }

    fn draw_counts(&mut self, gui: &mut Gui) {
        let across = if gui.width() < 560.0 { 7 } else { 14 };
        let cells =
            Vec::from_iter((0..14 / across).flat_map(|_| gui.row(50.0).shrink2(vec2(0.0, 2.0)).columns(across, 4.0)));
        for (beans, &cell) in COUNTS.zip(&cells) {
            let is_typed = beans < 10 && gui.take(Action::Digit(beans));
            if gui.button(cell, Button::new(&format!("count_{beans}"), beans.to_string().into())) || is_typed {
                self.enter(beans);
            }
        }
        let beans = self.position.beans_mut(self.selected);
        let fewer = gui.button(cells[12], Button::new("fewer", "-1".into()).enabled(*beans > 0));
        let more = gui.button(cells[13], Button::new("more", "+1".into()));
        *beans = beans.saturating_add(more.into()) - u8::from(fewer);
        gui.gap(8.0);
    }

    fn draw_rules(&mut self, gui: &mut Gui) {
        let (mut variant, all) =
            (self.rules.variant(), Vec::from_iter(Variant::all().filter(|it| it.game().is_mancala())));
        gui.beside(|gui, side| match side {
            0 if gui.choice("game", &say!("position-game"), &mut variant, &all, |it| it.title()) => {
                self.rules = variant.start()
            }
            0 => {}
            _ => drop(gui.choice(
                "turn",
                &say!("position-turn"),
                &mut self.position.turn,
                &[Seat::FIRST, Seat::SECOND],
                |seat| seat.title(),
            )),
        });
    }

    fn draw_house_rules(&mut self, gui: &mut Gui) {
        let (game, switches) = (self.rules.game(), self.rules.switches());
        if switches.is_empty()
            || !gui.disclosure("house_rules", say!("position-show-rules"), say!("position-hide-rules"))
        {
            return;
        }
        for (option, mut is_on) in switches.into_iter().filter(|(option, _)| option.is_rule) {
            if gui.switch(option.name, &message(&[game.name(), option.name].join("-"), &[]), &mut is_on) {
                self.rules = game.set_up(&Setup::rules_of(&self.rules).with(option, [is_on])).unwrap_or(self.rules);
            }
        }
    }

    /// Says why the position cannot be studied, or else whether a real game could reach it.
    fn draw_verdict(&self, gui: &mut Gui) {
        let (total, game) = (self.position.total(), self.rules.variant().title());
        let (text, colour) = match self.playable() {
            Err(why) => (why.sentence(), Colour::Loss),
            Ok(position) if position.has_a_games_beans() => (say!("position-total", beans = total), Colour::Muted),
            Ok(_) => (say!("position-odd-total", beans = total, game), Colour::Accent),
        };
        let row = gui.row_for(if gui.canvas.tall { 50.0 } else { 36.0 }, &text, TextStyle::BODY, gui.width());
        gui.text(row, &text, TextStyle::text(15.0).left().colour(colour));
    }
}

pub(super) fn draw(
    (mut interface, mut nav): (Interface, Nav),
    (mut draft, mut opener): (ResMut<Draft>, Opener),
    (mut asks, mut pasted): (MessageWriter<AskForClipboard>, MessageReader<Pasted>),
) {
    let (before, mut text, mut chosen) = (draft.position, draft.text.clone(), None);
    let closed = interface.menu().dialog(&say!("position-title"), 760.0, |gui| {
        draft.draw_board(gui);
        draft.draw_counts(gui);
        draft.draw_rules(gui);
        let is_entered =
            gui.field("text", &say!("position-text"), &mut text, &say!("position-text-hint"), LONGEST_TEXT);
        draft.draw_verdict(gui);
        let study = Button::primary("study", say!("study-title")).enabled(draft.playable().is_ok());
        let others = [Button::new("clear", say!("position-clear")), Button::new("clipboard", say!("position-paste"))];
        chosen = gui.buttons([study].into_iter().chain(others)).or(is_entered.then_some("study"));
        draft.draw_house_rules(gui);
    });
    match chosen {
        Some("clear") => {
            *draft = Draft {
                position: WrittenPosition { board: [0; 12], homes: [0; 2], ..before },
                ..Draft::of(&draft.rules)
            }
        }
        Some("clipboard") => drop(asks.write(AskForClipboard)),
        Some(_) => draft.playable().into_iter().for_each(|position| {
            let studying = Studying::of_position(position);
            opener.open(if position.is_an_opening() { studying } else { studying.kept() });
        }),
        None if closed => nav.back(),
        None => {}
    }
    if let Some(Pasted(whole)) = pasted.read().last() {
        draft.read(whole.trim().chars().take(LONGEST_TEXT).collect());
    } else if draft.position != before || chosen == Some("clear") {
        (draft.text, draft.unreadable) = (draft.position.to_string(), None);
    } else if text != draft.text {
        draft.read(text);
    }
}
