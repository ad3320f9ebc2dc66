//! The report, for people.

use crate::format::wrapped;
use crate::words::terms;
use catalogue::text;
use common::console::{BAD, BOLD, QUIET, paint};
use common::text::{listed, thousands};
use find_your_dogs::Phase;
use find_your_dogs::bots::{Figures, Habit, Outcome, Report};
use find_your_dogs::coach::percent;

pub fn text(report: &Report) -> String {
    let &Report { ref bot, games_asked: count, seed, .. } = report;
    let hunts = if bot.games < count {
        text!("mark.part", count = count, done = thousands(bot.games), hunts = thousands(count), seed = seed)
    } else {
        text!("mark.all", count = count, hunts = thousands(count), seed = seed)
    };
    let mut sections =
        vec![format!("{}\n{hunts}\n{}", paint(BOLD, report.command.join(" ")), terms(report.rules))];
    if bot.games > 0 {
        sections.extend([comparison(report), paint(QUIET, wrapped(&footnote(report)))]);
        sections.extend(mistakes(&report.mistakes));
        sections.extend(hunts_under(text!("mark.instructive"), report.instructive));
        sections.extend(hunts_under(text!("mark.worst"), report.worst));
    }
    sections.extend(report.warning.as_deref().map(wrapped));
    if let Some(fault) = &report.fault {
        let replay = format!("\n{}", text!("mark.so-far", code = fault.code));
        sections.push(paint(BAD, wrapped(&fault.message)) + if fault.turn > 1 { &replay } else { "" });
    }
    sections.join("\n\n")
}

fn comparison(report: &Report) -> String {
    let row = |label: &str, cell: &dyn Fn(&Figures) -> Option<String>| {
        let cells =
            report.players().map(|(_, figures)| format!("{:>19}", cell(figures).unwrap_or("-".into())));
        format!("{label:14}{}", listed(cells, ""))
    };
    let names =
        [text!("mark.bot"), text!("mark.random"), text!("mark.best")].into_iter().zip(report.players());
    let range = |[low, high]: [f64; 2]| text!("mark.range", low = percent(low, 1), high = percent(high, 1));
    let mut rows = vec![
        paint(BOLD, format!("{:14}{}", "", listed(names.map(|(name, _)| format!("{name:>19}")), ""))),
        paint(
            BOLD,
            row(text!("mark.win-rate"), &|figures| figures.win_rate.map(|rate| percent(rate, 1).to_string())),
        ),
        row(&format!("  {}", text!("mark.interval")), &|figures| figures.win_interval.map(range)),
        row(text!("mark.moves"), &|figures| figures.mean_moves.map(|moves| format!("{moves:.2}"))),
        row(text!("mark.score"), &|figures| figures.score.map(|score| format!("{score:.1}"))),
        text!("mark.endings").into(),
    ];
    rows.extend(
        Phase::ENDINGS
            .map(|(_, name)| row(&format!("  {name}"), &|figures| Some(thousands(figures.endings[name])))),
    );
    rows.join("\n")
}

fn footnote(report: &Report) -> String {
    match report.solution {
        Some(best) => {
            text!("mark.method", win = percent(best.win, 1), moves = format!("{:.2}", best.expected_moves))
        }
        None => text!("mark.unsolved").into(),
    }
}

fn mistakes(habits: &[Habit]) -> Option<String> {
    let rows = habits.iter().map(|Habit { title, count, hunts, example, .. }| {
        let times = thousands(*count);
        let all = thousands(*hunts);
        let tally = text!("mark.habit", count = *hunts, title = title, times = times, hunts = all);
        format!(
            "  {tally} {}\n    {}",
            text!("mark.example", hunt = example.hunt, number = example.played),
            example.code
        )
    });
    section(text!("mark.mistakes"), rows)
}

fn section(heading: &str, rows: impl Iterator<Item = String>) -> Option<String> {
    let rows = listed(rows, "\n");
    (!rows.is_empty()).then(|| format!("{} (find-your-dogs replay CODE)\n{rows}", paint(BOLD, heading)))
}

fn hunts_under(heading: &str, hunts: &[Outcome]) -> Option<String> {
    let rows = hunts.iter().map(|Outcome { hunt, phase, moves, score, code, .. }| {
        let ending = phase.ending_name().unwrap_or_default();
        let moves = text!("count.moves", count = *moves);
        let outcome = match score {
            Some(score) => {
                text!("mark.worst-graded", hunt = hunt, ending = ending, moves = moves, score = score)
            }
            None => text!("mark.worst-hunt", hunt = hunt, ending = ending, moves = moves),
        };
        format!("  {outcome}\n    {code}")
    });
    section(heading, rows)
}
