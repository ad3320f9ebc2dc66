//! The report, for people.

use super::report::{Figures, Report};
use super::scores::{ENDINGS, Outcome};
use crate::format::{counted, percent, thousands, wrapped};
use crate::words::terms;
use common::console::{BAD, BOLD, QUIET, paint};
use common::text::listed;

pub fn text(report: &Report) -> String {
    let Report { bot, games_asked, .. } = report;
    let part = if bot.games < *games_asked { format!("{} of ", thousands(bot.games)) } else { String::new() };
    let hunts = format!("{part}{} from the seed {}.", counted(*games_asked, "hunt"), report.seed);
    let mut sections =
        vec![format!("{}\n{hunts}\n{}", paint(BOLD, report.command.join(" ")), terms(report.rules))];
    if bot.games > 0 {
        sections.extend([comparison(report), paint(QUIET, wrapped(&footnote(report))), worst(report.worst)]);
    }
    sections.extend(report.warning.as_deref().map(wrapped));
    if let Some(fault) = &report.fault {
        let replay = format!("\nThat hunt so far: find-your-dogs replay {}", fault.code);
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
    let names = ["Bot", "Random play", "Best play"].into_iter().zip(report.players());
    let mut rows = vec![
        paint(BOLD, format!("{:14}{}", "", listed(names.map(|(name, _)| format!("{name:>19}")), ""))),
        paint(BOLD, row("Win rate", &|figures| figures.win_rate.map(percent))),
        row("  95% interval", &|figures| figures.win_interval.map(|ends| ends.map(percent).join(" to "))),
        row("Mean moves", &|figures| figures.mean_moves.map(|moves| format!("{moves:.2}"))),
        row("Accuracy", &|figures| figures.accuracy.map(|accuracy| format!("{accuracy:.1}"))),
        "Endings".into(),
    ];
    rows.extend(
        ENDINGS.map(|(_, name)| row(&format!("  {name}"), &|figures| Some(thousands(figures.endings[name])))),
    );
    rows.join("\n")
}

fn footnote(report: &Report) -> String {
    match report.solution {
        Some(best) => format!(
            "All three played the same deals. Over all deals, best play wins {} in {:.2} moves. Accuracy, out of \
             100, grades each move on what could be known.",
            percent(best.win),
            best.expected_moves
        ),
        None => {
            "These settings have too many positions to solve, so there is no best play or accuracy.".into()
        }
    }
}

fn worst(hunts: &[Outcome]) -> String {
    let rows = hunts.iter().map(|Outcome { hunt, phase, moves, accuracy, code }| {
        let ending = ENDINGS.iter().find(|(ending, _)| ending == phase).map_or("", |(_, name)| name);
        let accuracy = accuracy.map(|accuracy| format!(", accuracy {accuracy}")).unwrap_or_default();
        format!("  Hunt {hunt}: {ending} after {}{accuracy}\n    {code}", counted(*moves, "move"))
    });
    format!("{} (find-your-dogs replay CODE)\n{}", paint(BOLD, "Worst hunts"), listed(rows, "\n"))
}
