//! A browser and its tabs, which do for a session what the page does.

use super::*;
use find_your_dogs::course::{Activity, Author, HandIn};
use find_your_dogs::progress::Day;
use find_your_dogs::session::view::{DialogView, ResultsView, Screen, View};
use find_your_dogs::session::{
    Command, Dialog, HostKind, Refusal, Reply, Session, SessionEvent, Slot, StoredLines,
};
use find_your_dogs::{Action, Coach, Progress};
use std::collections::BTreeMap;

/// The player is in WA, the dogs are in NSW and Jarnaby is in the ACT.
pub const HUNT: &str = "seed=a&start=1,5,6&autostart";
/// Each set of settings has these to itself.
const OWN_SLOTS: [Slot; 5] = [Slot::Games, Slot::LastGame, Slot::Marks, Slot::Name, Slot::AttemptMark];
const SHARED_SLOTS: [Slot; 7] = [
    Slot::Student,
    Slot::Attempts,
    Slot::DailyAnswers,
    Slot::Preset,
    Slot::Guide,
    Slot::Levels,
    Slot::Practice,
];

/// By the settings' identity, which is empty for a shared slot.
type LocalStorage = BTreeMap<(String, Slot), Vec<String>>;

#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<LocalStorage>>);

/// It sleeps: it hears of other tabs only when it acts, or is woken.
pub struct Tab {
    pub browser: Browser,
    pub session: Session,
    pub view: View,
    /// Those of the last command, and of any solving that followed.
    pub events: Vec<SessionEvent>,
    pub today: Day,
    query: String,
    host: HostKind,
    /// What each slot held when this tab last looked.
    known: BTreeMap<Slot, Vec<String>>,
}

impl Browser {
    pub fn open(&self, query: &str) -> Tab {
        self.open_as(HostKind::Plain, query)
    }

    pub fn open_as(&self, host: HostKind, query: &str) -> Tab {
        self.open_on("2027-01-01", host, query)
    }

    pub fn open_on(&self, date: &str, host: HostKind, query: &str) -> Tab {
        Tab::open(self.clone(), host, query, Vec::new(), day(date))
    }

    pub fn lines(&self, query: &str, slot: Slot) -> Vec<String> {
        self.0.borrow().get(&key(query, slot)).cloned().unwrap_or_default()
    }

    pub fn store(&self, query: &str, slot: Slot, lines: &[impl ToString]) -> &Self {
        self.0.borrow_mut().insert(key(query, slot), lines.iter().map(ToString::to_string).collect());
        self
    }
}

fn key(query: &str, slot: Slot) -> (String, Slot) {
    (if OWN_SLOTS.contains(&slot) { format!("{:?}", setup(query).identity()) } else { String::new() }, slot)
}

impl Tab {
    /// In a browser of its own.
    pub fn new(query: &str) -> Self {
        Browser::default().open(query)
    }

    /// In a browser that holds these games.
    pub fn resuming(query: &str, games: &[&str]) -> Self {
        Browser::default().store(query, Slot::Games, games).open(query)
    }

    fn open(browser: Browser, host: HostKind, query: &str, before_reload: Vec<String>, today: Day) -> Self {
        let slots = OWN_SLOTS.into_iter().chain(SHARED_SLOTS).map(|slot| (slot, browser.lines(query, slot)));
        let known: BTreeMap<_, _> = slots.chain([(Slot::Tab, before_reload)]).collect();
        let stored = known.iter().map(|(&slot, lines)| StoredLines(slot, lines.clone())).collect();
        let mut session = Session::new(setup(query), host, stored, solvers()).unwrap();
        let Reply { view, events, writes, unsolved } =
            session.dispatch(Command::Open(Vec::new()), today).unwrap();
        let mut tab = Self { browser, session, view, events, today, query: query.into(), host, known };
        tab.finish(writes, unsolved);
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::open(
            self.browser.clone(),
            self.host,
            &self.query,
            self.known[&Slot::Tab].clone(),
            self.today,
        );
        self
    }

    /// The same address in a new tab of the same browser.
    pub fn again(&self) -> Self {
        self.browser.open_as(self.host, &self.query)
    }

    /// Returns whether what other tabs have done changed the picture.
    pub fn wake(&mut self) -> bool {
        self.catch_up(None).unwrap();
        self.events.contains(&SessionEvent::CaughtUp)
    }

    pub fn try_to(&mut self, command: Command) -> Result<(), Refusal> {
        self.catch_up(Some(command.into()))
    }

    fn catch_up(&mut self, command: Option<Box<Command>>) -> Result<(), Refusal> {
        let now = OWN_SLOTS.into_iter().chain(SHARED_SLOTS).map(|slot| StoredLines(slot, self.lines(slot)));
        let changes: Vec<_> = now.filter(|StoredLines(slot, lines)| self.known[slot] != *lines).collect();
        self.known.extend(changes.iter().map(|stored| (stored.0, stored.1.clone())));
        self.events.clear();
        self.dispatch(Command::Stored(changes, command))
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.try_to(command).unwrap();
        self
    }

    fn dispatch(&mut self, command: Command) -> Result<(), Refusal> {
        let reply = self.session.dispatch(command, self.today)?;
        self.view = reply.view;
        self.events.extend(reply.events);
        self.finish(reply.writes, reply.unsolved);
        Ok(())
    }

