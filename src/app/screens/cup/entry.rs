//! The form for choosing a cup's entrants.

use crate::app::table::Portrait;
use crate::app::turns::Rival;
use crate::app::turns::prelude::*;
use pips_core::rules::RIVALS;
use pips_store::{Cup, Entrant, POINTS_FOR_A_WIN};

pub(super) struct Form {
    count: usize,
    /// For each entrant, the rival's rung on the ladder, or `None` for a person.
    rungs: [Option<usize>; Seat::MAX_IN_TURNS],
    /// `None` until the names are copied from the preferences.
    names: Option<[String; Seat::MAX_IN_TURNS]>,
}

impl Default for Form {
    fn default() -> Self {
        Self { count: Seat::MAX_IN_TURNS, rungs: [None, Some(0), Some(1), Some(2)], names: None }
    }
}

impl Form {
    fn draw(&mut self, gui: &mut Gui) {
        gui.choice("count", &say!("cup-entrants"), &mut self.count, &[2, 3, 4], usize::to_string);
        let options: Vec<_> = [None].into_iter().chain((0..RIVALS).map(Some)).collect();
        let title = |rung: &Option<usize>| rung.map_or_else(|| say!("a-person"), |rung| Rival::ALL[rung].name());
        let seats = Seat::all(self.count).zip(&mut self.rungs).zip(self.names.iter_mut().flatten());
        for ((seat, rung), name) in seats {
            gui.choice(&format!("entrant_{seat}"), &seat.title(), rung, &options, title);
            if rung.is_none()
                && gui.field(&format!("name_{seat}"), &say!("cup-name"), name, &say!("name-hint"), Player::MAX_NAME)
            {
                gui.focus_next();
            }
        }
    }

    fn entrants(&self, gui: &Gui) -> Vec<Entrant> {
        let people = self.rungs[..self.count].iter().filter(|rung| rung.is_none()).count();
        let entrant = |((seat, rung), name): ((Seat, Option<usize>), &String)| match (rung, name.trim()) {
            (Some(rung), _) => Entrant::Rival(rung),
            // Seats change from game to game, so an unnamed person keeps the title of this seat as a fixed name.
            (None, "") if people > 1 => Entrant::Person(gui.say(&seat.title())),
            (None, name) => Entrant::Person(name.into()),
        };
        Seat::all(self.count).zip(self.rungs).zip(self.names.iter().flatten()).map(entrant).collect()
    }
}

pub(super) fn draw(
    mut interface: Interface,
    mut nav: Nav,
    mut storage: ResMut<Storage>,
    mut seeds: ResMut<Seeds>,
    preferences: Res<Preferences>,
    mut form: Local<Form>,
) {
    form.names
        .get_or_insert_with(|| std::array::from_fn(|seat| preferences.names.get(seat).cloned().unwrap_or_default()));
    let mut entered = None;
    let closed = interface.menu().dialog(&say!("cup-title"), 900.0, |gui| {
        gui.beside(|gui, side| {
            if side == 0 {
                return draw_prize(gui, &form, &storage);
            }
            form.draw(gui);
            let refusal = Cup::new(form.entrants(gui), 0).err();
            refusal
                .iter()
                .for_each(|why| gui.paragraph(&RuleError::new(why).sentence(), TextStyle::SMALL.colour(Colour::Loss)));
            let start = Button::primary("start", say!("setup-start")).enabled(refusal.is_none());
            entered = gui.buttons([start]).map(|_| form.entrants(gui));
        });
    });
    if let Some(Ok(cup)) = entered.map(|entrants| Cup::new(entrants, seeds.draw())) {
        storage.save_cup(cup);
        nav.close();
        nav.open(Menu::Cup);
    } else if closed {
        nav.back();
    }
}

/// The trophy, with the rivals who have entered on either side of it.
fn draw_prize(gui: &mut Gui, form: &Form, storage: &Storage) {
    let row = gui.row(if gui.canvas.tall { 92.0 } else { 190.0 });
    let side = (row.height() * 0.62).min(row.width() * 0.22);
    let rivals = form.rungs[..form.count].iter().flatten();
    for (&rung, offset) in rivals.zip([-1.0, 1.0, -1.75, 1.75]) {
        let Portrait { picture, frame } = Portrait::of_animal(rung, false, gui.clock);
        let foot = row.center_bottom() + vec2(offset * side * 1.02, 0.0);
        gui.picture(egui::Align2::CENTER_BOTTOM.anchor_size(foot, Vec2::splat(side)), picture, frame);
    }
    gui.picture(row.shrink2(vec2(row.width() * 0.3, 0.0)), Picture::PROP_TROPHY, crate::app::pack::Frame::Looping);
    gui.gap(10.0);
    gui.paragraph(&say!("cup-note", points = POINTS_FOR_A_WIN), TextStyle::text(16.0).left());
    Cup::new(form.entrants(gui), 0).iter().for_each(|cup| super::standings::draw_extra_rules(gui, cup));
    if storage.progress().trophies() > 0 {
        let trophies = say!("cup-trophies", count = storage.progress().trophies());
        gui.paragraph(&trophies, TextStyle::bold(16.0).left().colour(Colour::Accent));
    }
    if super::first_menu(storage) == Menu::Cup {
        gui.paragraph(&say!("cup-replaces"), TextStyle::SMALL.colour(Colour::Loss));
    }
}
