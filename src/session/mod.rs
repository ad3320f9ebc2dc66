//! One element's whole state. It takes a command, and gives a view, what to store and what to announce.

mod activity;
mod coaching;
mod command;
mod daily;
mod event;
mod from_code;
mod guide;
mod hunt;
mod opening;
mod pencil;
mod question;
mod saved_games;
mod source;
mod start;
mod storage;
mod tabs;
pub mod view;

pub use crate::who::Who;
pub use command::{Command, Dialog, HostKind};
pub use event::SessionEvent;
pub use storage::{Slot, StoredLines};

use crate::coach::Solvers;
use crate::course::Activity;
use crate::progress::{Attempts, Day};
use crate::setup::Setup;
use crate::{Game, ParseError, Rules, Solver, Turn};
use catalogue::Sentence;
use coaching::ReviewMode;
use hunt::HuntMode;
use question::QuestionMode;
use serde::Serialize;
use std::{cell::RefCell, error::Error, mem::take, ops::Range, rc::Rc};
use storage::Storage;
use tsify::Tsify;
use view::{DialogView, Notice, Remedy, View};

/// A command that the rules refuse, such as a move after the end, leaves the session as it was.
pub type Refusal = Box<dyn Error>;

pub struct Session {
    setup: Setup,
    host: HostKind,
    storage: Storage,
    /// Shared by all of a page's sessions.
    solvers: Rc<RefCell<Solvers>>,
    today: Day,
    /// The hunt. A question brings its own position.
    game: Game,
    activity: Option<Activity>,
    mode: Mode,
    dialog: Option<DialogView>,
    notice: Option<Notice>,
    /// The command that will run once the coach has solved its rules.
    waiting: Option<Command>,
    /// A stored game that can't be read. It is kept until the player discards it.
    unreadable: Option<String>,
    /// True from resuming an earlier visit's work until the first move or answer.
    is_returning: bool,
    /// Whether `check_scoring` has given its one warning, or found no need for it.
    is_scoring_checked: bool,
    events: Vec<SessionEvent>,
}

enum Mode {
    Start,
    Hunt(HuntMode),
    Review(Box<ReviewMode>),
    Question(Box<QuestionMode>),
}

/// @internal
#[derive(Debug, Serialize, Tsify)]
pub struct Reply {
    pub view: View,
    /// To be stored in this order.
    pub writes: Vec<StoredLines>,
    pub events: Vec<SessionEvent>,
    /// The page solves these between frames, and then sends `Command::Solved`.
    #[serde(skip)]
    pub unsolved: Vec<Rules>,
}

impl Session {
    /// Its first command must be `Command::Open`, which takes long unless `rules_to_open` have been solved.
    pub fn new(
        setup: Setup,
        host: HostKind,
        stored: Vec<StoredLines>,
        solvers: Rc<RefCell<Solvers>>,
    ) -> Result<Self, ParseError> {
        Ok(Self {
            game: opening::first_hunt(&setup)?.0,
            setup,
            host,
            storage: Storage::holding(stored),
            solvers,
            today: Day::default(),
            activity: None,
            mode: Mode::Start,
            dialog: None,
            notice: None,
            waiting: None,
            unreadable: None,
            is_returning: false,
            is_scoring_checked: false,
            events: Vec::new(),
        })
    }

    pub fn dispatch(&mut self, command: Command, today: Day) -> Result<Reply, Refusal> {
        self.today = today;
        self.accept(command)?;
        if self.waiting.is_some() && self.rules_awaited().iter().all(|rules| self.is_solved(rules)) {
            self.run(Command::Solved)?;
        }
        self.check_scoring();
        Ok(Reply {
            view: self.view(),
            writes: self.storage.take_writes(),
            events: take(&mut self.events),
            unsolved: self.unsolved(),
        })
    }

    /// Replays some of the player's attempts, so that the statistics will open at once. Returns whether there are later ones.
    pub fn replay_attempts(&self, lines: Range<usize>) -> bool {
        let Attempts(all, replayed) = self.storage.attempts();
        let some = all.get(lines.start..lines.end.min(all.len())).filter(|_| self.setup.is_free_play());
        some.is_some_and(|some| Attempts(some, replayed).outcomes().count() == lines.len())
    }

    /// The hunt, or a question's position.
    pub fn game(&self) -> &Game {
        match &self.mode {
            Mode::Question(mode) => &mode.question.game,
            _ => &self.game,
        }
    }

    /// Unlike the game's own, it goes on through the flights of a sure win.
    pub fn log(&self) -> Vec<Turn> {
        match &self.mode {
            Mode::Question(mode) => mode.question.log(&mode.state),
            _ => self.game.log(),
        }
    }

