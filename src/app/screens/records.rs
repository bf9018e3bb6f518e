//! The records: results, progress, dice and recent games, on a tab for each game.

use super::awards;
use crate::app::turns::list;
use crate::app::turns::prelude::*;
use crate::app::ui::Series;
use pips_core::rules::Ending;
use pips_store::{Roller, Summary, date_text};

const RECENT_GAMES: usize = 8;
const PLOTTED_GAMES: usize = 60;
const AVERAGED_GAMES: usize = 5;
const CHARTED_ROLLERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fetching>();
    app.add_systems(OnEnter(Menu::Records), |mut storage: ResMut<Storage>| storage.look_for_games());
    app.add_systems(OnExit(Menu::Records), |mut fetching: ResMut<Fetching>| *fetching = Fetching::default());
    add_menu(app, Menu::Records, (draw_records, review_when_fetched).chain());
}

/// The finished game that the player wants to review, while it is read from the disk.
#[derive(Resource, Default)]
struct Fetching {
    id: Option<u64>,
    is_asked_for: bool,
}

fn draw_records(
    mut interface: Interface,
    mut nav: Nav,
    mut fetching: ResMut<Fetching>,
    records: Res<FinishedGames>,
    games: Res<Games>,
    mut tab: Local<usize>,
) {
    let (pages, mut picked) = (Vec::from_iter(Variant::all()), None);
    let closed = interface.menu().room(Picture::ROOM_RECORDS, &say!("records-title"), 1040.0, |gui| {
        let titles: Vec<Message> =
            pages.iter().map(|variant| variant.title()).chain([say!("records-awards")]).collect();
        gui.tabs(&mut tab, &titles);
        match pages.get(*tab) {
            Some(&variant) => {
                let page = Page { kind: games.get(variant.game()), variant, records: &records };
                gui.beside(
                    |gui, side| if side == 0 { page.draw_statistics(gui) } else { picked = page.draw_recent(gui) },
                );
            }
            None => awards::draw(gui, &records),
        }
        gui.gap(8.0);
        match gui
            .buttons([Button::quiet("paste", say!("records-paste")), Button::quiet("reset", say!("records-reset"))])
        {
            Some("paste") => nav.open(Menu::Paste),
            Some(_) => nav.open(Menu::ConfirmResetRecords),
            None => {}
        }
    });
    if picked.is_some() {
        *fetching = Fetching { id: picked, is_asked_for: false };
    }
    if closed {
        nav.back();
    }
}

fn review_when_fetched(
    mut fetching: ResMut<Fetching>,
    mut storage: ResMut<Storage>,
    mut begin: MessageWriter<Begin>,
    mut toasts: ResMut<Toasts>,
) {
    let Some(id) = fetching.id else { return };
    if !std::mem::replace(&mut fetching.is_asked_for, true) {
        storage.fetch(id);
    }
    match storage.fetched(id) {
        Some(Ok(record)) => drop(begin.write(Begin::review(record.clone(), Source::Records))),
        Some(Err(why)) => toasts.warn(why.clone()),
        None => return,
    }
    fetching.id = None;
}

struct Page<'a> {
    kind: Kind,
    variant: Variant,
    records: &'a Records,
}

