//! `language list`, `language new` and `language check`.

use std::path::Path;
use std::process::ExitCode;

use super::Failure;
use super::output::{self};
use pips_packs::Languages;
use pips_words::columns;

#[derive(clap::Subcommand)]
pub(super) enum LanguageCommand {
    /// List the built-in languages and your own
    List,
    /// Copy a language, or English for a new one, to the folder where you can edit it
    New {
        /// Such as nl or pt-PT
        code: String,
    },
    /// Report each message that is malformed or missing, with its file and its line
    Check {
        /// A language's folder, or its code in `language list`
        language: String,
    },
}

pub(super) fn run(command: LanguageCommand, data_dir: &Path) -> Result<ExitCode, Failure> {
    let languages = Languages::new(Some(data_dir));
    match command {
        LanguageCommand::List => {
            let table = columns("<<", languages.codes().iter().map(|code| row![code, languages.name(code)]));
            let folder = data_dir.join("languages");
            output::print(&format!("{table}\nTo add or mend a language, put its folder in {}", folder.display()))?;
        }
        LanguageCommand::New { code } => output::print(&format!(
            "Wrote {}. Play in it:\n\n    pips-and-pebbles --language {code}\n\n\
             Then edit its files: the game shows each change as you save it.",
            languages.start(&code)?.display()
        ))?,
        LanguageCommand::Check { language } => return check(&languages, &language),
    }
    Ok(ExitCode::SUCCESS)
}

fn check(languages: &Languages, code_or_path: &str) -> Result<ExitCode, Failure> {
    let language = match Path::new(code_or_path).canonicalize().ok().filter(|path| path.is_dir()) {
        Some(folder) => languages.open_folder(&folder),
        None => languages.open(&languages.find(code_or_path).ok_or_else(|| languages.refusal(code_or_path))?),
    };
    let (malformed, missing) = (language.problems.len(), language.missing.len());
    // Malformed messages are printed last, so that a long list of missing ones does not scroll them away.
    let lines: String =
        language.missing.iter().chain(&language.problems).map(|problem| problem.message().english() + "\n").collect();
    output::print(&format!("{lines}{}: {malformed} malformed, {missing} missing.", language.code))?;
    Ok(if malformed + missing == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
