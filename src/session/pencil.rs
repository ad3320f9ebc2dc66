//! The player's own crossings-out. The game never reads them, so they are not help.
//!
//! A hunt's are stored as one line. "25.3 .0 SEED" crosses off states 2 and 5 for the dogs as of move 3, and none for
//! Jarnaby.

use super::view::MarksView;
use super::{Session, Slot};
use crate::who::Who;
use crate::{State, States};
use catalogue::sentence;
use common::text::listed;

const MOST_HUNTS: usize = 20;

/// Those for the dogs, or for Jarnaby.
#[derive(Clone, Copy, Default)]
struct Marks {
    states: States,
    /// How many moves had been made when they were last changed.
    moves: u16,
}

impl Session {
    pub(super) fn cross(&mut self, who: Who, state: State) {
        let marks = self.marks()[who as usize];
        // A new mark would make out-of-date ones look new too.
        let kept = if self.runs_since(who, marks) > 0 { States::default() } else { marks.states };
        let states: States = State::all().filter(|&one| kept.contains(one) != (one == state)).collect();
        self.change_marks(who, states);
        let villain = &self.game.settings().names.villain;
        let name = state.name_in_catalogue();
        self.say(match who {
            _ if !states.contains(state) => sentence!("pencil.uncrossed", state = name),
            Who::Dogs => sentence!("pencil.dogs-crossed", state = name),
            Who::Jarnaby => sentence!("pencil.jarnaby-crossed", state = name, villain = villain),
        });
    }

    pub(super) fn rub_out(&mut self, who: Who) {
        self.change_marks(who, States::default());
        self.say(match who {
            Who::Dogs => sentence!("pencil.dogs-cleared"),
            Who::Jarnaby => {
                sentence!("pencil.jarnaby-cleared", villain = &self.game.settings().names.villain)
            }
        });
    }

    /// After a turn, drops marks that no longer belong to the hunt, and says if a move has just outdated any.
    pub(super) fn update_marks(&mut self, has_moved: bool) {
        let all = self.marks();
        // Marks from further on are from an earlier go at this deal.
        if self.game.is_over() || all.iter().any(|marks| marks.moves > self.game.status().moves) {
            return self.store_marks(Default::default());
        }
        let event = self.game.last_step().event;
        let has_just_run = |who: Who| who.runs_at(event) && self.runs_since(who, all[who as usize]) == 1;
        if has_moved && Who::BOTH.into_iter().any(has_just_run) {
            self.say(sentence!("pencil.stale"));
        }
    }

    pub(super) fn marks_view(&self) -> Vec<MarksView> {
        let view = |(who, marks): (Who, Marks)| MarksView {
            who,
            states: marks.states,
            is_stale: self.runs_since(who, marks) > 0,
        };
        Who::BOTH.into_iter().zip(self.marks()).map(view).collect()
    }

    /// How often `who` has run since these marks were made, or 0 if there are none.
    fn runs_since(&self, who: Who, marks: Marks) -> usize {
        let since = self.game.steps.iter().skip(usize::from(marks.moves) + 1);
        since.filter(|step| marks.states.count() > 0 && who.runs_at(step.event)).count()
    }

    fn marks(&self) -> [Marks; 2] {
        let seed = self.game.settings().seed.to_string();
        let mut stored = self.storage.lines(Slot::Marks).iter().filter_map(|line| read(line));
        stored.find(|(_, own)| *own == seed).map(|(marks, _)| marks).unwrap_or_default()
    }

    fn change_marks(&mut self, who: Who, states: States) {
        let mut all = self.marks();
        all[who as usize] = Marks { states, moves: self.game.status().moves };
        self.store_marks(all);
    }

    fn store_marks(&mut self, all: [Marks; 2]) {
        let seed = self.game.settings().seed.to_string();
        let mut lines = self.storage.lines(Slot::Marks).to_vec();
        lines.retain(|line| read(line).is_none_or(|(_, own)| own != seed));
        if all.iter().any(|marks| marks.states.count() > 0) {
            let [dogs, jarnaby] = all.map(|marks| {
                format!("{}.{}", listed(marks.states.iter().map(State::number), ""), marks.moves)
            });
            lines.push(format!("{dogs} {jarnaby} {seed}"));
        }
        let latest = lines.split_off(lines.len().saturating_sub(MOST_HUNTS));
        self.storage.write(Slot::Marks, latest);
    }
}

/// A stored line's marks and seed.
fn read(line: &str) -> Option<([Marks; 2], &str)> {
    let marks = |text: &str| {
        let (digits, moves) = text.split_once('.')?;
        let states =
            digits.chars().map(|digit| State::new(digit.to_digit(10)? as u8)).collect::<Option<_>>()?;
        Some(Marks { states, moves: moves.parse().ok()? })
    };
    let mut parts = line.splitn(3, ' ');
    Some(([marks(parts.next()?)?, marks(parts.next()?)?], parts.next()?))
}
