//! A series of hunts, and the record of the current one.

use crate::{Coach, Event, HuntOver, Move, Note, Phase, Reveal, SaveError, Settings, State, Status, Turn};
use crate::{hunt::Hunt, notes, save::Save, turn::Step, wording};

const HISTORY_LENGTH: usize = 20;

#[derive(Clone, Debug)]
pub struct Game {
    settings: Settings,
    hunt: Hunt,
    /// Never empty: it begins with the start.
    pub(crate) steps: Vec<Step>,
    pub(crate) assisted: bool,
}

impl Game {
    pub fn new(settings: Settings) -> Self {
        let (hunt, started) = Hunt::start(&settings);
        Self { settings, hunt, steps: vec![started], assisted: false }
    }

    /// A move to a state that is not connected gets a turn that says so, and leaves no other trace.
    pub fn play(&mut self, played: Move) -> Result<Turn, HuntOver> {
        let step = self.hunt.play(played)?;
        if step.event != Event::NotConnected {
            self.steps.push(step);
        }
        Ok(self.turn_of(step, &self.steps))
    }

    pub fn quit(&mut self) -> Result<Turn, HuntOver> {
        self.steps.push(self.hunt.quit()?);
        Ok(self.turn())
    }

    /// Starts the next hunt of the series.
    pub fn play_again(&mut self) -> Turn {
        *self = Self::new(self.settings.for_next_hunt());
        self.turn()
    }

    /// Skips to the next hunt in which nobody stands where they stand now.
    pub fn reset(&mut self) -> Turn {
        let before = self.hunt.placement();
        loop {
            let turn = self.play_again();
            if self.hunt.placement().all_moved_from(before) {
                return turn;
            }
        }
    }

    /// The same hunt after its first `moves` moves.
    pub(crate) fn after(&self, moves: usize, settings: Settings) -> Self {
        let mut earlier = Self::new(settings);
        self.moves().take(moves).for_each(|played| earlier.steps.extend(earlier.hunt.play(played)));
        earlier
    }

    pub fn turn(&self) -> Turn {
        self.turn_at(self.steps.len() - 1)
    }

    /// The moves that count from here. There are none once the hunt is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        // A daze hides the location, but the history still ends with it.
        let moves = self.settings.rules.routes.legal_moves(self.hunt.placement().player);
        moves.filter(|_| !self.is_over()).collect()
    }

    /// Every turn of this hunt.
    pub fn log(&self) -> Vec<Turn> {
        (0..self.steps.len()).map(|index| self.turn_at(index)).collect()
    }

    /// What was last heard in each state visited with a clear head, in the order of their numbers.
    pub fn notes(&self) -> Vec<Note> {
        notes::taken_over(&self.steps)
    }

    /// The settings that deal this very hunt again.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The current step in one line, hidden positions included.
    pub fn trace(&self) -> String {
        let [player, dogs, jarnaby] = self.hunt.placement().states().map(State::abbreviation);
        let seed = &self.settings.seed;
        let moves = self.status().moves;
        format!("seed {seed}, move {moves}: player {player}, dogs {dogs}, Jarnaby {jarnaby}")
    }

    /// A short code of settings and moves, safe in a URL.
    pub fn save(&self) -> String {
        self.as_save().encode()
    }

    /// Replays a code from [`Game::save`], and refuses it whole if any part can't be played.
    pub fn load(code: &str) -> Result<Self, SaveError> {
        Self::replay(Save::decode(code)?)
    }

    /// The same hunt, with other names for the dogs and the villain.
    pub(crate) fn renamed(self, names: &crate::Names) -> Self {
        let mut save = self.as_save();
        save.settings.names = names.clone();
        Self::replay(save).unwrap_or(self)
    }

    pub(crate) fn as_save(&self) -> Save {
        let settings = self.settings.clone();
        let moves = self.moves().collect();
        Save { settings, moves, quit: self.phase() == Phase::Quit, assisted: self.assisted }
    }

    pub(crate) fn replay(save: Save) -> Result<Self, SaveError> {
        let mut game = Self::new(save.settings);
        game.assisted = save.assisted;
        for played in save.moves {
            let step = game.hunt.play(played).ok().filter(|step| step.event != Event::NotConnected);
            game.steps.push(step.ok_or(SaveError::Impossible)?);
        }
        if save.quit {
            game.quit().map_err(|HuntOver| SaveError::Impossible)?;
        }
        Ok(game)
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().filter_map(|step| step.played)
    }

    /// The hunt as it stood after so many moves, for a question: with the coach on, and with nothing traced.
    pub(crate) fn position_after(&self, moves: usize) -> Self {
        self.after(moves, Settings { coach: Coach::Always, trace: false, ..self.settings.clone() })
    }

    /// It grows with each move, and with the first help.
    pub(crate) fn progress(&self) -> usize {
        2 * self.steps.len() + usize::from(self.assisted)
    }

    /// Whether this is an unfinished hunt, played on from where it stood.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.settings.seed == earlier.settings.seed
            && !earlier.is_over()
            && self.moves().take(earlier.steps.len() - 1).eq(earlier.moves())
    }

    pub(crate) fn last_step(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    pub(crate) fn status(&self) -> Status {
        self.last_step().status
    }

    pub(crate) fn phase(&self) -> Phase {
        self.status().phase
    }

    pub(crate) fn is_over(&self) -> bool {
        self.phase() != Phase::Playing
    }

    pub(crate) fn reveal(&self) -> Option<Reveal> {
        self.is_over().then(|| self.hunt.reveal())
    }

    fn turn_at(&self, index: usize) -> Turn {
        self.turn_of(self.steps[index], &self.steps[..=index])
    }

    pub(crate) fn turn_of(&self, step: Step, so_far: &[Step]) -> Turn {
        Turn {
            played: step.played,
            event: step.event,
            message: wording::message(step, &self.settings.names).to_string(),
            status: step.status,
            history: history(so_far),
            reveal: (step.status.phase != Phase::Playing).then(|| self.hunt.reveal()),
            rules: (step.event == Event::Started).then_some(self.settings.rules),
        }
    }
}

/// The last states flown into, oldest first.
pub(crate) fn history(steps: &[Step]) -> Vec<State> {
    let mut history: Vec<State> =
        steps.iter().rev().filter_map(Step::flown_into).take(HISTORY_LENGTH).collect();
    history.reverse();
    history
}
