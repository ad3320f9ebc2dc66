//! Every setting, by name. Attributes, addresses, links, flags and the handle's options all come from this table.

use super::{Daily, QuestionSet, Quiz, Setup, without_punctuation};
use crate::{Count, Name, ParseError};
use catalogue::sentence;
use common::text::{quoted, same_words, short_line};

const LONGEST_TITLE: usize = 80;

pub struct Setting {
    /// As an attribute, in an address and as a flag.
    pub name: &'static str,
    /// Its path among the options of `new Game`, if it is one.
    pub option: Option<&'static str>,
    /// A flag's value and help, if it is one.
    pub flag: Option<[&'static str; 2]>,
    pub(super) effect: Effect,
    pub read: fn(&mut Setup, &str) -> Result<(), ParseError>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    /// It changes which hunts are played, or how fairly.
    Play,
    /// It changes the words or the help, so the player may still choose the hunt.
    Presentation,
    /// It chooses the first screen.
    Opening,
}

/// They are read in this order, so a preset comes before what changes it. Storage keys depend on the order too.
pub static SETTINGS: &[Setting] = &[
    Setting {
        name: "seed",
        option: Some("seed"),
        flag: Some(["SEED", "Up to 64 characters that decide the hunts [default: random]"]),
        effect: Effect::Play,
        read: |setup, text| {
            setup.settings.seed = text.parse()?;
            setup.is_seeded = true;
            Ok(())
        },
    },
    Setting {
        name: "preset",
        option: Some("preset"),
        flag: Some(["PRESET", "classic, careful (one wrong call loses) or deadline (eight moves)"]),
        effect: Effect::Play,
        read: |Setup { settings, .. }, text| {
            settings.preset = text.parse()?;
            settings.rules = settings.preset.rules();
            Ok(())
        },
    },
    Setting {
        name: "calls-to-win",
        option: Some("rules.callsToWin"),
        flag: Some(["1-5", "Good calls that win"]),
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|calls| setup.settings.rules.calls_to_win = calls),
    },
    Setting {
        name: "calls-to-lose",
        option: Some("rules.callsToLose"),
        flag: Some(["1-5", "Wrong calls that lose"]),
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|calls| setup.settings.rules.calls_to_lose = calls),
    },
    Setting {
        name: "daze-moves",
        option: Some("rules.dazeMoves"),
        flag: Some(["1-3", "Flights that a daze lasts"]),
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|flights| setup.settings.rules.daze_moves = flights),
    },
    Setting {
        name: "move-limit",
        option: Some("rules.moveLimit"),
        flag: Some(["1-40|none", "Moves allowed"]),
        effect: Effect::Play,
        read: |setup, text| move_limit(text).map(|limit| setup.settings.rules.move_limit = limit),
    },
    Setting {
        name: "routes",
        option: Some("rules.routes"),
        flag: Some(["1-2,1-3,...", "Your own map, joining all eight states"]),
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|routes| setup.settings.rules.routes = routes),
    },
    Setting {
        name: "start",
        option: Some("start"),
        flag: Some(["1,5,6", "The player, the dogs and Jarnaby, for the first hunt"]),
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|start| setup.settings.start = Some(start)),
    },
    Setting {
        name: "dogs",
        option: Some("names.dogs"),
        flag: Some(["NAME,NAME", "The dogs' names"]),
        effect: Effect::Presentation,
        read: |setup, text| two_names(text).map(|dogs| setup.settings.names.dogs = dogs),
    },
    Setting {
        name: "villain",
        option: Some("names.villain"),
        flag: Some(["NAME", "Jarnaby's name"]),
        effect: Effect::Presentation,
        read: |setup, text| text.parse().map(|villain| setup.settings.names.villain = villain),
    },
    Setting {
        name: "coach",
        option: Some("coach"),
        flag: Some(["always|after", "When hints are allowed"]),
        effect: Effect::Presentation,
        read: |setup, text| text.parse().map(|coach| setup.settings.coach = coach),
    },
    Setting {
        name: "hunts",
        option: None,
        flag: None,
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|hunts| setup.hunts = Some(hunts)),
    },
    Setting {
        name: "puzzles",
        option: None,
        flag: None,
        effect: Effect::Play,
        read: |setup, text| text.parse().map(|count| setup.question_set = Some(QuestionSet::Puzzles(count))),
    },
    Setting {
        name: "chapter",
        option: None,
        flag: None,
        effect: Effect::Play,
        read: |setup, text| {
            text.parse().map(|number| setup.question_set = Some(QuestionSet::Chapter(number)))
        },
    },
    Setting {
        name: "quiz",
        option: None,
        flag: None,
        effect: Effect::Play,
        read: |setup, code| {
            let quiz: &mut Quiz = setup.quiz.insert(without_punctuation(code).parse()?);
            setup.question_set = Some(QuestionSet::Quiz(quiz.count));
            Ok(())
        },
    },
    Setting {
        name: "assignment",
        option: None,
        flag: None,
        effect: Effect::Presentation,
        read: |setup, text| title(text).map(|title| setup.assignment = Some(title)),
    },
    Setting {
        name: "trace",
        option: Some("trace"),
        flag: None,
        effect: Effect::Play,
        read: |setup, text| switch(text).map(|on| setup.settings.trace = on),
    },
    Setting {
        name: "save",
        option: None,
        flag: None,
        effect: Effect::Play,
        read: |setup, code| {
            setup.save = Some(without_punctuation(code).into());
            Ok(())
        },
    },
    Setting {
        name: "ask",
        option: None,
        flag: None,
        effect: Effect::Opening,
        read: |setup, text| word(text).map(|ask| setup.ask = ask),
    },
    Setting {
        name: "level",
        option: None,
        flag: None,
        effect: Effect::Opening,
        read: |setup, text| word(text).map(|level| setup.level = level),
    },
    Setting {
        name: "autostart",
        option: None,
        flag: None,
        effect: Effect::Opening,
        read: |setup, text| switch(text).map(|on| setup.autostart = on),
    },
    Setting {
        name: "daily",
        option: None,
        flag: None,
        effect: Effect::Opening,
        read: |setup, text| daily(without_punctuation(text)).map(|daily| setup.daily = daily),
    },
    Setting {
        name: "review",
        option: None,
        flag: None,
        effect: Effect::Opening,
        read: |setup, text| {
            let number = text.parse().unwrap_or(1usize);
            switch(text).map(|on| setup.review = on.then(|| number.saturating_sub(1)))
        },
    },
];

