//! The ways to install a tool.

use crate::shell::{output, run, tools_folder};
use anyhow::{Result, bail, ensure};
use std::fs;

pub enum Source {
    Rustup(&'static str),
    Apt(&'static str),
    CondaForge(String),
    /// The makers' archive, and how many folders deep its content lies.
    Download(String, u8),
    Cargo(String),
    Npm(String),
}

/// Tries each source until the tool is ready.
pub fn provide(name: &str, ready: impl Fn() -> bool, sources: &[Source], remedy: &str) -> Result<()> {
    if ready() {
        return Ok(());
    }
    eprintln!("xtask: installing {name}");
    let folder = tools_folder().join(name);
    for source in sources {
        // What a failed or outdated install left would hide the next one.
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        match source.install(&folder.to_string_lossy()) {
            Ok(()) if ready() => return Ok(()),
            Ok(()) => eprintln!("xtask: that {name} doesn't run here"),
            Err(error) => eprintln!("xtask: no {name} that way: {error}"),
        }
    }
    bail!("can't install {name}. {remedy}")
}

impl Source {
    fn install(&self, folder: &str) -> Result<()> {
        fs::create_dir_all(tools_folder())?;
        match self {
            Self::Rustup(line) => run(line, &[]),
            Self::Apt(package) => apt(package),
            Self::CondaForge(packages) => run(
                &format!("micromamba create -qy --override-channels -c conda-forge {packages} -p"),
                &[folder],
            ),
            Self::Download(address, depth) => {
                fs::create_dir_all(folder)?;
                let archive = format!("{folder}/archive");
                run("curl -fsSL --connect-timeout 15 -o", &[&archive, address])?;
                run(&format!("tar --strip-components={depth} -xf"), &[&archive, "-C", folder])?;
                Ok(fs::remove_file(archive)?)
            }
            Self::Cargo(package) => {
                eprintln!("xtask: building from source, which takes a few minutes, once");
                run(&format!("cargo install --locked {package} --root"), &[folder])
            }
            Self::Npm(package) => run(&format!("npm install --ignore-scripts {package} --prefix"), &[folder]),
        }
    }
}

/// Root means a container or CI, where installing for the whole machine does no harm.
pub fn apt(packages: &str) -> Result<()> {
    ensure!(output("id -u", &[]).as_deref() == Some("0"), "apt is used only as root");
    run("apt-get update -qq", &[])?;
    run(&format!("apt-get install -qqy --no-install-recommends {packages}"), &[])
}
