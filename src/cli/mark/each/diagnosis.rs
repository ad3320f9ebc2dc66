//! What a bot's last words say about why it failed.

use super::interpreter::Kind;
use super::program::Language;
use super::{launcher::Launcher, row::Marked, submission::Submission};
use catalogue::text;
use common::console::printable;
use common::text::listed;
use find_your_dogs::class::platform::pattern;

/// How each language reports what confinement refuses. A name can't be looked up, either.
const REFUSALS: &str = "Permission denied|Operation not permitted|EACCES|EPERM|AccessDenied\
    |failure in name resolution|EAI_AGAIN|ENOTFOUND|UnknownHostException";

/// The version that brought a feature which the workshop has, and how older ones fail on it.
const PYTHON_FEATURES: [([u32; 2], &str); 5] = [
    (
        [3, 10],
        r"match .*:\n.*\nSyntaxError|type\(s\) for \|: '(type|types\.)|'(pairwise|bit_count)'|zip\(\) takes no",
    ),
    ([3, 11], r"'(StrEnum|Self|Never|tomllib|TaskGroup|cbrt|UTC)'"),
    (
        [3, 12],
        r"SyntaxError: f-string|(type \w+ =|(def|class) \w+\[).*\n.*\nSyntaxError|'(batched|override|sumprod)'",
    ),
    ([3, 13], r"'(ReadOnly|TypeIs|fma)'|'copy' has no attribute 'replace'"),
    (
        [3, 14],
        r#"must be parenthesized|'heap\w+_max'|\n +(def .*(: |-> )|\w+: ).*\n(.*\n)?NameError|\bt".*\n.*\nSyntaxError"#,
    ),
];
const NODE_FEATURES: [([u32; 2], &str); 5] = [
    ([20, 0], r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    ([21, 0], r"\.groupBy is not a function"),
    (
        [22, 0],
        r"(\.(union|intersection|difference|symmetricDifference|is\w+(Of|From)|withResolvers|fromAsync|toArray)|(keys|values|entries)\(\.\.\.\)\.\w+) is not a function",
    ),
    ([24, 0], r"(Promise\.try|RegExp\.escape|Error\.isError) is not a function|Float16Array is not defined"),
    ([26, 0], r"\.(sumPrecise|getOrInsert\w*) is not a function"),
];

/// Adds to the fault the bot's own error and its likely cause, and warns of a refusal that the bot outlived.
pub fn add(marked: &mut Marked, submission: &Submission, launcher: &Launcher) {
    let printed = &marked.printed;
    let refusals = pattern(REFUSALS);
    let refused = printed.lines().find(|line| launcher.is_confined && refusals.is_match(line)).map(shortened);
    let crash = marked.fault.as_mut().filter(|fault| matches!(&*fault.cause, "exited" | "not-started"));
    if let Some(fault) = crash {
        let error = error_in(printed).filter(|error| Some(error) != refused.as_ref());
        let refused = refused.map(|line| text!("each.refused", line = line));
        let parts = [Some(fault.message.clone()), error, refused, too_old(printed, submission, launcher)];
        fault.message = listed(parts.into_iter().flatten(), " ");
    } else if let Some(line) = refused {
        marked.warn(text!("each.refused", line = line));
    }
    let others = submission.passed_over();
    if !others.is_empty() {
        marked.warn(text!("each.passed-over", file = submission.file, others = others.join(", ")));
    }
}

/// The line of a traceback, or of a compiler's complaint, that says what is wrong.
fn error_in(printed: &str) -> Option<String> {
    let mut lines = printed.lines().filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
    let is_compilers = |line: &&str| line.contains(".java:") && line.contains(" error: ");
    let is_raised =
        |line: &&str| ["Error", "Exception", "FATAL ERROR"].iter().any(|word| line.contains(word));
    let error = lines.clone().find(is_compilers).or_else(|| lines.clone().rfind(is_raised));
    error.or_else(|| lines.next_back()).map(shortened)
}

fn too_old(printed: &str, submission: &Submission, launcher: &Launcher) -> Option<String> {
    let (kind, name, features) = match submission.main().language {
        Language::Python => (Kind::Python, "Python", PYTHON_FEATURES),
        Language::JavaScript => (Kind::Node, "Node", NODE_FEATURES),
        _ => return None,
    };
    let found = launcher.interpreter(kind).ok()?.version;
    let (needed, _) =
        features.into_iter().find(|(needed, signs)| found < *needed && pattern(signs).is_match(printed))?;
    let written = |[major, minor]: [u32; 2]| {
        if kind == Kind::Node { format!("{major}") } else { format!("{major}.{minor}") }
    };
    Some(text!("each.too-old", language = name, found = written(found), needed = written(needed)))
}

fn shortened(line: &str) -> String {
    printable(&line.trim().chars().take(200).collect::<String>())
}
