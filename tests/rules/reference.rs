//! The solver against a plain one, which has no symmetry, graph or bit sets, on small settings.

use super::*;
use find_your_dogs::{Action, Count, Event, Routes, Rules, Solver};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// All that a player knows. `fits` holds where the dogs and Jarnaby could be.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Known {
    fits: BTreeSet<(State, State)>,
    here: State,
    daze: u8,
    good: u8,
    wrong: u8,
    moves_left: u8,
}

/// The chance of winning, and the expected moves.
type Worth = (f64, f64);

/// The event, and what is heard unless the player is dazed.
type Told = (u8, Option<[bool; 2]>);

struct Plain(Rules, HashMap<Known, Worth>);

impl Plain {
    fn best(&mut self, known: &Known) -> Worth {
        if known.good == self.0.calls_to_win.get() {
            return (1.0, 0.0);
        }
        if known.wrong == self.0.calls_to_lose.get() || known.moves_left == 0 {
            return (0.0, 0.0);
        }
        if !self.1.contains_key(known) {
            let all: Vec<_> =
                self.0.routes.legal_moves(known.here).map(|played| self.worth(known, played)).collect();
            let win = all.iter().map(|worth| worth.0).fold(0.0, f64::max);
            let tied = all.iter().filter(|worth| worth.0 > win - 1e-9);
            self.1.insert(known.clone(), (win, tied.map(|worth| worth.1).fold(f64::MAX, f64::min)));
        }
        self.1[known]
    }

    fn worth(&mut self, known: &Known, played: Move) -> Worth {
        self.outcomes(known, played).into_values().fold((0.0, 1.0), |sum, (chance, next)| {
            let (win, moves) = self.best(&next);
            (sum.0 + chance * win, sum.1 + chance * moves)
        })
    }

    /// By what the player is told, with its chance. Being caught is left out.
    fn outcomes(&self, known: &Known, Move { action, state }: Move) -> BTreeMap<Told, (f64, Known)> {
        let mut all = BTreeMap::new();
        for &(dogs, jarnaby) in &known.fits {
            let mut next = Known { fits: BTreeSet::new(), moves_left: known.moves_left - 1, ..*known };
            if action == Action::Fly {
                (next.here, next.daze) = (state, known.daze.saturating_sub(1));
            }
            let event = match action {
                Action::Call if state == dogs => Event::GoodCall,
                Action::Call => Event::WrongCall,
                Action::Fly if state == dogs => Event::StartledDogs,
                Action::Fly if state != jarnaby => Event::Flew,
                Action::Fly if known.daze == 0 => Event::MetJarnaby,
                Action::Fly => continue,
            };
            next.good += u8::from(event == Event::GoodCall);
            next.wrong += u8::from(event == Event::WrongCall);
            let empty = State::all().filter(|&to| ![next.here, dogs, jarnaby].contains(&to));
            let places: Vec<_> = match event {
                Event::GoodCall | Event::StartledDogs => empty.map(|to| (to, jarnaby)).collect(),
                Event::MetJarnaby => empty.map(|to| (dogs, to)).collect(),
                _ => vec![(dogs, jarnaby)],
            };
            next.daze = if event == Event::MetJarnaby { self.0.daze_moves.get() } else { next.daze };
            for &place in &places {
                let (chance, next) =
                    all.entry((event as u8, self.heard(&next, place))).or_insert((0.0, next.clone()));
                *chance += 1.0 / (known.fits.len() * places.len()) as f64;
                next.fits.insert(place);
            }
        }
        all
    }

    fn heard(&self, known: &Known, (dogs, jarnaby): (State, State)) -> Option<[bool; 2]> {
        (known.daze == 0)
            .then(|| [dogs, jarnaby].map(|state| self.0.routes.connections(known.here).contains(state)))
    }
}

/// Maps with 4 symmetries, with 16, with 40,320, and with none.
fn maps() -> [Routes; 4] {
    let every: Vec<_> =
        State::all().flat_map(|a| State::all().filter(move |&b| a < b).map(move |b| (a, b))).collect();
    let [ring, odd] = ["1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-1", "1-2,2-3,3-4,4-5,5-6,6-7,3-8,2-4"]
        .map(|text| text.parse().unwrap());
    [Routes::default(), ring, Routes::new(&every).unwrap(), odd]
}

proptest! {
    #![proptest_config(seeded::cases(24))]

    #[test]
    fn every_move_of_a_hunt_is_worth_what_a_plain_solver_says(
        seed: u32,
        (map, to_win, to_lose, daze) in (0..4usize, 1..3u8, 1..3u8, 1..3u8),
        choices in prop::collection::vec(0..14usize, 2..5),
    ) {
        let mut settings = settings(seed);
        let rules = &mut settings.rules;
        (rules.calls_to_win, rules.calls_to_lose) = (Count::new(to_win).unwrap(), Count::new(to_lose).unwrap());
        (rules.daze_moves, rules.move_limit) = (Count::new(daze).unwrap(), Count::new(choices.len() as u8));
        rules.routes = maps()[map];
        let (mut solver, mut plain) = (Solver::new(*rules), Plain(*rules, HashMap::new()));
        let mut game = Game::new(settings);
        let told = |turn: &Turn| turn.status.senses.map(|senses| [senses.barking, senses.music]);
        let here = senses(&game.turn()).location;
        let mut known = Known { fits: BTreeSet::new(), here, daze: 0, good: 0, wrong: 0, moves_left: choices.len() as u8 };
        let dealt = State::all().flat_map(|dogs| State::all().map(move |jarnaby| (dogs, jarnaby)));
        let fits = dealt.filter(|&(dogs, jarnaby)| dogs != jarnaby && dogs != here && jarnaby != here);
        known.fits = fits.filter(|&place| plain.heard(&known, place) == told(&game.turn())).collect();

        for choice in choices {
            let advice = game.advice(&mut solver).unwrap();
            prop_assert_eq!(advice.is_empty(), plain.best(&known).0 == 0.0);
            for one in &advice {
                let (win, moves) = plain.worth(&known, one.as_move());
                prop_assert!((one.win - win).abs() < 1e-9 && (one.expected_moves - moves).abs() < 1e-9, "{:?}", one);
            }
            let Some(played) = advice.iter().cycle().nth(choice).map(|one| one.as_move()) else { break };
            let turn = game.play(played).unwrap();
            if turn.reveal.is_some() {
                break;
            }
            known = plain.outcomes(&known, played).remove(&(turn.event as u8, told(&turn))).unwrap().1;
        }
    }
}
