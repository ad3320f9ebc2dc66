//! The words for what is seen and what happens.

use crate::deal::DIRECTIONS;
use crate::progress::CLUES;
use crate::{Act, Colour, Event, Game, Stage, Thing};
use common::text::listed;

impl Game {
    /// After an act. `before` is the stage that it began in.
    pub(crate) fn tell(&self, act: Act, event: Event, before: Stage) -> String {
        let progress = &self.progress;
        let words = match (event, act) {
            (Event::Escaped, _) => "The key fits, the knob turns, and the door swings open!",
            _ if before == Stage::Escaped => "You have already escaped.",
            (Event::Success, _) => match progress.stage {
                Stage::Chairs => "The computer unlocks, and the three TVs flicker on!",
                Stage::Safe => "Clunk! The chairs lock in place, and a number lights up on each.",
                _ => "The safe swings open. There is a key inside!",
            },
            (Event::Failure, Act::Type(_)) => "Bzzzt! Wrong passcode. The screen clears.",
            (Event::Failure, Act::Set) => "Clank. That is not the combination, so start again.",
            (Event::Found, Act::Use(Thing::Cube(spot))) => return self.cube_found(spot),
            (Event::Found, _) => "You take the key.",
            (Event::Click, Act::Type(_)) => return format!("Typed: {}", listed(&progress.entered, " ")),
            (Event::Click, Act::Set) => return format!("Set: {}", listed(&progress.entered, ", ")),
            (Event::Click, Act::Dial(_)) => return format!("The dial shows {}.", progress.dial),
            (Event::Click, Act::Erase) if !progress.entered.is_empty() => {
                return format!("Erased.{}", self.entered_so_far());
            }
            (Event::Click, Act::Clear | Act::Erase) => "Cleared.",
            (_, Act::Use(thing)) => return self.describe(thing),
            (_, Act::Hint | Act::Remind) => {
                return self
                    .hints(before)
                    .into_iter()
                    .nth(self.hint_asked(act).unwrap_or(0))
                    .unwrap_or_default();
            }
            (_, Act::StepBack) => progress.stage.goal(),
            _ => "Nothing happens.",
        };
        words.into()
    }

    /// The clues that have been read and the hints that have been given, those of the latest puzzle first.
    pub fn notes(&self) -> Vec<String> {
        let note = |clue| match clue {
            Thing::Safe => format!("The safe's label shows: {}.", listed(self.deal.safe_order, ", ")),
            _ => self.describe(clue),
        };
        let of_stage = |stage| {
            let clues = CLUES
                .into_iter()
                .filter(move |&clue| stage_of(clue) == stage && self.progress.has_read(clue));
            // A phone shows only the first few, so the answer and the clues come before the other hints.
            let mut hints: Vec<_> = self.hints_given(stage).collect();
            let answer = hints.pop_if(|_| self.progress.hints[stage as usize] >= 3);
            hints.into_iter().chain(clues.map(note)).chain(answer)
        };
        // The safe's label can be read early, and then comes last.
        let (reached, later): (Vec<_>, Vec<_>) =
            Stage::ALL.iter().partition(|&&stage| stage <= self.progress.stage);
        let mut notes: Vec<_> = later.into_iter().chain(reached).flat_map(of_stage).collect();
        notes.reverse();
        notes
    }

    fn entered_so_far(&self) -> String {
        match (&self.progress.entered[..], self.progress.stage) {
            ([], _) => String::new(),
            (digits, Stage::Computer) => format!(" Typed so far: {}.", listed(digits, " ")),
            (numbers, _) => format!(" Set so far: {}.", listed(numbers, ", ")),
        }
    }

    fn cube_found(&self, spot: usize) -> String {
        let colour = self.deal.cubes[spot].expect("only a real cube is found");
        let found = self.progress.found(&self.deal);
        let last = if found.iter().sum::<usize>() == self.deal.cube_count() {
            " That was the last cube!"
        } else {
            ""
        };
        format!("You pocket a {colour} cube, and now have {} of those.{last}", found[colour as usize])
    }