impl Page<'_> {
    fn latest_first(&self) -> impl Iterator<Item = &Summary> {
        self.records.games_of(self.variant).rev()
    }

    fn draw_statistics(&self, gui: &mut Gui) {
        let (game, friends) = (self.variant.game(), self.records.against_friends(self.variant));
        let name = |opponent: Option<Strategy>| {
            opponent.map_or_else(|| say!("a-person"), |strategy| self.kind.opponent_with_strength(strategy, false))
        };
        let here =
            self.records.by_opponent(self.variant).into_iter().map(|(opponent, standing)| (name(opponent), standing));
        let standings = Vec::from_iter(here.chain((friends.played > 0).then(|| (say!("records-a-friend"), friends))));
        if standings.is_empty() && !self.records.dice(game).is_empty() && !game.is_in_turns() {
            return self.draw_dice(gui);
        }
        gui.heading(&say!("records-results"));
        if standings.is_empty() {
            let note = match self.latest_first().next() {
                None => say!("records-empty", game = self.variant.title()),
                Some(_) => say!("records-none-counted"),
            };
            return gui.paragraph(&note, TextStyle::SMALL);
        }
        let headings = [
            say!("records-against"),
            say!("records-played"),
            say!("records-won"),
            say!("records-streak"),
            say!("records-best"),
        ];
        gui.cells(0.32, &headings, TextStyle::SMALL);
        for (name, standing) in standings {
            let [played, won, streak, best] =
                [standing.played, standing.won, standing.streak, standing.best_streak].each_ref().map(Message::from);
            gui.cells(0.32, &[name, played, won, streak, best], TextStyle::bold(16.0));
        }
        gui.paragraph(&say!("records-streak-note"), TextStyle::SMALL);
        self.kind.draw_records(gui, self.records);
        self.draw_progress(gui);
        if game.traits().has_dice {
            self.draw_dice(gui);
        }
    }

    fn draw_dice(&self, gui: &mut Gui) {
        gui.heading(&say!("records-dice"));
        gui.paragraph(&say!("records-dice-note"), TextStyle::SMALL);
        for (roller, rolled) in self.records.dice(self.variant.game()).into_iter().take(CHARTED_ROLLERS) {
            let name = match roller {
                Roller::Computer => self.kind.computer_name().unwrap_or_else(|| say!("records-computers")),
                Roller::Named(name) => name.into(),
                Roller::You => say!("seat-you"),
                Roller::In(seat) => seat.title(),
                Roller::Friend => say!("records-a-friend"),
                Roller::Everyone => self.variant.title(),
            };
            gui.paragraph(&name, TextStyle::bold(16.0).left());
            gui.dice_chart(105.0, &rolled);
        }
    }

    fn draw_progress(&self, gui: &mut Gui) {
        let (scale, unit) = match self.variant.game().traits().worth {
            Worth::Chance => (100.0, say!("progress-in-chances")),
            Worth::SureWin => (1.0, say!("progress-in-wins")),
            Worth::Beans => (1.0, say!("progress-in-beans")),
            Worth::Points => (1.0, say!("progress-in-points")),
        };
        let errors = |played: &Summary| Some(played.own_errors()? * scale);
        let counted = self.latest_first().filter(|played| played.counts);
        let mut values: Vec<f64> = counted.filter_map(errors).take(PLOTTED_GAMES).collect();
        values.reverse();
        gui.gap(6.0);
        gui.heading(&say!("records-progress"));
        if values.len() < 2 {
            return gui.paragraph(&say!("records-progress-empty"), TextStyle::SMALL);
        }
        gui.paragraph(&say!("records-progress-note", unit, games = AVERAGED_GAMES), TextStyle::SMALL);
        let top = values.iter().copied().fold(1.0, f64::max).ceil();
        let average = |end: usize| {
            let recent = &values[(end + 1).saturating_sub(AVERAGED_GAMES)..=end];
            recent.iter().sum::<f64>() / recent.len() as f64
        };
        let averages: Vec<f64> = (0..values.len()).map(average).collect();
        let series = Series { values: &values, length: values.len(), ends: [(0.0, "0".into()), (top, (&top).into())] };
        let rect = gui.row(110.0);
        let plot = gui.graph(rect, &series);
        gui.trace(plot, &series, &averages, Stroke::new(4.0, gui.look[Colour::Accent]));
        let [from, to] = [averages[0], averages[averages.len() - 1]].map(|average| pips_words::decimal(average, 1));
        gui.describe(rect, &say!("records-progress-spoken", from, to));
        gui.gap(6.0);
    }

    /// Returns the id of the game that the player wants to review.
    fn draw_recent(&self, gui: &mut Gui) -> Option<u64> {
        let recent: Vec<&Summary> = self.latest_first().take(RECENT_GAMES).collect();
        gui.heading(&say!("records-recent"));
        let note = if recent.is_empty() { say!("none-yet") } else { say!("records-recent-note") };
        gui.paragraph(&note, TextStyle::SMALL);
        let mut picked = None;
        for played in recent {
            let notes = [
                Some(date_text(played.date)),
                played.assisted.then(|| say!("records-assisted")),
                (!played.counts)
                    .then(|| if played.in_cup { say!("records-in-cup") } else { say!("records-not-counted") }),
            ];
            let notes = join(notes.into_iter().flatten(), " · ");
            if gui.entry(&played.id.to_string(), &self.headline(played), &notes) {
                picked = Some(played.id);
            }
        }
        picked
    }

    /// A game's result in one line, such as "Won 25–23 v Bramble (Level 4)". If just one person played, their score
    /// comes first. Otherwise the winner's does.
    fn headline(&self, played: &Summary) -> Message {
        let (player, mut seats) =
            (|seat: Seat| &played.players[seat.index()], Vec::from_iter(Seat::all(played.players.len())));
        let people = Vec::from_iter(seats.iter().copied().filter(|&seat| player(seat).is_human()));
        let name = |&seat: &Seat| match player(seat).strategy() {
            Some(strategy) => self.kind.opponent_with_strength(strategy, played.in_cup),
            None => player(seat).name_at(seat),
        };
        let (outcome, subjects) = match (&played.winners[..], &people[..]) {
            (all, _) if all.len() == seats.len() && all.len() > 1 => ("drawn", &people),
            ([winner], [person]) => (if winner == person { "won" } else { "lost" }, &people),
            _ => ("named", &played.winners),
        };
        if seats.len() > Seat::MAX_IN_TURNS {
            let best = played.scores.iter().max().copied().unwrap_or(0);
            let winners =
                list(played.winners.iter().take(3).map(name).chain(played.winners.get(3).map(|_| "…".into())));
            let line = say!("headline", outcome = "named", names = winners, scores = best);
            return join([line, say!("players-counted", count = seats.len())], " · ");
        }
        seats.sort_by_key(|seat| (!subjects.contains(seat), std::cmp::Reverse(played.scores[seat.index()])));
        let scorers = seats.iter().filter(|_| played.game.traits().keeps_score);
        let scores = scorers.map(|seat| played.scores[seat.index()].to_string());
        let (names, scores) = (list(played.winners.iter().map(name)), scores.collect::<Vec<_>>().join("–"));
        let opponents = seats.iter().filter(|&&seat| !subjects.contains(&seat) && !player(seat).is_human());
        let line = match list(opponents.map(name)) {
            nobody if nobody == Message::default() => say!("headline", outcome, names, scores),
            level => say!("headline-against", outcome, names, scores, level),
        };
        let line = match played.ending {
            Ending::Played => line,
            Ending::Claimed => say!("headline-claimed", line),
            Ending::Abandoned => {
                say!("headline-abandoned", names = list(seats.iter().filter(|seat| !people.contains(seat)).map(name)))
            }
        };
        line.map(|line| Vec::from_iter(line.split_whitespace()).join(" "))
    }
}
