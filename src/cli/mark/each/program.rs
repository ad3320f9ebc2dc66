//! Which of a student's files is the bot.

use super::files::{ending_of, files_in, name_of, stem_of};
use super::java;
use catalogue::text;
use common::text::listed;
use find_your_dogs::class::platform::pattern;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{collections::HashSet, fs::File, io::Read, sync::LazyLock};

/// Those that can't be unpacked.
const ARCHIVES: [&str; 5] = ["7z", "rar", "tar", "gz", "tgz"];
/// How programs begin: scripts, and those for Linux, macOS and Windows.
const SIGNATURES: [&[u8]; 6] =
    [b"#!", b"\xef\xbb\xbf#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ"];
/// A file that has one of these reads its standard input, as a bot must.
const READING: [&str; 6] = ["stdin", "input(", "fileinput", "System.in", "open(0", "readSync("];
/// Of a file, to tell what it does.
const BYTES_READ: u64 = 200_000;

/// A line of Python or JavaScript that names another file.
static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^\s*(import|from|\} from)\b.*|\b(require|import)\(.*"));

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    Jar,
    Executable,
}

pub struct Program {
    pub path: PathBuf,
    pub language: Language,
    /// Whether it reads its standard input itself.
    pub reads: bool,
    pub is_test: bool,
    has_main: bool,
    /// What other files call it, and what it calls those that it may use.
    pub names: Vec<String>,
    pub uses: HashSet<String>,
}

impl Language {
    pub fn of_ending(ending: &str) -> Option<Self> {
        Some(match ending {
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "java" => Self::Java,
            "jar" => Self::Jar,
            _ => return None,
        })
    }
}

pub fn is_known_ending(ending: &str) -> bool {
    Language::of_ending(ending).is_some()
        || ["sh", "exe", "zip"].contains(&ending)
        || ARCHIVES.contains(&ending)
}

pub fn programs_in(folder: &Path) -> Vec<Program> {
    let is_own = |file: &PathBuf| file.iter().skip(folder.iter().count()).all(|part| part != "node_modules");
    files_in(folder).flatten().filter(is_own).filter_map(Program::at).collect()
}

impl Program {
    fn at(path: PathBuf) -> Option<Self> {
        let ending = ending_of(&path);
        let start = start_of(&path);
        // An executable is known by its first bytes, since archives and memory sticks lose or invent the permission.
        let is_executable = SIGNATURES.iter().any(|signature| start.starts_with(signature))
            && !["class", "dll", "dylib", "o", "so"].contains(&&*ending);
        let language = Language::of_ending(&ending).or(is_executable.then_some(Language::Executable))?;
        let text = String::from_utf8_lossy(&start);
        let is_java = language == Language::Java;
        let (names, uses) = if is_java {
            (java::classes_in(&text), words_in(&java::code_of(&text)))
        } else {
            let imports = IMPORT.find_iter(&text).map(|line| line.as_str());
            let is_package = ["__init__", "index"].contains(&&*stem_of(&path));
            let package = path.parent().filter(|_| is_package).map(name_of);
            ([stem_of(&path)].into_iter().chain(package).collect(), words_in(&listed(imports, " ")))
        };
        Some(Self {
            language,
            reads: READING.iter().any(|sign| text.contains(sign)),
            is_test: ["junit", "testng", "pytest", "unittest"].iter().any(|library| uses.contains(*library))
                || stem_of(&path).to_lowercase().contains("test"),
            has_main: !is_java || text.contains("void main"),
            names,
            uses,
            path,
        })
    }

    fn is_called(&self, stem: &str) -> bool {
        stem_of(&self.path).eq_ignore_ascii_case(stem)
    }
}

/// The position of the one to run. Each clue narrows the choice, unless it would leave nothing.
pub fn main_among(programs: &[Program], folder: &Path) -> Result<usize, String> {
    let readers = readers_among(programs);
    let clues: [&dyn Fn(&Program) -> bool; 7] = [
        &|program| program.has_main,
        // A project tool's stub is called main too, but reads nothing.
        &|program| readers.contains(&*program.path),
        &|program| program.is_called("main") || program.is_called("__main__"),
        &|program| program.reads,
        &|program| program.is_called("bot"),
        &|program| !program.is_test,
        &|program| !stem_of(&program.path).to_lowercase().starts_with("starter"),
    ];
    let mut left: Vec<usize> = (0..programs.len()).collect();
    for clue in clues {
        if left.iter().any(|&index| clue(&programs[index])) {
            left.retain(|&index| clue(&programs[index]));
        }
    }
    let is_archive = |file: PathBuf| ARCHIVES.contains(&&*ending_of(&file));
    match left[..] {
        [only] => Ok(only),
        [] if files_in(folder).flatten().any(is_archive) => Err(text!("each.archive").into()),
        [] => Err(text!("each.nothing-inside").into()),
        _ => {
            let files = left.iter().take(5).map(|&index| name_of(&programs[index].path));
            Err(text!("each.ambiguous", files = listed(files, ", ")))
        }
    }
}

/// Those that read standard input, themselves or through a file that they use.
fn readers_among(programs: &[Program]) -> HashSet<&Path> {
    let (mut found, mut others): (Vec<_>, Vec<_>) = programs.iter().partition(|program| program.reads);
    let mut readers = HashSet::new();
    while let Some(reader) = found.pop() {
        readers.insert(&*reader.path);
        found
            .extend(others.extract_if(.., |other| reader.names.iter().any(|name| other.uses.contains(name))));
    }
    readers
}

fn words_in(text: &str) -> HashSet<String> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter)).map(String::from).collect()
}

fn start_of(file: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    _ = File::open(file).and_then(|file| file.take(BYTES_READ).read_to_end(&mut start));
    start
}
