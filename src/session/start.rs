//! The start screen, where a player chooses a hunt.

use super::opening::first_hunt;
use super::saved_games::TabScreen;
use super::{Dialog, Mode, Session, Slot};
use crate::{Game, ParseError, Preset, Seed, Settings};

impl Session {
    /// Leaves the hunt where it is stored, for the one that the settings name or a new one. An activity keeps its hunt.
    pub(super) fn go_home(&mut self) -> Result<(), ParseError> {
        if self.activity.is_none() {
            self.game = first_hunt(&self.setup)?.0;
            self.deal_preferred()?;
            self.storage.set_current(None);
            if let Some(line) = self.line_to_open().filter(|_| self.names_a_hunt()) {
                _ = self.resume(&line);
            }
        }
        self.show_start();
        Ok(())
    }

    pub(super) fn show_start(&mut self) {
        self.mode = Mode::Start;
        self.dialog = None;
        self.is_returning = false;
        self.storage.store_screen(TabScreen::Start);
    }

    pub(super) fn choose_preset(&mut self, preset: Preset) -> Result<(), ParseError> {
        self.storage.write(Slot::Preset, vec![Preset::NAMED[preset as usize].0.into()]);
        self.go_home()
    }

    /// Deals the preset that the player last chose, unless an author has set the hunt.
    pub(super) fn deal_preferred(&mut self) -> Result<(), ParseError> {
        if let Some(preset) =
            self.storage.first_line(Slot::Preset).parse().ok().filter(|_| self.setup.is_free_play())
        {
            self.game = self.chosen_hunt(preset, None)?;
        }
        Ok(())
    }

    pub(super) fn carry_on(&mut self) {
        match &self.other_hunts()[..] {
            // Another tab may have finished it since it was offered.
            [] => self.notice = None,
            [only] => self.resume_other(&only.save()),
            _ => self.show_dialog(Dialog::Unfinished),
        }
    }

    pub(super) fn resume_other(&mut self, code: &str) {
        if self.other_hunts().iter().any(|game| game.save() == code) && self.resume(code).is_ok() {
            self.take_up();
        } else {
            self.show_dialog(Dialog::Unfinished);
        }
    }

    /// The player's preset, with the author's names and coach.
    pub(super) fn chosen_hunt(&self, preset: Preset, seed: Option<Seed>) -> Result<Game, ParseError> {
        let usual = first_hunt(&self.setup)?.0.settings().clone();
        Ok(Game::new(Settings { seed: seed.unwrap_or(usual.seed), preset, rules: preset.rules(), ..usual }))
    }
}