    pub fn turn(&self) -> Turn {
        match &self.mode {
            Mode::Question(_) => self.log().pop().unwrap_or_else(|| self.game().turn()),
            _ => self.game.turn(),
        }
    }

    /// Runs a command, or keeps it waiting for the coach.
    fn accept(&mut self, command: Command) -> Result<(), Refusal> {
        if let Command::Stored(changes, given) = command {
            self.take_stored(changes);
            // A command that was chosen from an out-of-date picture is dropped. Help has been had even so.
            let is_current = !self.events.contains(&SessionEvent::CaughtUp);
            let given = given.filter(|given| is_current || **given == Command::Assist);
            return given.map_or(Ok(()), |given| self.accept(*given));
        }
        if self.rules_for(&command).iter().any(|rules| !self.is_solved(rules)) {
            self.waiting = Some(command);
            return Ok(());
        }
        let has_moved_on = command.replaces_waiting();
        self.run(command)?;
        self.waiting.take_if(|_| has_moved_on);
        Ok(())
    }

    fn run(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Open(changes) => self.open(changes)?,
            Command::Solved => self.go_on_after_solving()?,
            Command::Show(dialog) => self.show_dialog(dialog),
            Command::ShowDay(day) => self.dialog = Some(DialogView::Calendar(self.calendar_view(day))),
            Command::Cancel => self.cancel(),
            Command::Dismiss => self.notice = None,
            Command::Discard => self.discard_unreadable(),
            Command::ShowItem(index) => self.show_item(index),
            Command::Name(name, id) => self.take_name(name, id),
            Command::StartAfresh => self.start_afresh()?,
            Command::TakeUpCode(text) => self.take_up_code(&text),
            command if matches!(self.mode, Mode::Question(_)) => self.run_in_question(command),
            command => self.run_in_hunt(command)?,
        }
        Ok(())
    }

    /// The rules that the coach must have solved before a command runs. A move waits for none, since a host's script expects its turn at once.
    fn rules_for(&self, command: &Command) -> Vec<Rules> {
        let own = vec![self.game.settings().rules];
        match command {
            Command::Next => self.rules_for_next(),
            Command::Hint if matches!(self.mode, Mode::Hunt(_)) => own,
            Command::Review(_) | Command::Show(Dialog::Ask(_)) => own,
            Command::Show(Dialog::Share) if matches!(self.mode, Mode::Hunt(_)) => own,
            Command::Show(Dialog::Quit) if self.is_scoring() => own,
            Command::Show(Dialog::Results | Dialog::HandIn) | Command::ShowItem(_) => {
                self.activity.iter().flat_map(Activity::rules).collect()
            }
            Command::TakeUpCode(text) => {
                self.work_in(text).iter().flat_map(|work| work.activity.rules()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn rules_awaited(&self) -> Vec<Rules> {
        self.waiting.iter().flat_map(|command| self.rules_for(command)).collect()
    }

    fn unsolved(&self) -> Vec<Rules> {
        let mut wanted = self.rules_awaited();
        // An ending shows its score, and a scored hunt needs one the moment that it ends.
        if self.game.is_over() && matches!(self.mode, Mode::Hunt(_)) || self.is_scoring() {
            wanted.push(self.game.settings().rules);
        }
        if matches!(self.dialog, Some(DialogView::Statistics { recent: None, .. })) {
            wanted.extend(self.recent_rules());
        }
        wanted.extend(self.rules_of_next_level());
        wanted.retain(|rules| !self.is_solved(rules));
        wanted
    }

    fn go_on_after_solving(&mut self) -> Result<(), Refusal> {
        if matches!(self.dialog, Some(DialogView::Statistics { recent: None, .. })) {
            self.dialog = Some(self.statistics_dialog());
        }
        self.waiting.take().map_or(Ok(()), |command| self.run(command))
    }

    fn cancel(&mut self) {
        self.dialog = None;
        if let Mode::Hunt(mode) = &mut self.mode {
            mode.hint = None;
        }
    }

    fn is_solved(&self, rules: &Rules) -> bool {
        self.solvers.borrow().is_solved(rules)
    }

    fn with_solver<T>(&self, game: &Game, ask: impl FnOnce(&mut Solver) -> T) -> T {
        ask(self.solvers.borrow_mut().for_rules(game.settings().rules))
    }

    fn say(&mut self, sentence: Sentence) {
        self.events.push(SessionEvent::Say(sentence));
    }

    fn notify(&mut self, text: Sentence, remedy: Option<Remedy>) {
        self.say(text.clone());
        self.notice = Some(Notice { text, remedy });
    }
}
