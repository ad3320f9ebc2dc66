//! The settings, as flags. They are named like the page's attributes.

use crate::link;
use anyhow::{Context, Result, ensure};
use clap::Parser;
use common::program;
use find_your_dogs::{Coach, Count, Game, Name, ParseError, Placement, Preset, Routes, Seed, Settings};

#[derive(Default, PartialEq, Parser)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// Up to 64 characters that decide the hunts [default: random]
    #[arg(long, global = true, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// classic, careful (one wrong call loses) or deadline (eight moves)
    #[arg(long, global = true)]
    preset: Option<Preset>,
    /// Good calls that win
    #[arg(long, global = true, value_name = "1-5")]
    calls_to_win: Option<Count<5>>,
    /// Wrong calls that lose
    #[arg(long, global = true, value_name = "1-5")]
    calls_to_lose: Option<Count<5>>,
    /// Flights that a daze lasts
    #[arg(long, global = true, value_name = "1-3")]
    daze_moves: Option<Count<3>>,
    /// Moves allowed
    #[arg(long, global = true, value_name = "1-40|none", value_parser = move_limit)]
    move_limit: Option<MoveLimit>,
    /// Your own map, joining all eight states
    #[arg(long, global = true, value_name = "1-2,1-3,...")]
    routes: Option<Routes>,
    /// The player, the dogs and Jarnaby, for the first hunt
    #[arg(long, global = true, value_name = "1,5,6")]
    start: Option<Placement>,
    /// The dogs' names
    #[arg(long, global = true, value_name = "NAME,NAME", value_parser = two_names)]
    dogs: Option<[Name; 2]>,
    /// Jarnaby's name
    #[arg(long, global = true, value_name = "NAME")]
    villain: Option<Name>,
    /// When hints are allowed
    #[arg(long, global = true, value_name = "always|after")]
    coach: Option<Coach>,
    /// A save code or a link, in place of all the settings above
    #[arg(long, global = true, value_name = "CODE")]
    save: Option<String>,
}

/// Under a name of its own, since clap reads a nested `Option` as a flag whose value may be left out.
type MoveLimit = Option<Count<40>>;

fn move_limit(text: &str) -> Result<MoveLimit, ParseError> {
    (!text.trim().eq_ignore_ascii_case("none")).then(|| text.parse()).transpose()
}

fn two_names(text: &str) -> Result<[Name; 2]> {
    let names: Vec<Name> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    names.try_into().ok().context("Expected two names with a comma between them.")
}

impl Flags {
    pub fn game(mut self) -> Result<Game> {
        if let Some(code) = self.save.take() {
            ensure!(self == Self::default(), "--save takes no other settings: its code holds them.");
            return link::open(&code);
        }
        let seed = program::seed(self.seed)?;
        let mut settings = Settings::from_preset(seed, self.preset.unwrap_or(Preset::Classic));
        let Settings { rules, names, .. } = &mut settings;
        rules.calls_to_win = self.calls_to_win.unwrap_or(rules.calls_to_win);
        rules.calls_to_lose = self.calls_to_lose.unwrap_or(rules.calls_to_lose);
        rules.daze_moves = self.daze_moves.unwrap_or(rules.daze_moves);
        rules.move_limit = self.move_limit.unwrap_or(rules.move_limit);
        rules.routes = self.routes.unwrap_or(rules.routes);
        names.dogs = self.dogs.unwrap_or_else(|| names.dogs.clone());
        names.villain = self.villain.unwrap_or_else(|| names.villain.clone());
        settings.start = self.start;
        settings.coach = self.coach.unwrap_or(settings.coach);
        Ok(Game::new(settings))
    }
}
