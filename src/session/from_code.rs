//! Carrying on with an activity from its hand-in code. No work that this browser holds is lost by it.

use super::view::DialogView;
use super::{Session, Slot};
use crate::course::{Activity, HandIn};
use crate::{Game, SaveError};
use catalogue::{Sentence, sentence};

impl Session {
    pub(super) fn take_up_code(&mut self, text: &str) {
        if !self.may_start_afresh() {
            return;
        }
        if let Err(fault) = self.work_in(text).and_then(|work| self.take_up_work(work)) {
            self.say(fault.clone());
            self.dialog = Some(DialogView::FromCode { fault: Some(fault) });
        }
    }

    /// Refused unless it is work for this activity.
    pub(super) fn work_in(&self, text: &str) -> Result<HandIn, Sentence> {
        let work = HandIn::first_in(text).ok_or(sentence!("from-code.none"))?.map_err(why_unreadable)?;
        if work.is_for(&self.setup) { Ok(work) } else { Err(sentence!("from-code.other-activity")) }
    }

    /// Whether a move or an answer has been made.
    pub(super) fn has_work(&self) -> bool {
        match &self.activity {
            Some(Activity::Questions(questions)) => {
                !questions.answers.is_empty() || !questions.flights.is_empty()
            }
            activity => activity.as_ref().is_some_and(|hunts| hunts.done() > 0 || self.game.steps.len() > 1),
        }
    }

    fn take_up_work(&mut self, work: HandIn) -> Result<(), Sentence> {
        let (activity, last) =
            work.continued(&self.setup, &mut self.solvers.borrow_mut()).map_err(why_unreadable)?;
        self.check_nothing_is_lost(&work, &activity, last.as_ref())?;
        let name = super::activity::name_lines(work.name.clone(), work.id);
        self.storage.write(Slot::Name, name.clone());
        self.storage.write(Slot::Student, name);
        self.storage.write(
            Slot::AttemptMark,
            Some(work.attempt).filter(|mark| !mark.is_empty()).into_iter().collect(),
        );
        self.activity = Some(activity);
        if let Some(last) = last {
            self.game = last;
        }
        if matches!(self.activity, Some(Activity::Questions(_))) {
            self.store();
            self.ask_due();
        } else {
            self.show_as_it_stands();
        }
        self.notify(sentence!("from-code.taken", name = work.name), None);
        Ok(())
    }

    fn check_nothing_is_lost(
        &self,
        work: &HandIn,
        theirs: &Activity,
        last: Option<&Game>,
    ) -> Result<(), Sentence> {
        let Some(own) = self.activity.as_ref().filter(|_| self.has_work()) else { return Ok(()) };
        let (handed_in, mark) = (own.to_hand_in(Some(&self.game)), self.author().attempt);
        let is_one_attempt = mark.is_empty() || mark == work.attempt;
        let is_further = theirs.progress(last) > own.progress(Some(&self.game));
        match (handed_in.leads_to(&work.activity), work.activity.leads_to(&handed_in)) {
            (true, _) if is_one_attempt && is_further => Ok(()),
            (_, true) if is_one_attempt => Err(sentence!("from-code.behind")),
            _ => Err(sentence!("from-code.other-work")),
        }
    }
}

fn why_unreadable(cause: SaveError) -> Sentence {
    match cause {
        SaveError::LaterVersion(_) => sentence!("from-code.later-version"),
        _ => sentence!("from-code.damaged"),
    }
}
