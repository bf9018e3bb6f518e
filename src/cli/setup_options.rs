//! The flags of the options that the games declare, such as `--pot` and `--piles`.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::options::number;
use pips_core::rules::{Game, OptionKind, RuleError, SetupOption, WrittenPosition};

/// Each option that was given, with its value.
#[derive(Default, PartialEq)]
pub(super) struct SetupOptions(pub(super) Vec<(SetupOption, Typed)>);

#[derive(Clone, PartialEq)]
pub(super) enum Typed {
    Numbers(Vec<u32>),
    /// The holes, the homes and the turn of a mancala.
    WholePosition(WrittenPosition),
}

fn all_options() -> Vec<SetupOption> {
    let mut all = Vec::new();
    for &option in Game::ALL.into_iter().flat_map(|game| game.traits().options) {
        all.extend((!all.contains(&option)).then_some(option));
    }
    all
}

fn flag(SetupOption { name, help, kind, .. }: SetupOption) -> Arg {
    let flag = Arg::new(name).long(name).help(help);
    match kind {
        OptionKind::Number => {
            flag.value_name("N").value_parser(|text: &str| number(text).map(|one| Typed::Numbers(vec![one])))
        }
        OptionKind::List => flag.value_name("N,N").allow_hyphen_values(true).value_parser(numbers),
        OptionKind::Board => flag.value_name("N,...").allow_hyphen_values(true).value_parser(board),
        OptionKind::Switch => {
            let flag =
                flag.help_heading("House rules (--RULE turns one on, --RULE=no turns it off)").value_name("yes|no");
            flag.num_args(0..=1).require_equals(true).default_missing_value("yes").value_parser(switch)
        }
    }
}

impl Args for SetupOptions {
    fn augment_args(command: Command) -> Command {
        command.args(all_options().into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SetupOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |option: SetupOption| Some((option, matches.get_one::<Typed>(option.name)?.clone()));
        Ok(Self(all_options().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}

fn numbers(text: &str) -> Result<Typed, String> {
    // Keep an empty item between commas, so that it is reported as a missing number.
    let items =
        text.split(',').map(str::trim).flat_map(|item| item.split_whitespace().chain(item.is_empty().then_some("")));
    items.map(number).collect::<Result<_, _>>().map(Typed::Numbers)
}

fn board(text: &str) -> Result<Typed, String> {
    let is_whole = text.contains(['/', 'S', 's', 'N', 'n']) || text.matches('-').count() >= 11;
    if is_whole {
        text.parse().map(Typed::WholePosition).map_err(|why: RuleError| why.reason.english())
    } else {
        numbers(text)
    }
}

fn switch(text: &str) -> Result<Typed, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => Ok(Typed::Numbers(vec![1])),
        "no" | "off" | "false" => Ok(Typed::Numbers(vec![0])),
        _ => Err("choose yes or no"),
    }
}