    fn describe(&self, thing: Thing) -> String {
        let deal = &self.deal;
        let stage = self.progress.stage;
        let words = match thing {
            _ if !self.progress.has(deal, thing) => "There is nothing there.",
            Thing::Whiteboard => {
                let order = listed(deal.passcode_order, ", ");
                return format!(
                    "“Passcode: count the cubes! {} in all.” Below that: {order}.",
                    deal.cube_count()
                );
            }
            Thing::Tv(colour) if stage > Stage::Computer => {
                let direction = DIRECTIONS[usize::from(deal.directions[colour as usize])];
                return format!("The TV shows a {colour}, and an arrow that points {direction}.");
            }
            Thing::Chair(colour) if stage > Stage::Chairs => {
                return format!("The {colour} chair shows the number {}.", deal.numbers[colour as usize]);
            }
            Thing::Chair(colour) => {
                let direction = DIRECTIONS[usize::from(self.progress.directions[colour as usize])];
                return format!("The {colour} chair now faces {direction}.");
            }
            Thing::Safe if stage <= Stage::Safe => {
                let dial = match stage {
                    Stage::Safe => format!("Set each number in turn.{}", self.entered_so_far()),
                    _ => "The dial won't turn yet.".into(),
                };
                return format!("Its label shows: {}. {dial}", listed(deal.safe_order, ", "));
            }
            Thing::Switch(lamp) => {
                let state = if self.progress.lamps[lamp] { "on" } else { "off" };
                return format!("The light over the {} is now {state}.", ["couches", "desks"][lamp]);
            }
            Thing::Computer if stage == Stage::Computer => {
                return format!("The computer wants a passcode of four digits.{}", self.entered_so_far());
            }
            Thing::Computer => "“Welcome back, Minister. The TVs are on.”",
            Thing::Tv(_) => "“No signal. Log in at the computer.”",
            Thing::Safe => "Only a half-eaten pie is left.",
            Thing::Door => "The door is locked. It needs a key.",
            Thing::Clock => "Five to twelve. Your flight leaves at noon, but the clock has stopped.",
            Thing::Window => "It looks north, to your ship. Two terriers wait on the quay.",
            Thing::Snacks => "It doesn't take doubloons.",
            Thing::Key | Thing::Cube(_) => unreachable!("using one takes it"),
        };
        words.into()
    }

    /// What using a thing would do.
    pub fn label(&self, thing: Thing) -> String {
        let stage = self.progress.stage;
        let words = match thing {
            Thing::Cube(spot) => {
                let colour = self.progress.cube(&self.deal, spot);
                return colour.map_or(String::new(), |colour| format!("Take the {colour} cube"));
            }
            Thing::Chair(colour) if stage > Stage::Chairs => return format!("Read the {colour} chair"),
            Thing::Chair(colour) => return format!("Turn the {colour} chair"),
            Thing::Tv(Colour::Red) => "Watch the left TV",
            Thing::Tv(Colour::Green) => "Watch the middle TV",
            Thing::Tv(_) => "Watch the right TV",
            Thing::Switch(0) => "Switch the couches' light",
            Thing::Switch(_) => "Switch the desks' light",
            Thing::Safe if stage != Stage::Key => "Inspect the safe",
            Thing::Safe | Thing::Key => "Take the key",
            Thing::Whiteboard => "Read the whiteboard",
            Thing::Computer => "Use the computer",
            Thing::Door if stage == Stage::Door => "Unlock the door",
            Thing::Door => "Try the door",
            Thing::Clock => "Check the clock",
            Thing::Window => "Look out of the window",
            Thing::Snacks => "Try the snack machine",
        };
        words.into()
    }
}

/// The puzzle that a clue helps with.
fn stage_of(clue: Thing) -> Stage {
    match clue {
        Thing::Whiteboard => Stage::Computer,
        Thing::Tv(_) => Stage::Chairs,
        _ => Stage::Safe,
    }
}

impl Stage {
    pub(crate) fn goal(self) -> &'static str {
        match self {
            Self::Computer => "Find the computer's passcode.",
            Self::Chairs => "See what the TVs want.",
            Self::Safe => "Open the safe.",
            Self::Key => "Take the key.",
            Self::Door => "Unlock the door.",
            Self::Escaped => "You are free.",
        }
    }
}
