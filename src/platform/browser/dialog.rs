//! The browser's dialog for opening a file. A file that is saved becomes a download, which needs none.

use std::path::PathBuf;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// Gives the name by which `disk` can read the file, or nothing.
    #[wasm_bindgen(js_name = chooseFile)]
    async fn ask(accept: &str) -> JsValue;
}

pub fn choose_file(
    extensions: Vec<String>,
    suggested_name: Option<String>,
    answer: impl FnOnce(Option<PathBuf>) + Send + 'static,
) {
    wasm_bindgen_futures::spawn_local(async move {
        let accept: Vec<String> = extensions.iter().map(|extension| format!(".{extension}")).collect();
        let name = match suggested_name {
            None => ask(&accept.join(",")).await.as_string(),
            name => name,
        };
        answer(name.map(PathBuf::from));
    });
}
