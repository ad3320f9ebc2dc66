//! The settings, as flags. They come from the same table as the page's attributes.

use crate::link;
use anyhow::{Result, ensure};
use catalogue::text;
use clap::{Arg, ArgMatches, Command};
use find_your_dogs::setup::{SETTINGS, Setting, Setup};
use find_your_dogs::{Game, Seed};

const HEADING: &str = "Settings";

/// Those that were given, by name.
pub struct Flags(Vec<(String, String)>);

impl Flags {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The seed, for a command that takes no other setting.
    pub fn seed_alone(&self) -> Option<Seed> {
        self.0.iter().all(|(name, _)| name == "seed").then(|| self.setup().settings.seed)
    }

    pub fn game(&self) -> Result<Game> {
        let setup = self.setup();
        let Some(code) = &setup.save else { return Ok(setup.deal()?) };
        ensure!(self.0.len() == 1, text!("flags.save-alone"));
        link::open(code)
    }

    fn setup(&self) -> Setup {
        let setup = Setup::read(&self.0);
        link::warn_of_odd_space(&setup);
        setup
    }
}

fn flag(name: &'static str, [value, help]: [&'static str; 2]) -> Arg {
    Arg::new(name).long(name).global(true).value_name(value).help(help).help_heading(HEADING)
}

/// Checked as it is read, so that clap names the flag at fault.
fn checked_flag(setting: &'static Setting) -> Option<Arg> {
    let check = |text: &str| (setting.read)(&mut Setup::default(), text).map(|()| text.to_owned());
    Some(flag(setting.name, setting.flag?).allow_negative_numbers(true).value_parser(check))
}

impl clap::Args for Flags {
    fn augment_args(command: Command) -> Command {
        let save = flag("save", ["CODE", "A save code or a link, in place of all the settings above"]);
        command.args(SETTINGS.iter().filter_map(checked_flag)).arg(save)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| Some((name.into(), matches.try_get_one::<String>(name).ok()??.clone()));
        Ok(Self(SETTINGS.iter().filter_map(|setting| given(setting.name)).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