fn move_limit(text: &str) -> Result<Option<Count<40>>, ParseError> {
    (!same_words(text, "none")).then(|| text.parse()).transpose()
}

fn two_names(text: &str) -> Result<[Name; 2], ParseError> {
    match text.split_once(',') {
        Some((first, second)) if !second.contains(',') => Ok([first.parse()?, second.parse()?]),
        _ => Err(ParseError::new(sentence!("bad.dogs", found = quoted(text)))),
    }
}

fn title(text: &str) -> Result<String, ParseError> {
    let title = short_line(text, LONGEST_TITLE).map(String::from);
    title.map_err(|_| ParseError::new(sentence!("bad.title", most = LONGEST_TITLE, found = quoted(text))))
}

fn word(text: &str) -> Result<Option<String>, ParseError> {
    Ok(Some(without_punctuation(text)).filter(|word| !word.is_empty()).map(String::from))
}

/// A date, or else a switch.
fn daily(text: &str) -> Result<Option<Daily>, ParseError> {
    match text.len() > 1 && text.contains(|letter: char| letter.is_ascii_digit()) {
        true => Ok(Some(Daily::On(text.parse()?))),
        false => Ok(switch(text)?.then_some(Daily::Today)),
    }
}

/// On, unless it says otherwise.
fn switch(text: &str) -> Result<bool, ParseError> {
    Ok(!["false", "0", "no", "off"].iter().any(|off| same_words(off, text)))
}
