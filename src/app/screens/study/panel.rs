//! The study's panel: the engine's lines, the list of moves, and the comment on the current move.

use super::engine::{Analysing, Candidate};
use super::session::Studying;
use crate::app::table::title_bar;
use crate::app::turns::prelude::*;
use crate::app::tutor::{MoveList, Run, Tile, split_canvas};
use pips_core::rules::{NodeId, Study, StudyEntry};

const LONGEST_COMMENT: usize = 2_000;
const LINE_HEIGHT: f32 = 32.0;

/// A phone has room for only one of the panel's parts at a time.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Part {
    #[default]
    Lines,
    Moves,
    Notes,
}

pub(super) fn draw(
    mut interface: Interface,
    mut nav: Nav,
    table: Single<(&mut Studying, &Analysing, &Kind, &Names)>,
    mut toasts: ResMut<Toasts>,
    mut part: Local<Part>,
) {
    let (studying, analysing, &kind, names) = table.into_inner();
    let (studying, mut gui) = (studying.into_inner(), interface.screen("study"));
    let (card, _) = split_canvas(gui.canvas, Mode::Study);
    gui.card(card);
    let mut room = card.shrink2(vec2(if gui.canvas.tall { 12.0 } else { 18.0 }, 4.0));
    draw_header(&mut gui, &mut nav, room.cut_top(50.0), studying.position().variant(), &analysing.status());
    let spoken = studying.study.step(studying.node).map_or(say!("review-opening"), |step| {
        say!("review-numbered-move", number = studying.study[studying.node].moves, deed = kind.describe(&step, names))
    });

    let mut steps = room.cut_bottom(54.0).shrink2(vec2(0.0, 3.0));
    if gui.canvas.tall {
        let (next, label) = match *part {
            Part::Lines => (Part::Moves, say!("moves-title")),
            Part::Moves => (Part::Notes, say!("study-notes")),
            Part::Notes => (Part::Lines, say!("study-lines")),
        };
        *part = if gui.button(steps.cut_right(104.0), Button::new("part", label)) { next } else { *part };
        steps.cut_right(6.0);
    }
    let shows = |wanted| !gui.canvas.tall || *part == wanted;
    let [lines, moves, notes] = [Part::Lines, Part::Moves, Part::Notes].map(shows);
    if lines && let Some(choice) = draw_lines(&mut gui, room.cut_top(6.0 * LINE_HEIGHT + 4.0), studying, analysing) {
        studying.play(choice).unwrap_or_else(|why| toasts.warn(why.sentence()));
    }
    let notes = notes.then(|| room.cut_bottom(if moves { 172.0 } else { room.height() }));
    if moves && let Some(node) = draw_moves(&mut gui, room.shrink2(vec2(0.0, 4.0)), studying, &spoken) {
        studying.go_to(node);
    }
    notes.into_iter().for_each(|room| draw_notes(&mut gui, room, studying));
    draw_steps(&mut gui, steps, studying).into_iter().for_each(|node| studying.go_to(node));
}

fn draw_header(gui: &mut Gui, nav: &mut Nav, mut room: Rect, variant: Variant, status: &Message) {
    if gui.button(room.cut_right(50.0), Button::icon("options", Icon::Menu, say!("table-menu")).key(Action::Help)) {
        nav.open(Menu::StudyOptions);
    }
    let back = Button::icon("leave", Icon::Left, say!("study-all")).key(Action::Back);
    if title_bar(gui, room, [&variant.title(), status], back) {
        nav.go(Screen::Launcher);
        nav.open(Menu::Studies);
    }
}

/// A row for each hole. Choosing one plays its first move.
fn draw_lines(gui: &mut Gui, mut room: Rect, studying: &Studying, analysing: &Analysing) -> Option<Choice> {
    let (mut chosen, height) = (None, room.height() / 6.0);
    for (rank, Candidate { line, value, is_proven, is_best }) in analysing.candidates().into_iter().enumerate() {
        let (row, moves) = (room.cut_top(height), line_text(studying.position(), line));
        let certainty = if is_proven { say!("study-proven") } else { say!("review-estimated") };
        let label = say!("study-line-spoken", hole = line[0].to_string(), value, certainty, moves);
        let spot = gui.spot(row, Control::new(&format!("line_{rank}"), &label));
        let mut face = row.shrink2(vec2(0.0, 1.5));
        gui.tile(face, spot, if is_best { Colour::Advice } else { Colour::Edge });
        let colour = if is_best { Colour::Advice } else { Colour::Text };
        gui.silent_text(
            face.cut_left(66.0).shrink2(vec2(4.0, 0.0)),
            &value,
            TextStyle::bold(16.0).right().colour(colour),
        );
        let room = face.shrink2(vec2(8.0, 0.0));
        let mut shown = (1..=line.len()).rev().map(|length| line_text(studying.position(), &line[..length]));
        let style = TextStyle::text(15.0).left();
        let fitting = shown.find(|text| gui.measure(text, style, f32::INFINITY).x <= room.width());
        gui.silent_text(room, &fitting.unwrap_or_default(), style);
        chosen = gui.click_if_chosen(spot).then_some(line[0]).or(chosen);
    }
    chosen
}