    fn finish(&mut self, writes: Vec<StoredLines>, unsolved: Vec<find_your_dogs::Rules>) {
        for StoredLines(slot, lines) in writes {
            if slot != Slot::Tab {
                self.browser.store(&self.query, slot, &lines);
            }
            self.known.insert(slot, lines);
        }
        for &rules in &unsolved {
            while solvers().borrow_mut().for_rules(rules).work() == Progress::Working {}
        }
        if !unsolved.is_empty() {
            self.dispatch(Command::Solved).unwrap();
        }
    }

    pub fn make(&mut self, Move { action, state }: Move) -> &mut Self {
        self.send(if action == Action::Fly { Command::Fly(state) } else { Command::Call(state) })
    }

    /// Such as "fly 3, call 5".
    pub fn play(&mut self, moves: &str) -> &mut Self {
        moves.split(',').fold(self, |tab, text| tab.make(text.parse().unwrap()))
    }

    pub fn move_once(&mut self) -> &mut Self {
        self.make(self.game().legal_moves()[0])
    }

    pub fn quit(&mut self) -> &mut Self {
        self.send(Command::Quit)
    }

    pub fn play_again(&mut self) -> &mut Self {
        self.send(Command::PlayAgain)
    }

    /// Makes the coach's moves to the end of the hunt, unassisted.
    pub fn play_well(&mut self) -> &mut Self {
        let made = self.game().log().iter().filter_map(|turn| turn.played).collect::<Vec<_>>();
        let mut settings = self.game().settings().clone();
        settings.coach = Coach::Always;
        let mut coach = Game::new(settings);
        made.iter().for_each(|&played| _ = coach.play(played));
        coach.play_out(solvers().borrow_mut().for_rules(coach.settings().rules)).unwrap();
        coach.log().iter().filter_map(|turn| turn.played).skip(made.len()).fold(self, Self::make)
    }

    /// Picks states such as "28" and checks them, or makes moves such as "f4,c5".
    pub fn answer(&mut self, answer: &str) -> &mut Self {
        if answer.starts_with(['f', 'c']) {
            return self.play(answer);
        }
        answer
            .chars()
            .fold(self, |tab, digit| tab.send(Command::Pick(state(&digit.to_string()))))
            .send(Command::Check)
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn save(&self) -> String {
        self.game().save()
    }

    pub fn lines(&self, slot: Slot) -> Vec<String> {
        self.browser.lines(&self.query, slot)
    }

    /// The newest of the unfinished games.
    pub fn stored(&self) -> String {
        self.lines(Slot::Games).pop().unwrap()
    }

    pub fn screen(&self) -> &'static str {
        match self.view.screen {
            Screen::Start(_) => "start",
            Screen::Hunt(_) => "hunt",
            Screen::Ending(_) => "ending",
            Screen::Review(_) => "review",
            Screen::Question(_) => "question",
        }
    }

    pub fn notice(&self) -> String {
        self.view.notice.iter().map(|notice| notice.text.to_string()).collect()
    }

    pub fn caption(&self) -> String {
        self.view.captions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// It is closed again.
    pub fn dialog(&mut self, dialog: Dialog) -> DialogView {
        self.wake();
        let shown = self.send(Command::Show(dialog)).view.dialog.clone().unwrap();
        self.send(Command::Cancel);
        shown
    }

    /// The link's settings, and then the lines that come before the link.
    pub fn shared(&mut self) -> (String, Vec<String>) {
        let DialogView::Share(share) = self.dialog(Dialog::Share) else { panic!("nothing to share") };
        (share.query, share.lines.iter().map(ToString::to_string).collect())
    }

    pub fn results(&mut self) -> ResultsView {
        let DialogView::Results(results) = self.dialog(Dialog::Results) else { panic!("no results") };
        results
    }

    /// The results' rows, such as "won 9 100".
    pub fn rows(&mut self) -> Vec<String> {
        let text = |cells: &[_]| cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        self.results().rows.iter().map(|row| text(&row.cells)).collect()
    }

    /// As it is stored.
    pub fn activity(&self) -> Activity {
        Activity::load(&setup(&self.query), &self.stored(), &mut solvers().borrow_mut()).unwrap().0
    }

    /// As a student gets it, with the attempt's mark.
    pub fn hand_in_as(&mut self, name: &str, id: &str) -> String {
        self.send(Command::Show(Dialog::HandIn)).send(Command::Name(name.into(), id.into()));
        let Some(DialogView::Results(results)) = self.view.dialog.clone() else { panic!("no results") };
        self.send(Command::Cancel);
        results.hand_in.unwrap().code.unwrap()
    }

    /// With no ID and no mark, as in the first version.
    pub fn hand_in(&self, name: &str, query: &str) -> String {
        hand_in(name, query, &self.stored()).unwrap().code()
    }
}

pub fn hand_in(name: &str, query: &str, record: &str) -> Result<HandIn, find_your_dogs::ParseError> {
    let (activity, current) = Activity::load(&setup(query), record, &mut solvers().borrow_mut()).unwrap();
    HandIn::new(Author { name, ..Author::default() }, &setup(query), &activity, current.as_ref())
}
