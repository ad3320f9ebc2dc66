//! An activity in a session: counting its hunts, looking back, and starting afresh.

use super::opening::first_hunt;
use super::view::DialogView;
use super::{HostKind, Mode, Session, Slot};
use crate::course::{Activity, Author};
use crate::{Game, ParseError, Seed};
use catalogue::{Sentence, sentence};

impl Session {
    /// A scored hunt has one attempt, so there is no Reset, and no going back, until all are done.
    pub(super) fn is_scoring(&self) -> bool {
        matches!(&self.activity, Some(activity @ Activity::Hunts(_)) if activity.to_go() > 0)
    }

    pub(super) fn may_start_afresh(&self) -> bool {
        self.activity.is_some() && self.host != HostKind::Gradebook
    }

    /// A gradebook has the work already.
    pub(super) fn is_hand_in_due(&self) -> bool {
        self.host != HostKind::Gradebook
            && self.activity.as_ref().is_some_and(|activity| activity.to_go() == 0)
    }

    pub(super) fn add_to_activity(&mut self, ended: &Game) {
        if let Some(Activity::Hunts(hunts)) = &mut self.activity {
            hunts.add(ended, &mut self.solvers.borrow_mut());
            if self.host == HostKind::Gradebook {
                hunts.fit_gradebook();
            }
        }
    }

    pub(super) fn show_item(&mut self, index: usize) {
        match &self.activity {
            Some(Activity::Hunts(hunts)) => {
                let Some(earlier) = hunts.finished(index) else { return };
                self.open_review(Some(earlier));
                self.show_step(0);
            }
            Some(activity) if index < activity.done() => self.ask_in_activity(index),
            _ => {}
        }
    }

    /// The name and ID of this activity, or else those remembered from another.
    pub(super) fn author(&self) -> Author<'_> {
        let own = self.storage.lines(Slot::Name);
        let lines = if own.is_empty() { self.storage.lines(Slot::Student) } else { own };
        let [name, id] = [0, 1].map(|index| lines.get(index).map_or("", String::as_str));
        Author { name, id, attempt: self.storage.first_line(Slot::AttemptMark) }
    }

    /// Ties the work to its author and to a mark, so that a later stage is known for the same attempt.
    pub(super) fn begin_hand_in(&mut self) {
        let Author { name, id, attempt } = self.author();
        let (name, id) = (name.into(), id.into());
        if attempt.is_empty() && self.host != HostKind::Gradebook {
            self.storage.write(Slot::AttemptMark, Seed::random().iter().map(Seed::to_string).collect());
        }
        self.storage.write(Slot::Name, name_lines(name, id));
    }

    pub(super) fn take_name(&mut self, name: String, id: String) {
        for slot in [Slot::Name, Slot::Student] {
            self.storage.write(slot, name_lines(name.clone(), id.clone()));
        }
        let hand_in = self.hand_in_view();
        if let Some(DialogView::Results(results)) = &mut self.dialog {
            (results.student, results.student_id) = (name, id);
            results.hand_in = results.hand_in.take().and(hand_in);
        }
    }

    /// Clears the work and the name, and any other record of the activity that the first release left.
    pub(super) fn start_afresh(&mut self) -> Result<(), ParseError> {
        if !self.may_start_afresh() {
            return Ok(());
        }
        self.game = first_hunt(&self.setup)?.0;
        self.activity = Activity::new(&self.setup)?;
        let mut unreadable = self.storage.lines(Slot::Games).to_vec();
        unreadable.retain(|line| self.read(line).is_err());
        let record = self.stored_game();
        // In one write, so that no other tab finds the activity missing.
        self.storage.write(Slot::Games, [unreadable, vec![record.text.clone()]].concat());
        self.storage.set_current(Some(record));
        for slot in [Slot::Name, Slot::Student, Slot::AttemptMark, Slot::Marks] {
            self.storage.write(slot, Vec::new());
        }
        self.is_returning = false;
        match self.activity {
            Some(Activity::Questions(_)) => self.ask_due(),
            _ => self.begin(),
        }
        Ok(())
    }

    /// Tells the student once, as soon as it is known, if there can be no score.
    pub(super) fn check_scoring(&mut self) {
        if !self.is_scoring_checked && self.is_scoring() && self.is_solved(&self.game.settings().rules) {
            self.is_scoring_checked = true;
            if let Some(cause) = self.why_unscored() {
                self.notify(cause, None);
            }
        }
    }

    /// Nothing until the coach has solved the rules.
    fn why_unscored(&self) -> Option<Sentence> {
        let is_solved = self.is_solved(&self.game.settings().rules);
        match is_solved.then(|| self.with_solver(&self.game, |solver| solver.best_play()))? {
            Ok(best) => (best.win == 0.0).then(|| sentence!("activity.unwinnable")),
            Err(_) => Some(sentence!("activity.too-large")),
        }
    }

    /// How an activity of hunts stands.
    pub(super) fn activity_note(&self) -> Option<Sentence> {
        let activity = self.activity.as_ref().filter(|activity| matches!(activity, Activity::Hunts(_)))?;
        let is_new = matches!(self.mode, Mode::Start) && activity.done() == 0;
        Some(self.why_unscored().unwrap_or_else(|| match (activity.to_go(), activity.score()) {
            (count, _) if is_new => sentence!("activity.set", count = count),
            (count @ 1.., _) => sentence!("activity.to-go", count = count),
            (_, Some(score)) => sentence!("activity.scored", score = score),
            (_, None) => sentence!("activity.unscored"),
        }))
    }
}

pub(super) fn name_lines(name: String, id: String) -> Vec<String> {
    if id.is_empty() {
        Some(name).filter(|name| !name.is_empty()).into_iter().collect()
    } else {
        vec![name, id]
    }
}