/// The holes of a line, with a dot wherever the turn passes and a plus sign before each capture's beans.
fn line_text(mut position: Position, line: &[Choice]) -> String {
    let mut text = String::new();
    for &choice in line {
        let (before, played) = (position, Move::Plain(choice));
        let (Some(seat), Ok(())) = (before.turn(), position.play(played, |_| {})) else { break };
        text += &step_label(&Step { seat, before, played, after: position });
        text += if position.turn() == Some(seat) { " " } else { " · " };
    }
    text.trim_end_matches([' ', '·']).into()
}

fn step_label(step: &Step) -> String {
    match step.captured() {
        0 => step.played.to_string(),
        beans => format!("{}+{beans}", step.played),
    }
}

fn draw_moves(gui: &mut Gui, room: Rect, Studying { study, node, .. }: &Studying, spoken: &Message) -> Option<NodeId> {
    let mut runs = vec![Run { depth: 0, moves: Vec::new() }];
    for entry in study.entries() {
        let last = runs.len() - 1;
        match entry {
            StudyEntry::Move(node) => runs[last].moves.push(node),
            StudyEntry::OpenVariation => runs.push(Run { depth: runs[last].depth + 1, moves: Vec::new() }),
            StudyEntry::CloseVariation => runs.push(Run { depth: runs[last].depth - 1, moves: Vec::new() }),
        }
    }
    if runs[0].moves.is_empty() {
        gui.text(room, &say!("study-no-moves"), TextStyle::SMALL.centred());
        return None;
    }
    let tile = |node: NodeId| {
        let step = study.step(node).expect("a listed node comes after a move");
        let marks = study[node].annotation.split(' ').next().unwrap_or_default();
        let dot = (!study[node].comment.is_empty()).then_some(Colour::Advice);
        Tile { number: study[node].moves, seat: step.seat, label: (step_label(&step) + marks).into(), dot }
    };
    MoveList { runs: &runs, current: Some(*node), tile_width: 46.0, spoken }.draw(gui, room, tile)
}

fn draw_notes(gui: &mut Gui, mut room: Rect, studying: &mut Studying) {
    let (node, buttons) = (studying.node, room.cut_bottom(54.0).shrink2(vec2(0.0, 3.0)).columns(2, 6.0));
    let (field, typed) = (room.cut_bottom(57.0 * gui.look.size.max(1.0)), studying.comment.clone());
    gui.text(room, &studying.study[node].comment, TextStyle::text(15.0).left().colour(Colour::Advice));
    gui.within(field, |gui| {
        // A file's comment may be longer than one that can be typed, and must not be cut.
        let limit = LONGEST_COMMENT.max(typed.len());
        if gui.field("comment", &say!("study-comment"), &mut studying.comment, &say!("study-comment-hint"), limit) {
            gui.focus_on(None);
        }
    });
    if studying.comment != typed {
        let comment = studying.comment.clone();
        studying.edit().set_comment(node, &comment);
    }
    let promote = Button::new("promote", say!("study-promote")).enabled(!studying.study.is_on_main_line(node));
    if gui.button(buttons[0], promote) {
        studying.edit().promote(node);
    }
    match studying.before_deletion {
        Some(_) if gui.button(buttons[1], Button::new("delete", say!("study-undo-delete"))) => studying.undo_deletion(),
        None if gui
            .button(buttons[1], Button::new("delete", say!("study-delete-move")).enabled(node != Study::START)) =>
        {
            studying.delete()
        }
        _ => {}
    }
}

fn draw_steps(gui: &mut Gui, room: Rect, Studying { study, node, .. }: &Studying) -> Option<NodeId> {
    let (before, next) = (study[*node].from.map(|(parent, _)| parent), study[*node].children.first().copied());
    let steps = [
        (Button::icon("first", Icon::First, say!("study-to-start")), before.map(|_| Study::START)),
        (Button::icon("back", Icon::Left, say!("review-step-back")).key(Action::Undo), before),
        (Button::icon("next", Icon::Right, say!("review-step-on")).key(Action::Redo), next),
        (Button::icon("last", Icon::Last, say!("study-to-end")), next.map(|next| study.end_of_line(next))),
    ];
    let mut chosen = None;
    for ((button, target), cell) in steps.into_iter().zip(room.expand(4.0).columns(4, 0.0)) {
        let is_chosen = gui.button(cell, button.enabled(target.is_some()));
        chosen = target.filter(|_| is_chosen).or(chosen);
    }
    chosen
}
