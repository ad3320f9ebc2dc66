//! The teacher's Python, Node and Java: where each really is, and what it needs to read.

use super::program::Language;
use crate::mark::unstartable::why_not;
use catalogue::text;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PYTHON_COMMAND: &str = if cfg!(windows) { "python" } else { "python3" };

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Python,
    Node,
    Java,
}

pub struct Interpreter {
    pub kind: Kind,
    /// Not what is on the PATH, which may be a version manager's script.
    pub program: PathBuf,
    /// Its first two numbers.
    pub version: [u32; 2],
    pub readable: Vec<PathBuf>,
}

impl Kind {
    /// A script may ask for any.
    pub fn needed_for(language: Language) -> &'static [Self] {
        match language {
            Language::Python => &[Self::Python],
            Language::JavaScript => &[Self::Node],
            Language::Java | Language::Jar => &[Self::Java],
            Language::Executable => &[Self::Python, Self::Node, Self::Java],
        }
    }

    /// The command that has it describe itself, in lines of `name = value`.
    pub fn description(self) -> &'static [&'static str] {
        const PYTHON: &str = "import sys; print('version = %d.%d' % sys.version_info[:2]); \
            print('program =', sys.executable); print('home =', sys.prefix); print('home =', sys.base_prefix)";
        const NODE: &str = "`version = ${process.versions.node}\nprogram = ${process.execPath}\n\
            home = ${path.join(process.execPath, '../..')}`";
        match self {
            // Isolated, so that it imports nothing from the folder that the teacher is in.
            Self::Python => &[PYTHON_COMMAND, "-I", "-X", "utf8", "-c", PYTHON],
            Self::Node => &["node", "-p", NODE],
            Self::Java => &["java", "-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
        }
    }
}

impl Interpreter {
    /// The error says why no bot in its language can be started.
    pub fn find(kind: Kind) -> Result<Self, String> {
        let [name, arguments @ ..] = kind.description() else { unreachable!("each has a command") };
        let output = Command::new(name).args(arguments).stdin(Stdio::null()).output();
        let output = output.map_err(|error| why_not(name.as_ref(), &error))?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        Self::described(kind, &said).ok_or_else(|| {
            text!("fault.not-started", program = name, error = said.lines().next().unwrap_or_default())
        })
    }

    fn described(kind: Kind, said: &str) -> Option<Self> {
        let values = |name| {
            let pairs = said.lines().filter_map(|line| line.trim().split_once(" = "));
            pairs.filter(move |pair| pair.0 == name).map(|pair| pair.1)
        };
        if kind == Kind::Java {
            let home = Path::new(values("java.home").next()?);
            // Conda keeps Java inside the folder of the libraries that it needs.
            let libraries = home.ancestors().filter(|folder| folder.ends_with("lib"));
            let readable = libraries.chain([home]).map(PathBuf::from).collect();
            return Some(Self { kind, program: home.join("bin/java"), version: [0, 0], readable });
        }
        let mut numbers = values("version").next()?.split('.').map(|number| number.parse().ok());
        let program = PathBuf::from(values("program").next()?);
        // Not the whole of a home, which may be the teacher's own, or hold the class.
        let parts =
            values("home").flat_map(|home| ["lib", "lib64", "pyvenv.cfg"].map(|it| Path::new(home).join(it)));
        let readable = parts.chain([program.clone()]).collect();
        Some(Self { kind, program, version: [numbers.next()??, numbers.next()??], readable })
    }
}
