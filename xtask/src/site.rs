//! Trunk's post-build hook. Trunk has staged the front page and each game's wasm, and this adds the rest of the site.

use crate::languages;
use crate::shell::{find, root, run};
use anyhow::{Context, Result};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The sources import these as a bundler would. Without one, each needs a module beside it.
const ASSETS: [&str; 5] = ["css", "html", "json", "svg", "wasm"];

pub fn post_build() -> Result<()> {
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let games = games()?;
    // The sources import the engines from pkg/, where editors and the type checker find them too.
    for (folder, name) in engines(&games) {
        for file in [".js", ".d.ts", "_bg.wasm"].map(|ending| format!("{name}{ending}")) {
            write(&root().join("pkg").join(&file), fs::read(site.join(folder).join(file))?)?;
        }
    }
    languages::write_modules()?;
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    if release && find("node").is_some() && root().join("node_modules/esbuild").exists() {
        return run("node xtask/bundle.js", &[]);
    }
    if release {
        eprintln!("xtask: leaving the modules unbundled. `cargo xtask dist` builds the smaller site.");
    }
    plain_modules(&site, &games)
}

fn games() -> Result<Vec<String>> {
    fs::read_dir(root().join("games"))?.map(|game| Ok(game?.file_name().to_string_lossy().into())).collect()
}

/// Each wasm's folder on the site, and its name.
fn engines(games: &[String]) -> impl Iterator<Item = (&str, &str)> {
    games
        .iter()
        .map(|game| (game.as_str(), game.as_str()))
        .chain(["find_your_dogs", "submissions", "referee"].map(|name| (".", name)))
}

/// For plain `trunk serve`, which has no Node. The sources keep their paths, and each page's script points at them.
fn plain_modules(site: &Path, games: &[String]) -> Result<()> {
    for source in ["common/www", "course", "pkg/languages", "pkg/languages.js", "text/en.json", "www"] {
        copy_sources(Path::new(source), site)?;
    }
    for (folder, name) in engines(games) {
        write(&site.join(format!("pkg/{name}.js")), fs::read(site.join(folder).join(format!("{name}.js")))?)?;
        let address = format!("export default new URL('../{folder}/{name}_bg.wasm', import.meta.url).href;");
        write(&site.join(format!("pkg/{name}_bg.wasm.js")), address)?;
    }
    write(&site.join("page.js"), "import './www/page.js';")?;
    write(&site.join("element.js"), "import './www/element.js';")?;
    let handle =
        "export * from './www/find_your_dogs.js'; export { default } from './www/find_your_dogs.js';";
    write(&site.join("find_your_dogs.js"), handle)?;
    place_page(site, "teach.html", "teach", "./course/teach")?;
    place_page(site, "learn.html", "learn", "./course/learn")?;
    place_page(site, "class.html", "class", "./course/class")?;
    place_page(site, "workshop.html", "workshop", "./course/workshop")?;
    // Its editor and its interpreters are npm packages.
    write(&site.join("workshop.js"), "import './course/workshop/unbuilt.js';")?;
    for game in games {
        copy_sources(&Path::new("games").join(game).join("www"), site)?;
        place_page(&site.join(game), "index.html", "page", &format!("../games/{game}/www"))?;
    }
    Ok(())
}

/// Puts a page in `folder`, with a script and a style sheet that lead back to its `sources`.
fn place_page(folder: &Path, page: &str, name: &str, sources: &str) -> Result<()> {
    fs::copy(folder.join(sources).join(page), folder.join(page))?;
    write(&folder.join(format!("{name}.js")), format!("import '{sources}/{name}.js';"))?;
    write(&folder.join(format!("{name}.css")), format!("@import '{sources}/{name}.css';"))
}

fn copy_sources(path: &Path, site: &Path) -> Result<()> {
    let source = root().join(path);
    if source.is_dir() {
        return fs::read_dir(source)?
            .try_for_each(|entry| copy_sources(&path.join(entry?.file_name()), site));
    }
    let copy = site.join(path);
    let text = || fs::read_to_string(&source);
    let module = match path.extension().and_then(|extension| extension.to_str()) {
        Some("js") => return write(&copy, text()?.lines().map(importing_modules).collect::<String>()),
        Some("json") => {
            let groups: Map<String, Value> = serde_json::from_str(&text()?)?;
            let each: String =
                groups.iter().map(|(name, group)| format!("export const {name} = {group};\n")).collect();
            format!("{each}export default {{ {} }};", groups.keys().cloned().collect::<Vec<_>>().join(", "))
        }
        Some(asset) if ASSETS.contains(&asset) => format!("export default {};", Value::from(text()?)),
        _ => return Ok(()),
    };
    write(&copy, text()?)?;
    write(Path::new(&format!("{}.js", copy.display())), module)
}

/// Points an import of an asset at the asset's module.
fn importing_modules(line: &str) -> String {
    let is_asset = |import: &&str| import.rsplit('.').next().is_some_and(|ending| ASSETS.contains(&ending));
    match line.strip_suffix("\";").filter(|_| line.starts_with("import ")).filter(is_asset) {
        Some(import) => format!("{import}.js\";\n"),
        None => format!("{line}\n"),
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a file has a folder")?)?;
    fs::write(path, content).with_context(|| format!("can't write {}", path.display()))
}
