//! The study's menus: its title, playing on from it, sharing it, and deleting it.

use super::game_list::OpenedFile;
use super::position::Draft;
use super::session::Studying;
use crate::app::base::CopyText;
use crate::app::base::SaveFile;
use crate::app::distant::DistantGames;
use crate::app::screens::questions::Question;
use crate::app::table::person;
use crate::app::turns::prelude::*;
use pips_online::Address;

const LONGEST_TITLE: usize = 60;
/// The tag that holds a study's title.
const TITLE: &str = "Event";

pub(super) fn draw_options(
    (mut interface, mut nav): (Interface, Nav),
    mut studying: Single<&mut Studying>,
    (mut draft, file): (ResMut<Draft>, Res<OpenedFile>),
    (mut copies, mut files): (MessageWriter<CopyText>, MessageWriter<SaveFile>),
    (distant, preferences): (Res<DistantGames>, Res<Preferences>),
    mut title: Local<String>,
) {
    let (position, stored) =
        (studying.position(), studying.study.tag(TITLE).filter(|&title| title != "?").unwrap_or_default());
    if !title.split_whitespace().eq(stored.split_whitespace()) {
        *title = stored.into();
    }
    let (before, mut chosen) = (title.clone(), None);
    let closed = interface.menu().dialog(&say!("study-title"), 560.0, |gui| {
        if gui.field(
            "title",
            &say!("study-name"),
            &mut title,
            &say!("study-name-hint"),
            LONGEST_TITLE.max(before.len()),
        ) {
            gui.focus_next();
        }
        let rows = [
            [
                Button::primary("play", say!("study-play-on")).enabled(position.turn().is_some()),
                Button::new("position", say!("position-title")),
            ],
            [
                Button::new("link", say!("study-copy-link")).enabled(position.turn().is_some()),
                Button::new("copy", say!("study-copy-ogn")),
            ],
            [
                Button::new("save", say!("study-save-ogn")),
                Button::new("games", say!("study-other-games")).enabled(file.games.is_some()),
            ],
            [Button::new("rules", say!("open-rules")), Button::new("delete", say!("study-delete"))],
        ];
        chosen = rows.into_iter().filter_map(|row| gui.buttons(row)).last();
        gui.paragraph(&say!("study-saved-note"), TextStyle::SMALL.centred());
    });
    if *title != before {
        studying.edit().set_tag(TITLE, &title);
    }
    let mut copy = |text: String, confirmation| _ = copies.write(CopyText { text: text.into(), confirmation });
    match chosen {
        Some("play") => nav.open(Menu::PlayFromStudy),
        Some("position") => {
            *draft = Draft::of(&position);
            nav.open(Menu::StudyPosition);
        }
        Some("link") => match distant.site.clone().or_else(|| Address::parse(&preferences.server).ok()) {
            Some(site) => copy(format!("{site}?{}", position.to_query()), say!("study-link-copied")),
            None => copy(format!("?{}", position.to_query()), say!("study-position-copied")),
        },
        Some("copy") => copy(studying.study.to_ogn(), say!("study-ogn-copied")),
        Some("save") => {
            let name = format!("{}-{}.ogn", position.variant().name(), pips_store::today());
            files.write(SaveFile { name, bytes: studying.study.to_ogn().into_bytes() });
        }
        Some("games") => nav.open(Menu::GameList),
        Some("rules") => nav.open(Menu::Rules(position.game())),
        Some(_) => nav.open(Menu::ConfirmDeleteStudy),
        None if closed => nav.back(),
        None => {}
    }
}

#[derive(Default)]
pub(super) struct PlayOn {
    /// `None` until one is chosen. `Some(None)` is a person.
    opponent: Option<Option<Strategy>>,
    moves_second: bool,
}

pub(super) fn draw_play_on(
    (mut interface, mut nav): (Interface, Nav),
    table: Single<(&Studying, &Kind)>,
    (mut proposal, mut seeds, preferences): (ResMut<Proposal>, ResMut<Seeds>, Res<Preferences>),
    mut form: Local<PlayOn>,
) {
    let (studying, kind) = *table;
    let (position, opponents) = (studying.position(), kind.game().opponents());
    let Some(mover) = position.turn() else { return nav.back() };
    let mut offered = Vec::from_iter(opponents.ladder.iter().copied().map(Some));
    offered.extend(Vec::from_iter(
        opponents.rivals.iter().map(|rival| Some(rival[0])).filter(|rival| !offered.contains(rival)),
    ));
    offered.retain(|&opponent| opponent.is_some_and(|strategy| position.admit(strategy).is_ok()));
    offered.push(None);
    let mut opponent = form.opponent.filter(|chosen| offered.contains(chosen)).unwrap_or(Some(opponents.usual));
    let seat_of = |moves_second: bool| if moves_second { mover.other() } else { mover };
    let mut starts = false;
    let closed = interface.menu().dialog(&say!("study-play-on"), 560.0, |gui| {
        let title =
            |it: &Option<Strategy>| it.map_or_else(|| say!("a-person"), |it| kind.opponent_with_strength(it, false));
        gui.choice("opponent", &say!("study-opponent"), &mut opponent, &offered, title);
        gui.choice("seat", &say!("study-your-side"), &mut form.moves_second, &[false, true], |&second| {
            seat_of(second).title()
        });
        starts = gui.buttons([Button::primary("start", say!("setup-start"))]).is_some();
    });
    form.opponent = Some(opponent);
    if starts {
        let other = opponent.map_or_else(|| person(&preferences, 1), Player::Computer);
        let player = |seat| if seat == seat_of(form.moves_second) { person(&preferences, 0) } else { other.clone() };
        proposal.make(
            Record::from_position(position, Seat::all(2).map(player).collect(), seeds.draw()).ok().map(Begin::play),
        );
    } else if closed {
        nav.back();
    }
}

pub(super) fn confirm_delete(
    mut interface: Interface,
    mut nav: Nav,
    mut storage: ResMut<Storage>,
    studying: Single<&Studying>,
) {
    let question = Question {
        title: say!("study-delete-title"),
        text: say!("study-delete-text"),
        usual: say!("replace-keep"),
        other: say!("study-delete"),
    };
    if question.confirm(&mut interface, &mut nav) {
        storage.delete_study(&studying.name);
        nav.go(Screen::Launcher);
        nav.open(Menu::Studies);
    }
}
