//! Compiles `locales/*.ftl`. The English file declares the messages, which become the enum `Message`; each file
//! becomes a table of patterns for `src/text/pattern.rs`. The head of `locales/en.ftl` describes what a file may hold.

mod catalog;
mod messages;
mod types;

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut files = BTreeMap::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            files.insert(tag, fs::read_to_string(&path)?);
        }
    }
    let english = files.remove("en").ok_or("locales/en.ftl is missing")?;
    let english = catalog::File::parse("en", &english)?;
    let messages = messages::declared_in(&english)?;

    let mut catalogs = vec![catalog::compile(&english, &messages, None)?];
    for (tag, source) in &files {
        let translation = catalog::compile(&catalog::File::parse(tag, source)?, &messages, Some(&catalogs[0]))?;
        catalogs.push(translation);
    }

    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("message.rs"), messages::write(&messages))?;
    fs::write(Path::new(&out).join("catalogs.rs"), catalog::write(&catalogs))?;
    Ok(())
}
